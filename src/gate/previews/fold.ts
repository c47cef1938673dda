// Decides the state of each preview from the pull request's records, and whether a round of it is due. verdict.ts says
// what one round means. This file adds what only a pull request has: earlier commits, people's rulings, and previews
// that are not live yet. A blocker stays until a newer preview or a person clears it, so that a push cannot hide it.

import type { Problem } from "../../problem.js";
import { withRules } from "../../rulings/silence.js";
import { hashOf } from "../../text/hash.js";
import type { Due, GateFacts, PreviewFact, PreviewSubject } from "../gate.js";
import { previewVersion, UNNAMED_PREVIEW } from "../gate.js";
import {
  dismissedIn,
  type History,
  hasReopened,
  holdOf,
  mayUseModelUnasked,
  openRequest,
  overrideOf,
  RECORDS_LOST,
} from "../history.js";
import { ofType, type RecordOf } from "../records.js";
import { applyBlocking, previewVerdict } from "./verdict.js";

type PreviewRound = RecordOf<"preview-round">;

const BUILD_FAILED: Problem = {
  problem: "There is no preview to review.",
  cause: "Its build failed or was cancelled.",
  fix: "Mend the build and push again, or deploy this commit again.",
};

function overdue(minutes: number): Problem {
  return {
    problem: "There is no preview to review.",
    cause: `None was reviewed within ${minutes} minutes of this commit.`,
    fix: "Deploy this commit, or comment `/review URL` with its address.",
  };
}

/**
 * Identifies one attempt at a round. An unfinished round is tried again only when this changes: on another push or
 * re-run, at another address, or with an input that the round lacked.
 */
export function previewAttempt(facts: GateFacts, preview: PreviewFact): string {
  return hashOf(facts.run.attempt, preview.url, preview.inputs);
}

/** The round that should run now, if any. Only a run that can reach the preview is given one. */
function dueOf(
  id: string,
  preview: PreviewFact | undefined,
  rounds: readonly PreviewRound[],
  facts: GateFacts,
  history: History,
): Due | undefined {
  if (preview?.status !== "ready") return undefined;
  const head = previewVersion(facts);
  const request = openRequest(history, id, rounds);
  const withModel = request ? facts.run.hasModel : mayUseModelUnasked(facts) && history.budgetLeft > 0;
  const due = {
    key: `round:${hashOf("preview", id, head, withModel, request?.key, rounds.length)}`,
    withModel,
    request,
  };
  if (request) return due;
  if (preview.onRequest || overrideOf(history, id, head) || holdOf(facts, history, id, head)) return undefined;
  const onHead = rounds.filter(({ version }) => version === head);
  const current = onHead.at(-1);
  if (!current) return due;
  // A commit that has had only the measured checks is reviewed again once a model may run.
  if (current.review && withModel && !onHead.some((round) => round.withModel)) return due;
  const isTried = onHead.some(({ attempt }) => attempt === previewAttempt(facts, preview));
  return previewVerdict(current, facts.config.preview).problem && !isTried ? due : undefined;
}

const LOGIN_WALL = /^It (is behind|redirects to|shows) a login wall/;

/**
 * Whether all that is known of a preview is a login wall, and nothing in the set-up asks for it to be reviewed. Some
 * hosts put up such a wall by default, and that alone must not turn a new installation's check red.
 */
function isUnaskedWall(round: PreviewRound, rounds: readonly PreviewRound[], facts: GateFacts): boolean {
  const { failOn = "never", baselineUrl, cookies } = facts.config.preview;
  const isAsked = facts.previewRequired || failOn !== "never" || baselineUrl !== undefined || cookies.length > 0;
  const wasOpenedOrSetUp = rounds.some((each) => each.review || each.inputs.length > 0 || each.hadCredentials);
  return LOGIN_WALL.test(round.failure?.cause ?? "") && !isAsked && !wasOpenedOrSetUp;
}

