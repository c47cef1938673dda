// Decides whether findings from two reviews of a preview are the same fault. A fault must keep its id from round to
// round, so that it is not reported as both fixed and new, and so that a dismissal keeps covering it.
import { type Finding, type PageLocation, pageLocations } from "./finding.js";
import { similarity } from "./similarity.js";

/** Two findings on the same element are one fault if the `similarity` of their titles reaches this value. */
const RELATED_TITLES = 0.3;
/** With only the page in common, the titles must be all but the same. */
const SAME_TITLES = 0.9;

/** An element is known by its selector and by its name across builds, and a match of either is enough. */
function keysOf({ route, selector, element }: PageLocation): string[] {
  return [selector, ...(element ? [element] : [])].map((name) => `${route} ${name}`);
}

function sharesPlace(a: Finding, b: Finding): boolean {
  const places = new Set(pageLocations(a).flatMap(keysOf));
  return pageLocations(b)
    .flatMap(keysOf)
    .some((key) => places.has(key));
}

/**
 * Tells whether findings of two runs are one fault. Measured findings must share a rule and an element. Judged findings
 * must come from the same persona, who may have reworded the title, or else an edit may have renamed the element.
 */
export function isSameFault(a: Finding, b: Finding): boolean {
  if (a.basis !== b.basis) return false;
  if (a.basis === "measured") return a.rule === b.rule && sharesPlace(a, b);
  if (a.source !== b.source) return false;
  const titleSimilarity = similarity(a.title, b.title);
  if (sharesPlace(a, b)) return titleSimilarity >= RELATED_TITLES;
  return pageLocations(a)[0]?.route === pageLocations(b)[0]?.route && titleSimilarity >= SAME_TITLES;
}

export interface Raised {
  /** The new finding, which has no id yet. */
  finding: Finding;
  /** The id of the earlier finding that the persona says this one repeats. It is empty if the persona names none. */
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

  // Each earlier id is given out once, to the surest match: first to a finding that names it, then to one with the same
  // title, and last to one that only reads alike.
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
