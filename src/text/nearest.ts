import { distance } from "fastest-levenshtein";

/** Returns the candidate that a mistyped or shortened word most likely meant. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.slice(0, 100).toLowerCase();
  const cost = (candidate: string): number => {
    const [shorter, longer] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
    const overlaps = shorter.length > 2 && longer.includes(shorter);
    const isShuffled = [...typed].sort().join() === [...candidate].sort().join();
    // Edit distance overrates a shortened word and swapped letters, so both get a discount.
    return distance(typed, candidate) / (overlaps || isShuffled ? 4 : 1);
  };
  return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}
