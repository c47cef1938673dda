// Shrinks the review of a preview so that it fits in a record on a pull request.
import { clip } from "../text/clip.js";
import { type Finding, pageLocations } from "./finding.js";
import type { PreviewReview } from "./preview-review.js";

/** Each finding keeps this many places with their details. */
const SHOWN_PLACES = 5;
/**
 * This many further places are kept in brief, over all findings, because a dismissal covers only the elements that it
 * names.
 */
const SPARE_PLACES = 600;
const MAX_NOTES = 20;
const MAX_CHANGES = 30;
const MAX_ROUTES_OF_A_CHANGE = 10;

/** Counts all of a finding's places, including those that were left out when it was stored. */
export function placeCount(finding: Finding): number {
  return finding.locations.length + (finding.morePlaces ?? 0);
}

/** Keeps every finding but not every place. A finding counts the places that it lost in `morePlaces`. */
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
  // Blockers get the spare places first, since they are the findings that a person may need to dismiss.
  const blockersFirst = [...review.findings].sort((a, b) => Number(b.blocking) - Number(a.blocking));
  const compacted = new Map(blockersFirst.map((finding) => [finding, compact(finding)]));
  const silenced = review.silenced?.map(compact);
  const notes = review.notes.slice(0, MAX_NOTES).map((note) => clip(note, 400));
  if (review.notes.length > MAX_NOTES) notes.push(`The full report has ${review.notes.length - MAX_NOTES} more notes.`);
  const unlisted = (review.changes?.length ?? 0) - MAX_CHANGES;
  if (unlisted > 0) notes.push(`The full report has ${unlisted} more changes.`);
  const changes = review.changes?.slice(0, MAX_CHANGES).map(({ alsoOn, moreRoutes = 0, ...change }) => {
    const more = moreRoutes + Math.max(0, alsoOn.length - MAX_ROUTES_OF_A_CHANGE);
    return { ...change, alsoOn: alsoOn.slice(0, MAX_ROUTES_OF_A_CHANGE), ...(more > 0 && { moreRoutes: more }) };
  });
  const findings = review.findings.map((finding) => compacted.get(finding) ?? finding);
  return { ...review, findings, notes, ...(changes && { changes }), ...(silenced && { silenced }) };
}
