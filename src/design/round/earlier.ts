// Decides what a new round is told about the rounds before it. This is what makes reviews converge, on a pull request
// and on the command line alike: open findings are carried on, and each reviewer is held to the text that it passed.
import type { DesignReview } from "../../findings/design-review.js";
import type { Finding } from "../../findings/finding.js";
import type { EarlierRound } from "../request.js";

/** A round of a document, however its host stores it. */
export interface PastRound {
  review: DesignReview;
  /** Whether it had the present reviewers, strictness and source. */
  isSameSetup: boolean;
  /** Whether it reviewed the document as a change from the text that it is a change from now. */
  isSameBase: boolean;
  /** Reads the text that it reviewed, if that is still to be had. */
  readText(): Promise<string | undefined>;
}

/** `rounds` are oldest first, and end with the round to go on from. */
export async function earlierRound(
  rounds: readonly PastRound[],
  dismissed: readonly Finding[],
  retry: boolean,
): Promise<EarlierRound | undefined> {
  const last = rounds.at(-1);
  if (!last) return undefined;
  const comparable = rounds.filter(({ isSameSetup, isSameBase }) => isSameSetup && isSameBase);
  // This maps each reviewer to the text that it last reviewed to the end.
  const finished = new Map<string, string>();
  for (const id of new Set(comparable.flatMap(({ review }) => review.reviewers.map((reviewer) => reviewer.id)))) {
    const round = comparable.findLast(({ review }) =>
      review.reviewers.some((reviewer) => reviewer.id === id && !reviewer.failure),
    );
    const text = await round?.readText();
    if (text !== undefined) finished.set(id, text);
  }
  const isOpen = (id: string): boolean => !dismissed.some((finding) => finding.id === id);
  // What was old text against another base may be part of the change now, so the reviewers must be free to raise it.
  const stands = ({ id, existing }: Finding): boolean => isOpen(id) && (last.isSameBase || !existing);
  const [findings, silenced] = [last.review.findings.filter(stands), last.review.silenced?.filter(stands)];
  const text = last.isSameBase ? await last.readText() : undefined;
  return { review: { ...last.review, findings, silenced }, text, finished, retry };
}
