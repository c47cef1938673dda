// Decides the order of the findings on a document. The findings on a preview are ranked in votes.ts.
import { type Finding, lineLocations, raisedBy, SEVERITIES, SEVERITY_WEIGHT } from "./finding.js";

/** A finding's impact is the weight of its severity, times the number of reviewers who raised it. */
export function impactOf(finding: Finding): number {
  return Math.round(SEVERITY_WEIGHT[finding.severity] * raisedBy(finding).length * 100) / 100;
}

function firstLine(finding: Finding): number {
  return lineLocations(finding)[0]?.line ?? Number.MAX_SAFE_INTEGER;
}

/** Sorts the greatest impact first. Ties are broken so that the order never depends on who answered first. */
export function byRank(a: Finding, b: Finding): number {
  return (
    b.impact - a.impact ||
    Number(b.blocking) - Number(a.blocking) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    firstLine(a) - firstLine(b) ||
    a.id.localeCompare(b.id, "en")
  );
}
