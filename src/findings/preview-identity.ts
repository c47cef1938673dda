import { type Finding, type PageLocation, pageLocations } from "./finding.js";

function keysOf({ route, selector, element }: PageLocation): string[] {
  return [selector, ...(element ? [element] : [])].map((name) => `${route} ${name}`);
}

function sharesPlace(a: Finding, b: Finding): boolean {
  const places = new Set(pageLocations(a).flatMap(keysOf));
  return pageLocations(b)
    .flatMap(keysOf)
    .some((key) => places.has(key));
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));
}

/** The share of the titles' words that they have in common, from 0 to 1. */
function likeness(a: Finding, b: Finding): number {
  if (a.title === b.title) return 1;
  const [ours, theirs] = [wordsOf(a.title), wordsOf(b.title)];
  return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size || 1);
}

/** Whether findings of two runs are one fault. A persona may reword a title, and an edit may rename an element. */
export function isSameFault(a: Finding, b: Finding): boolean {
  if (a.basis !== b.basis) return false;
  if (a.basis === "measured") return a.rule === b.rule && sharesPlace(a, b);
  if (a.source !== b.source) return false;
  if (sharesPlace(a, b)) return likeness(a, b) >= 0.3;
  return pageLocations(a)[0]?.route === pageLocations(b)[0]?.route && likeness(a, b) >= 0.9;
}

export interface Raised {
  /** Without its id. */
  finding: Finding;
  /** The earlier finding that the persona says this is, or empty. */
  sameAs: string;
}

/** Gives one persona's findings their earlier ids or the next free ones, and leaves out what a person dismissed. */
export function identify(
  persona: string,
  raised: readonly Raised[],
  earlier: { open: readonly Finding[]; dismissed: readonly Finding[]; lastNumber: number },
): { findings: Finding[]; lastNumber: number } {
  const own = (finding: Finding): boolean => finding.source === persona && finding.basis === "judged";
  const dismissed = earlier.dismissed.filter(own);
  const unclaimed = earlier.open.filter(own);
  const numbers = [...dismissed, ...unclaimed].map(({ id }) => Number(/\d+$/.exec(id)?.[0] ?? 0));
  let lastNumber = Math.max(earlier.lastNumber, ...numbers);
  const claim = (matches: (open: Finding) => boolean): string | undefined => {
    const index = unclaimed.findIndex(matches);
    return index < 0 ? undefined : unclaimed.splice(index, 1)[0]?.id;
  };

  const findings = raised
    .map(({ finding, sameAs }) => ({ finding, sameAs, id: claim((open) => open.id === sameAs) }))
    .map((one) => ({
      ...one,
      id: one.id ?? claim((open) => open.title === one.finding.title && isSameFault(open, one.finding)),
    }))
    .filter(({ finding, sameAs, id }) => id || !dismissed.some((old) => old.id === sameAs || isSameFault(old, finding)))
    .map(({ finding, id }) => ({
      ...finding,
      id: id ?? claim((open) => isSameFault(open, finding)) ?? `${persona}-${String(++lastNumber).padStart(3, "0")}`,
    }));
  return { findings, lastNumber };
}
