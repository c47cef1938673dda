import {
  type Mark,
  type Pass,
  type Proposal,
  type Standing,
  type Strength,
  totalOf,
} from "../../findings/brainstorm.js";

/** Marks may be fractions, whose sums differ in the last bit. */
const rounded = (score: number): number => Math.round(score * 1e6) / 1e6;

/** Best first, with the unscored last and equals in their given order. */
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

/** Those that share the top score. */
export function leadersOf(standings: readonly Standing[]): (Standing & { score: number })[] {
  const score = standings[0]?.score;
  if (score === undefined) return [];
  return standings.filter((standing) => standing.score === score).map((standing) => ({ ...standing, score }));
}

export function mergeStrengths(idea: string, same: readonly Strength[]): Strength {
  const all = (field: "from" | "seenBy"): string[] => [...new Set(same.flatMap((strength) => strength[field]))];
  return { idea, from: all("from"), seenBy: all("seenBy") };
}

/** Strengths in the same words are merged here, most seen first. Only a model can match those in other words. */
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

/** The top score did not rise and the runners-up added nothing. */
export function hasConverged(passes: readonly Pass[]): boolean {
  const [last, before] = passes.toReversed();
  if (!last || !before) return false;
  return last.winner.score <= before.winner.score && !last.strengths.some((strength) => strength.woven);
}

/** A pass can make things worse. Among equals the latest wins, since it has had more critique. */
export function bestOf(passes: readonly Pass[]): Pass | undefined {
  return passes.toReversed().sort((a, b) => b.winner.score - a.winner.score)[0];
}
