import type { Finding } from "../../findings/finding.js";
import { TAGS } from "../../findings/preview-review.js";
import {
  countBallots,
  MIN_PANEL_FOR_VOTE,
  MIN_VOTERS,
  markSameFaults,
  rankBySeverity,
  rankByVotes,
} from "../../findings/votes.js";
import type { Persona } from "../../personas/persona.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { askPersona, type PanelContext } from "./ask-persona.js";
import { overview } from "./briefing.js";
import { awaitsVoteOf, ballotPaper, votePrompt } from "./vote-wave.js";

// Decides how findings are ranked. The personas score each other's findings, and severity decides alone when too few of
// them can vote. Faults that the baseline has too are not voted on.

/** Measured findings arrive worst first, so the ones beyond this limit, which go unscored, are the least severe. */
const MAX_MEASURED_ON_BALLOT = 40;

export interface Ranked {
  findings: Finding[];
  tags: string[];
  notes: string[];
}

/** Ranks by the votes of the `seated` personas, whose reviews succeeded. If they are too few, it ranks by severity. */
export function rank(findings: readonly Finding[], seated: readonly string[]): Pick<Ranked, "findings" | "tags"> {
  const current = findings.map(({ votes, ...finding }): Finding => {
    const kept = votes?.filter((vote) => seated.includes(vote.voter));
    return kept?.length && !finding.existing ? { ...finding, votes: kept } : finding;
  });
  const voters = new Set(current.flatMap((finding) => finding.votes?.map((vote) => vote.voter) ?? []));
  const nothingToVoteOn = findings.every((finding) => finding.existing);
  if (seated.length >= MIN_PANEL_FOR_VOTE && (voters.size >= MIN_VOTERS || nothingToVoteOn)) {
    return { findings: rankByVotes(current), tags: [] };
  }
  return { findings: rankBySeverity(current), tags: [TAGS.noCrossVote] };
}

/** Runs the second wave, in which the personas vote. Each is asked only for the scores that it has not yet given. */
export async function vote(context: PanelContext, findings: readonly Finding[], seated: Persona[]): Promise<Ranked> {
  const voters = seated.length >= MIN_PANEL_FOR_VOTE ? seated : [];
  // Findings that have their scores are on the paper too, since a new finding may repeat one of them.
  const open = findings.filter((finding) => !finding.existing && voters.length > 0);
  const overflow = open.filter((finding) => finding.basis === "measured").slice(MAX_MEASURED_ON_BALLOT);
  const paper = open.filter((finding) => !overflow.includes(finding));
  const shared = [...overview(context.evidence, context), ballotPaper(paper, context)];

  const answers = await Promise.all(
    voters.flatMap((persona) => {
      const ids = paper.filter((finding) => awaitsVoteOf(persona.id, finding)).map((finding) => finding.id);
      return ids.length === 0 ? [] : askPersona(context, "vote", votePrompt(persona, shared, ids));
    }),
  );
  const ballots = answers.map(({ id, reply }) => ({
    voter: id,
    scores: reply?.scores.map((score) => ({ ...score, reason: clip(score.reason, 160) })) ?? [],
  }));
  const count = countBallots(paper, ballots);
  const groups = answers.flatMap(({ reply }) => (reply?.same_cause ? [reply.same_cause] : []));
  const ranked = rank(
    [...markSameFaults(count.findings, groups), ...findings.filter((finding) => !paper.includes(finding))],
    seated.map(({ id }) => id),
  );

  const failures = answers.flatMap(({ id, failure }) =>
    failure ? [`The ballot of ${id} is missing. ${failure.cause} ${failure.fix}`] : [],
  );
  const notes = [...failures];
  if (count.discarded > 0) {
    notes.push(
      `Discarded ${counted(count.discarded, "score")}: self-scores, repeats, unknown ids or not from 0 to 10.`,
    );
  }
  if (overflow.length > 0) notes.push(`${counted(overflow.length, "lesser measured finding")} went unscored.`);
  return { findings: ranked.findings, tags: [...(failures.length > 0 ? [TAGS.partial] : []), ...ranked.tags], notes };
}
