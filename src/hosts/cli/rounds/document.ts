// Decides whether a document needs a new round on the command line, and keeps the result. The rules are those of a
// pull request. A round stands while the text means the same and the reviewers, the strictness, the source and the base
// are the same. The measured checks run every time. A round with no model never stands in for one with a model, and an
// unfinished round runs again only what is missing.

import { isDeepStrictEqual } from "node:util";
import { isHousekeeping, versionOf } from "../../../design/meaning.js";
import type { DocumentRequest } from "../../../design/request.js";
import { reviewDocument } from "../../../design/review.js";
import { earlierRound } from "../../../design/round/earlier.js";
import type { DesignReview } from "../../../findings/design-review.js";
import { documentVerdict, hasFailedReviewer, isUnfinished } from "../../../gate/documents/verdict.js";
import type { History } from "../../../report/subject.js";
import type { TeamRule } from "../../../rulings/rule.js";
import { withRules } from "../../../rulings/silence.js";
import { counted } from "../../../text/counted.js";
import { maskSecrets } from "../../../text/secrets.js";
import type { Cli } from "../cli.js";
import { type DesignRound, historyOf } from "./entries.js";
import { keepRound } from "./store.js";
import type { KeptDocument } from "./subjects.js";

export interface RoundOptions {
  kept: KeptDocument;
  /** A hash of the reviewers, the strictness and the primary source. */
  setup: string;
  /** `fresh` starts again from round 1. `peek` works out what is open now, and keeps nothing. */
  mode?: "fresh" | "peek";
}

export interface Outcome {
  review: DesignReview;
  history: History;
}

/** Older rounds are kept so that a reverted text gets its verdict back. Rounds with no model are free to repeat. */
const MOST_KEPT = { withModel: 10, withoutModel: 1 };

type Version = Pick<DesignRound, "path" | "text" | "setup" | "base">;

/** A round with no model carries the findings of the round before it, so it stands only while it is the latest. */
function standingRound(rounds: readonly DesignRound[], now: Version, hasModel: boolean): DesignRound | undefined {
  const fits = (round: DesignRound): boolean =>
    round.setup === now.setup && round.base === now.base && isHousekeeping(round, now);
  return (
    rounds.findLast((round) => round.withModel && fits(round)) ?? (hasModel ? undefined : rounds.slice(-1).find(fits))
  );
}

/** An unfinished round takes up no number, and nor do the measured checks alone where reviewers take part. */
function nextNumber(rounds: readonly DesignRound[], hasModel: boolean): number {
  const hasReviewers = hasModel || rounds.some(({ withModel }) => withModel);
  const isCounted = ({ review, withModel }: DesignRound): boolean =>
    !hasFailedReviewer(review) && (withModel || !hasReviewers);
  return Math.max(1, ...rounds.map((round) => round.number + Number(isCounted(round))));
}

/** The reviewers could not judge without these answers, so they read the text again once they have them all. */
function hasAllAnswers({ questions }: DesignReview, { answers = [] }: DocumentRequest): boolean {
  const required = questions.filter((question) => question.required);
  return required.length > 0 && required.every(({ id }) => answers.some((answer) => answer.id === id));
}

async function runRound(
  request: DocumentRequest,
  rounds: readonly DesignRound[],
  now: Version,
): Promise<{ review: DesignReview; number: number; standing?: DesignRound; reused: boolean }> {
  const standing = standingRound(rounds, now, request.model !== undefined);
  // A reverted text goes on from its own round.
  const past = (standing ? rounds.slice(0, rounds.indexOf(standing) + 1) : rounds).map((round) => ({
    review: round.review,
    isSameSetup: round.setup === now.setup,
    isSameBase: round.base === now.base,
    readText: async () => (round.text === now.text ? request.text : round.text),
  }));
  const run = async (model: DocumentRequest["model"], retry: boolean): Promise<DesignReview> =>
    reviewDocument({ ...request, model, earlier: await earlierRound(past, request.dismissed ?? [], retry) });
  if (!standing || (request.model && hasAllAnswers(standing.review, request))) {
    const number = nextNumber(rounds, request.model !== undefined);
    return { review: await run(request.model, false), number, reused: false };
  }
  // With no model, a round runs the measured checks and moves the reviewers' findings to their present lines.
  const { findings, silenced, fixed, questions, coverage } = await run(undefined, true);
  const review = { ...standing.review, findings, silenced, fixed, questions, coverage };
  const isDue = request.model && isUnfinished(review, documentVerdict(review, request.config.mode).waits);
  return {
    review: isDue ? await run(request.model, true) : review,
    number: standing.number,
    standing,
    reused: standing.withModel && !isDue,
  };
}

