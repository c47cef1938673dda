// The result of a brainstorm, in which several models write proposals, mark each other's work and refine the winner
// over a number of passes. The host is the model that leads the brainstorm.

export const CRITERIA = ["quality", "originality", "completeness", "coherence"] as const;
export const MAX_MARK = 10;
export const MAX_SCORE = CRITERIA.length * MAX_MARK;

/** A proposal is either an original from the first pass, or a new version that a model wrote in a later pass. */
export interface Proposal {
  /** An id such as `bliss-2` or `pass2-1`. It is never shown to the judges. */
  id: string;
  /** The model that really wrote the proposal, which may be the fallback model. */
  author: string;
  /** The lens through which an original was written. A new version has none. */
  lens?: string;
  /** What the author of a new version found wanting in the text that it started from. An original has none. */
  critique?: string;
  title: string;
  summary: string;
  text: string;
}

/** A mark is one judge's scores and remarks on one proposal. */
export interface Mark extends Record<(typeof CRITERIA)[number], number> {
  judge: string;
  proposal: string;
  reason: string;
  strengths: string[];
}

export interface Standing {
  proposal: Proposal;
  /** The marks that count. An author's mark on its own proposal counts only when the host judged. */
  marks: Mark[];
  /** The mean of the marks' totals. It is missing when no mark counts. */
  score?: number;
}

/** A strength is a good idea that the judges saw in the runners-up. */
export interface Strength {
  idea: string;
  /** The ids of the proposals that have the idea. */
  from: string[];
  seenBy: string[];
}

export interface Ranking {
  judges: string[];
  /** Whether no peer gave a mark that counts, so that the host judged every proposal, including its own. */
  byHost: boolean;
  winner: Standing & { score: number };
  runnersUp: Standing[];
  tieBreak?: string;
}

export interface Pass extends Ranking {
  number: number;
  /** A strength is `woven` if it was worked into the winner's text. */
  strengths: (Strength & { woven: boolean })[];
  /** The winner's text with the woven strengths in it. */
  text: string;
}

export interface Brainstorm {
  prompt: string;
  host: string;
  originals: Proposal[];
  passes: Pass[];
  /** The pass whose text is the result. It is missing when nothing was picked or nothing could be judged. */
  best?: Pass;
  ending: "all-passes" | "converged" | "nothing-picked" | "interrupted";
  warnings: string[];
}

export function totalOf(mark: Mark): number {
  return CRITERIA.reduce((sum, criterion) => sum + mark[criterion], 0);
}
