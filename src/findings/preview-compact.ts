import { clip } from "../text/clip.js";
import { type Finding, pageLocations } from "./finding.js";
import type { PreviewReview } from "./preview-review.js";

const SHOWN_PLACES = 5;
/** Further places, over all findings. They are kept because a dismissal covers only the elements that it names. */
const SPARE_PLACES = 600;
const MAX_NOTES = 20;

export function placeCount(finding: Finding): number {
  return finding.locations.length + (finding.morePlaces ?? 0);
}

/** The review at a size that a pull request's record can hold. Every finding stays, and counts what it leaves out. */
export function compactReview(review: PreviewReview): PreviewReview {
  let spare = SPARE_PLACES;
  const compact = (finding: Finding): Finding => {
    const places = pageLocations(finding);
    const further = finding.existing ? [] : places.slice(SHOWN_PLACES, SHOWN_PLACES + spare);
    spare -= further.length;
    const locations = [
      ...places.slice(0, SHOWN_PLACES).map(({ box: _, ...place }) => place),
      ...further.map(({ route, viewport, selector, element }) => ({
        route,
        viewport,
        selector: clip(selector, 80),
        element,
      })),
    ];
    const morePlaces = placeCount(finding) - locations.length;
    return { ...finding, locations, ...(morePlaces > 0 && { morePlaces }) };
  };
  const blockersFirst = [...review.findings].sort((a, b) => Number(b.blocking) - Number(a.blocking));
  const compacted = new Map(blockersFirst.map((finding) => [finding, compact(finding)]));
  const notes = review.notes.slice(0, MAX_NOTES).map((note) => clip(note, 400));
  if (review.notes.length > MAX_NOTES) notes.push(`The full report has ${review.notes.length - MAX_NOTES} more notes.`);
  return { ...review, findings: review.findings.map((finding) => compacted.get(finding) ?? finding), notes };
}
