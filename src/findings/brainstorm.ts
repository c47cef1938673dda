export const CRITERIA = ["quality", "originality", "completeness", "coherence"] as const;
export const MAX_MARK = 10;
export const MAX_SCORE = CRITERIA.length * MAX_MARK;

/** An original, or a new version in a later pass. */
export interface Proposal {
  /** Such as `bliss-2` or `pass2-1`. Judges never see it. */
  id: string;
  /** The model that really wrote it, which may be the fallback. */
  author: string;
  /** Originals only. */
  lens?: string;
  /** New versions only: what its author found wanting in the text that went round. */
  critique?: string;
  title: string;
  summary: string;
  text: string;
}

/** One judge's view of one proposal. */
export interface Mark extends Record<(typeof CRITERIA)[number], number> {
  judge: string;
  proposal: string;
  reason: string;
  strengths: string[];
}

export interface Standing {
  proposal: Proposal;
  /** Those that count: none is by its author, unless the host judged. */
  marks: Mark[];
  /** Missing when no mark counts. */
  score?: number;
}

/** Something good in the runners-up. */
export interface Strength {
  idea: string;
  /** The proposals that have it. */
  from: string[];
  seenBy: string[];
}

export interface Ranking {
  judges: string[];
  /** No peer's mark could be had, so the host's count, on its own proposals too. */
  byHost: boolean;
  winner: Standing & { score: number };
  runnersUp: Standing[];
  tieBreak?: string;
}

export interface Pass extends Ranking {
  number: number;
  strengths: (Strength & { woven: boolean })[];
  /** The winner's text with the woven strengths in it. */
  text: string;
}

export interface Brainstorm {
  prompt: string;
  host: string;
  originals: Proposal[];
  passes: Pass[];
  /** The pass whose text is the result. Missing when nothing was picked, or nothing could be judged. */
  best?: Pass;
  ending: "all-passes" | "converged" | "nothing-picked" | "interrupted";
  warnings: string[];
}

export function totalOf(mark: Mark): number {
  return CRITERIA.reduce((sum, criterion) => sum + mark[criterion], 0);
}