/** The rounds that are not needed once `next` is kept. */
function needless(rounds: readonly DesignRound[], next: DesignRound): DesignRound[] {
  const all = [...rounds, next];
  return [
    ...all.filter(({ withModel }) => withModel).slice(0, -MOST_KEPT.withModel),
    ...all.filter(({ withModel }) => !withModel).slice(0, -MOST_KEPT.withoutModel),
  ];
}

/** Compares rounds as they are stored, which leaves out the fields that are undefined. */
function isSameRound(a: DesignRound, b?: DesignRound): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), b);
}

/** `--no-model` reports on the measured checks alone, since a commit hook cannot get a reviewer's finding closed. */
function measuredOnly({ findings, silenced, fixed, coverage, reviewers, notes }: DesignReview): DesignReview {
  const measured = findings.filter(({ basis }) => basis === "measured");
  const others = findings.length - measured.length;
  const reminder = `The reviewers left ${counted(others, "finding")} open. Run review without --no-model for those.`;
  return {
    reviewers: [],
    findings: measured,
    silenced: silenced?.filter(({ basis }) => basis === "measured"),
    fixed: reviewers.length > 0 ? [] : fixed,
    guidanceMet: [],
    questions: [],
    coverage,
    notes: [...(reviewers.length > 0 ? [] : notes), ...(others > 0 ? [reminder] : [])],
  };
}

function withUnjudgedNote(review: DesignReview): DesignReview {
  const isCarried = review.reviewers.length === 0 && review.findings.some(({ basis }) => basis === "judged");
  const note = "The judged findings come from an earlier round. Only a review with a model can find them fixed.";
  return isCarried ? { ...review, notes: [...review.notes, note] } : review;
}

/** Reviews a document as the next of its kept rounds. */
export async function reviewInRounds(
  cli: Cli,
  request: DocumentRequest,
  { kept, setup, mode }: RoundOptions,
): Promise<Outcome> {
  const { path, text, baseText, basePath = path, model } = request;
  const base = baseText === undefined ? "" : versionOf({ path: basePath, text: baseText });
  const now = { path: kept.path, text: maskSecrets(text), setup, base };
  const dismissed = kept.dismissals.map(({ finding }) => finding);
  const { review, number, standing, reused } = await runRound(
    {
      ...request,
      dismissed,
      earlierPaths: [kept.subject, ...kept.rounds.map((round) => round.path)],
      takenIds: kept.takenIds,
    },
    mode === "fresh" ? [] : kept.rounds,
    now,
  );

  const withModel = standing?.withModel ?? model !== undefined;
  const round: DesignRound = { type: "design-round", subject: kept.subject, ...now, number, withModel, review };
  // A fresh start that no reviewer finished must not cost the rounds before it.
  const isFailedStart =
    mode === "fresh" && kept.rounds.some((each) => each.withModel) && review.reviewers.every(({ failure }) => failure);
  if (mode !== "peek" && !isFailedStart && !isSameRound(round, kept.rounds.at(-1))) {
    const others = kept.rounds.filter((each) => each !== standing);
    const replaces = mode === "fresh" ? kept.rounds : [...(standing ? [standing] : []), ...needless(others, round)];
    await keepRound(cli, kept.store, round, { replaces, wasPaidFor: model !== undefined && !reused });
  }
  if (cli.flags.model) return { review: withUnjudgedNote(review), history: historyOf(number, reused, kept.dismissals) };
  return { review: measuredOnly(review), history: historyOf(number, false, kept.dismissals) };
}

/**
 * Keeps what the measured checks found in housekeeping on a merged design, so that it can be dismissed. Any findings of
 * the reviewers stay in the kept round, where the round of a later edit will look for them.
 */
export async function keepHousekeeping(
  cli: Cli,
  kept: KeptDocument,
  text: string,
  found: DesignReview,
  teamRules: readonly TeamRule[],
): Promise<Outcome> {
  const { subject, path, rounds, dismissals, store } = kept;
  const last = rounds.at(-1)?.review;
  const findings = found.findings.filter(({ id }) => !dismissals.some(({ finding }) => finding.id === id));
  const judged = last?.findings.filter(({ basis }) => basis === "judged") ?? [];
  const review = { ...last, ...found, questions: last?.questions ?? [], findings: [...findings, ...judged] };
  const number = rounds.at(-1)?.number ?? 1;
  const version = { path, text: maskSecrets(text), setup: "", base: "" };
  const round: DesignRound = { type: "design-round", subject, ...version, number, withModel: false, review };
  await keepRound(cli, store, round, { replaces: needless(rounds, round), wasPaidFor: false });
  return { review: withRules({ ...found, findings }, teamRules), history: historyOf(number, false, dismissals) };
}
