import {
  type Mark,
  type Pass,
  type Proposal,
  type Standing,
  type Strength,
  totalOf,
} from "../../findings/brainstorm.js";

// Turns the judges' marks into a ranking, and decides when further passes would not help. Code does this arithmetic so
// that no model can declare a winner.

/** Marks may be fractions, and equal sums of fractions can differ in the last bit. Rounding lets such sums tie. */
const rounded = (score: number): number => Math.round(score * 1e6) / 1e6;

/**
 * Ranks proposals by their judges' mean total, best first. Unscored proposals come last, and ties keep their given
 * order. If `count` is "peers", a judge's mark for its own proposal is left out.
 */
export function standingsOf(
  proposals: readonly Proposal[],
  marks: readonly Mark[],
  count: "peers" | "all",
): Standing[] {
  return proposals
    .map((proposal): Standing => {
      const counted = marks.filter(
        (mark) => mark.proposal === proposal.id && (count === "all" || mark.judge !== proposal.author),
      );
      const sum = counted.reduce((total, mark) => total + totalOf(mark), 0);
      return { proposal, marks: counted, score: counted.length > 0 ? rounded(sum / counted.length) : undefined };
    })
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
}

/** Returns the standings that share the top score. The input must be sorted best first. */
export function leadersOf(standings: readonly Standing[]): (Standing & { score: number })[] {
  const score = standings[0]?.score;
  if (score === undefined) return [];
  return standings.filter((standing) => standing.score === score).map((standing) => ({ ...standing, score }));
}

export function mergeStrengths(idea: string, same: readonly Strength[]): Strength {
  const all = (field: "from" | "seenBy"): string[] => [...new Set(same.flatMap((strength) => strength[field]))];
  return { idea, from: all("from"), seenBy: all("seenBy") };
}

/**
 * Lists the strengths that judges noted in the runners-up, starting with those that most judges saw. Only strengths
 * with the same wording are merged here, because it takes a model to match different wordings.
 */
export function strengthsOf(runnersUp: readonly Standing[]): Strength[] {
  const byWording = new Map<string, Strength>();
  for (const { judge, proposal, strengths } of runnersUp.flatMap((standing) => standing.marks)) {
    for (const idea of strengths.filter((text) => text.trim())) {
      const key = idea.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "");
      const seen = { idea, from: [proposal], seenBy: [judge] };
      const known = byWording.get(key) ?? seen;
      byWording.set(key, mergeStrengths(known.idea, [known, seen]));
    }
  }
  return [...byWording.values()].sort((a, b) => b.seenBy.length - a.seenBy.length);
}

/** A brainstorm has converged when the last pass did not raise the top score and wove in no runner-up's idea. */
export function hasConverged(passes: readonly Pass[]): boolean {
  const [last, before] = passes.toReversed();
  if (!last || !before) return false;
  return last.winner.score <= before.winner.score && !last.strengths.some((strength) => strength.woven);
}

/**
 * Picks the pass with the top score, since a later pass can make things worse. In a tie the latest pass wins, because
 * its text has had more critique.
 */
export function bestOf(passes: readonly Pass[]): Pass | undefined {
  return passes.toReversed().sort((a, b) => b.winner.score - a.winner.score)[0];
}
