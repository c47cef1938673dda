import { distance } from "fastest-levenshtein";

/** The candidate that a mistyped or shortened word most likely meant. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.slice(0, 100).toLowerCase();
  const cost = (candidate: string): number => {
    const [shorter, longer] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
    const overlaps = shorter.length > 2 && longer.includes(shorter);
    const isShuffled = [...typed].sort().join() === [...candidate].sort().join();
    return distance(typed, candidate) / (overlaps || isShuffled ? 4 : 1);
  };
  return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}
