import { distance } from "fastest-levenshtein";

/** The candidate that a mistyped or shortened word most likely meant. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.slice(0, 100).toLowerCase();
  const cost = (candidate: string): number => {
    const overlaps = typed.length > 2 && (candidate.includes(typed) || typed.includes(candidate));
    return distance(typed, candidate) / (overlaps ? 4 : 1);
  };
  return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}
