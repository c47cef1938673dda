import {
  DISAPPEARED,
  type Finding,
  type FixedFinding,
  pageLocations,
  SEVERITIES,
  SEVERITY_WEIGHT,
} from "../../findings/finding.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { hashOf } from "../../text/hash.js";
import type { CaptureRequest } from "../capture-request.js";
import type { PageEvidence } from "../evidence.js";
import { groupBy } from "../grouped.js";
import type { Measured } from "./compare.js";

// Groups measurements into findings, one for each rule, and decides their ids. People dismiss a finding by its id, so
// an open finding keeps its id across rounds and a dismissed id never comes to cover another element.

/** A finding's explanation and fix cover at most this many kinds of fault. */
const MOST_KINDS = 3;

/** Returns the path of the first screenshot that shows a place. */
function tileOf({ route, viewport, state, at }: Measured, pages: PageEvidence[]): string | undefined {
  const page = pages.find(
    (page) => page.route === route && page.viewport === viewport && page.state?.name === state?.name,
  );
  return page?.tiles.find(({ box }) => at.box.y + at.box.height >= box.y && at.box.y < box.y + box.height)?.path;
}

/**
 * Builds one finding from its places, or none if there are no places. The worst place gives the title and severity, and
 * among equals a place that a screenshot shows comes first.
 */
function findingOf(id: string, places: Measured[], pages: PageEvidence[]): Finding[] {
  const rank = (place: Measured): number =>
    SEVERITIES.indexOf(place.fault.severity) * 4 + (place.fault.minor ? 2 : 0) + (tileOf(place, pages) ? 0 : 1);
  const sorted = places.toSorted((a, b) => rank(a) - rank(b));
  const [first] = sorted;
  if (!first) return [];
  const faults = [...groupBy(sorted, ({ fault }) => fault.title).values()].flatMap(([place]) => place?.fault ?? []);
  const textOf = (part: "why" | "fix"): string =>
    [...new Set(faults.slice(0, MOST_KINDS).map((fault) => fault[part]))].join(" ");
  const routes = new Set(places.map(({ route }) => route)).size;
  const { severity, title, wcag } = first.fault;
  return [
    {
      id,
      source: first.owner,
      basis: "measured",
      rule: first.rule,
      severity,
      blocking: false,
      impact: SEVERITY_WEIGHT[severity],
      title,
      why: textOf("why"),
      fix: textOf("fix"),
      wcag,
      evidence: `${counted(places.length, "place")} on ${counted(routes, "route")}. ${clip(first.detail, 300)}`,
      steps: first.state?.steps,
      evidencePath: tileOf(first, pages),
      verify: `Review ${first.route} again: ${first.rule} should no longer name ${clip(first.at.selector, 120)}.`,
      locations: sorted.map(({ route, viewport, state, at: { selector, element, box }, detail }) => ({
        route,
        viewport,
        state: state?.name,
        selector,
        element,
        box,
        detail: clip(detail, 400),
      })),
    },
  ];
}

/** Derives an id from the elements, so that a dismissal by id cannot come to cover other elements. */
function idOf(rule: string, kind: string, places: Measured[]): string {
  const elements = [...new Set(places.map(({ at }) => at.element.split(".")[0]))].sort();
  return `${rule.replace(/^axe\//, "")}-${hashOf(rule, kind, elements, places.length).slice(0, 4)}`;
}

/**
 * Removes from `places` the ones that a finding covered, and returns them. Among identical elements, it takes only as
 * many as the finding had.
 */
function takeCovered(places: Set<Measured>, finding: Finding): Measured[] {
  const had = new Set(pageLocations(finding));
  const taken: Measured[] = [];
  for (const parts of [3, 1]) {
    const keyOf = (route: string, element = ""): string => `${route} ${element.split(".").slice(0, parts)}`;
    const matches = groupBy(had, ({ route, element }) => keyOf(route, element));
    for (const place of places) {
      const match = matches.get(keyOf(place.route, place.at.element))?.pop();
      if (match && had.delete(match) && places.delete(place)) taken.push(place);
    }
  }
  return taken;
}

/**
 * Makes one finding for each rule's new places, and one for the places that the baseline has too. Places that were
 * dismissed stay under the dismissed finding's id. New findings come first, the worst at the top.
 */
export function measuredFindings(
  measurements: Measured[],
  existing: Set<Measured>,
  pages: PageEvidence[],
  { open, dismissed }: NonNullable<CaptureRequest["earlier"]> = { open: [], dismissed: [] },
): Finding[] {
  const findings = [...groupBy(measurements, ({ rule }) => rule)].flatMap(([rule, places]) => {
    const fresh = new Set(places.filter((place) => !existing.has(place)));
    const closed = dismissed.filter((finding) => finding.rule === rule);
    const kept = closed
      .filter((finding) => !finding.existing)
      .flatMap((finding) => findingOf(finding.id, takeCovered(fresh, finding), pages));
    const isClosed = (id: string): boolean => closed.some((finding) => finding.id === id);
    let id =
      open.find((finding) => finding.rule === rule && !finding.existing && !isClosed(finding.id))?.id ??
      idOf(rule, "new", [...fresh]);
    // A new finding must never take a dismissed id, or it would be closed without anyone having seen it.
    while (isClosed(id)) id = idOf(rule, id, [...fresh]);
    const old = findingOf(
      idOf(rule, "existing", []),
      places.filter((place) => existing.has(place)),
      pages,
    );
    return [...findingOf(id, [...fresh], pages), ...kept, ...old.map((finding) => ({ ...finding, existing: true }))];
  });
  const weighty = new Set(measurements.filter(({ fault }) => !fault.minor).map(({ rule }) => rule));
  // Within a severity, what disappeared comes first and a rule with only minor faults comes last.
  const within = ({ rule = "" }: Finding): number => (rule === DISAPPEARED ? 0 : weighty.has(rule) ? 1 : 2);
  const rank = (finding: Finding): number =>
    ((finding.existing ? SEVERITIES.length : 0) + SEVERITIES.indexOf(finding.severity)) * 3 + within(finding);
  return findings.sort(
    (a, b) => rank(a) - rank(b) || b.locations.length - a.locations.length || (a.id < b.id ? -1 : 1),
  );
}

export function fixedFindings(fixed: Measured[]): FixedFinding[] {
  return [...groupBy(fixed, ({ rule }) => rule)].map(([rule, places]) => ({
    id: idOf(rule, "fixed", []),
    title: `${places[0]?.fault.title} (${counted(places.length, "place")})`,
  }));
}