function foldPreview(id: string, facts: GateFacts, history: History): PreviewSubject | undefined {
  const head = previewVersion(facts);
  const preview = facts.previews.find(({ name }) => name === id);
  const rounds = ofType(history.all, "preview-round").filter(({ subject }) => subject === id);
  // Until this commit's preview is reviewed, the latest round stands in for it, so an empty commit clears nothing.
  const onHead = rounds.filter(({ version }) => version === head);
  const round = onHead.at(-1) ?? rounds.at(-1);
  // A round that failed has no findings, so they come from the latest round that reached the site.
  const seen = onHead.findLast(({ review }) => review) ?? rounds.findLast(({ review }) => review);
  const dismissed = dismissedIn(history, id);
  const review =
    seen?.review && applyBlocking(withRules(seen.review, facts.teamRules, dismissed), facts.config.preview);
  const subject: PreviewSubject = {
    kind: "preview",
    id,
    name: id,
    version: head,
    state: "approved",
    findings: review?.findings ?? [],
    round,
    seen,
    review,
    dismissed,
    withdrawn: [],
    url: preview?.url ?? round?.url,
  };

  const due = dueOf(id, preview, rounds, facts, history);
  if (due) return { ...subject, state: "reviewing", due };
  const isCurrent = onHead.length > 0;
  // The gate waits for this commit's preview if the config requires it or a workflow has promised it.
  const isAwaited =
    !isCurrent && preview?.status !== "skipped" && (facts.previewRequired || preview?.isPromised === true);
  if (!round && !isAwaited && preview?.status !== "ready") return undefined;

  const isLost = round !== undefined && !history.trusted.includes(round);
  const hold = isCurrent || preview?.status !== "ready" ? undefined : holdOf(facts, history, id, head);
  const verdict = round && previewVerdict(round, facts.config.preview, subject.findings);
  const problem = isLost ? RECORDS_LOST : (hold ?? verdict?.problem);
  if (round && !isLost && !hold && !isAwaited && isUnaskedWall(round, rounds, facts))
    return { ...subject, state: "not_applicable", problem };
  const hasBlockers = verdict?.state === "needs_revision";
  const approvals = history.approvals.filter((approval) => !hasReopened(approval, id, subject.findings));
  const override = overrideOf({ ...history, approvals }, id, head);
  // An override of this commit shows as one only if the preview would not have passed without it.
  if (override)
    return hasBlockers || problem || !isCurrent ? { ...subject, state: "overridden", approval: override } : subject;

  // An override from an earlier commit still covers the round that it was given on.
  const accepted =
    round && approvals.findLast(({ overridden }) => overridden.some((bound) => bound.round === round.key));
  if (hasBlockers && !accepted) return { ...subject, state: "needs_revision", problem };
  if (isAwaited && !hold) {
    const { deadlineMinutes } = facts.config.preview;
    if (preview?.status === "failed") return { ...subject, state: "incomplete", problem: BUILD_FAILED };
    if (facts.minutesSinceHead >= deadlineMinutes)
      return { ...subject, state: "incomplete", problem: overdue(deadlineMinutes) };
    return { ...subject, state: "waiting_for_preview" };
  }
  if (accepted && !hold && (hasBlockers || problem)) return { ...subject, state: "overridden", approval: accepted };
  if (problem) return { ...subject, state: "incomplete", problem };
  return round && subject;
}

/** Folds every preview that this commit has, that an earlier commit had, or that the config expects. */
export function foldPreviews(facts: GateFacts, history: History): PreviewSubject[] {
  if (!facts.config.preview.enabled || facts.configBroken) return [];
  const rounds = ofType(history.all, "preview-round");
  const ids = new Set([...facts.previews.map(({ name }) => name), ...rounds.map(({ subject }) => subject)]);
  for (const name of facts.previewsLeftOut ?? []) ids.delete(name);
  if (ids.size === 0 && facts.previewRequired) ids.add(UNNAMED_PREVIEW);
  const subjects = [...ids].flatMap((id) => foldPreview(id, facts, history) ?? []);
  // A preview that a person once gave by its URL is the same site as the one that a host names later.
  const isReplaced = (subject: PreviewSubject): boolean =>
    subject.id === UNNAMED_PREVIEW &&
    !facts.previews.some(({ name }) => name === UNNAMED_PREVIEW) &&
    // If several previews have names, nothing says which of them it was, so its blockers stay for a person to clear.
    (subjects.length === 2 || subject.state !== "needs_revision") &&
    rounds.some(
      ({ subject: other, review, seq }) => other !== UNNAMED_PREVIEW && review && seq > (subject.round?.seq ?? 0),
    );
  return subjects.filter((subject) => !isReplaced(subject));
}
