import { hashOf } from "../../text/hash.js";
import type { CaptureRequest } from "../capture-request.js";
import type { ChangedScreen, Evidence, PageEvidence, RouteEvidence } from "../evidence.js";
import { groupBy } from "../grouped.js";
import { changedRegions, compare } from "../measured/compare.js";
import { fixedFindings, measuredFindings } from "../measured/findings.js";
import { applyIgnore } from "../measured/ignore.js";
import { distinct } from "../measured/measurement.js";
import type { PageCapture } from "./capture-page.js";

// Turns the captured pages into evidence. It decides which routes changed, which faults are new, old or fixed, and
// whether so much is missing that the capture counts as partial.

export interface CapturedPages {
  captures: PageCapture[];
  baseline: { name: string; captures: PageCapture[] } | undefined;
  /**
   * The routes that a person asked for. A route that the capture discovered may turn out not to be a page, and that
   * does not make the capture partial.
   */
  named: string[];
}

/**
 * Writes one sentence for each distinct text, led by the pages that it applies to. Viewports are named only when the
 * text does not apply to all of a route's viewports.
 */
function sentences(captures: PageCapture[], textsOf: (capture: PageCapture) => string[], prefix = ""): string[] {
  const all = captures.flatMap((capture) => [...new Set(textsOf(capture))].map((text) => ({ text, capture })));
  return [...groupBy(all, ({ text }) => text)].map(([text, group]) => {
    const places = [...groupBy(group, ({ capture }) => capture.route)].map(([route, here]) => {
      const everywhere = here.length === captures.filter((capture) => capture.route === route).length;
      return everywhere ? route : `${route} (${here.map(({ capture }) => capture.viewport).join(", ")})`;
    });
    return `${prefix}${places.join(", ")}: ${text.replace(/\.$/, "")}.`;
  });
}

/** Says why a page is incomplete. A page that failed has its reason in its own `gaps` already. */
function failuresOf(capture: PageCapture): string[] {
  if (capture.obstacle) return [`not captured. ${capture.obstacle.cause}`];
  return capture.complete || capture.failed ? [] : ["not finished in time"];
}

/** Hashes a route's title, and the look and vertical position of its elements, at every viewport. */
function fingerprintOf(captures: PageCapture[]): string {
  return hashOf(
    captures.map(({ viewport, page, survey }) => [
      viewport,
      page?.title,
      survey?.looks.map(({ key, box }) => [key, box.y]),
    ]),
  );
}

/** Works out every part of the evidence that follows from the captured pages. */
export function assemble(
  { captures, baseline, named }: CapturedPages,
  { settings, earlier }: Pick<CaptureRequest, "settings" | "earlier">,
): Pick<Evidence, "routes" | "pages" | "findings" | "baseline" | "gaps" | "notes" | "ignored" | "partial"> {
  const bases = baseline?.captures ?? [];
  const samePageIn = (capture: PageCapture, among: PageCapture[]): PageCapture | undefined =>
    among.find(({ route, viewport }) => route === capture.route && viewport === capture.viewport);
  const pages = captures.flatMap((capture): PageEvidence[] => {
    if (!capture.page) return [];
    const base = samePageIn(capture, bases);
    const treePath = captures.find(({ route, page }) => route === capture.route && page?.treePath)?.page?.treePath;
    const before = base?.page && {
      tiles: base.page.tiles,
      changed: changedRegions(capture.survey?.looks ?? [], base.survey?.looks ?? []),
    };
    return [{ ...capture.page, treePath, before }];
  });

  const routes = [...new Set(pages.map(({ route }) => route))].map((route): RouteEvidence => {
    const [own = [], old = []] = [captures, bases].map((all) => all.filter((capture) => capture.route === route));
    const fingerprint = fingerprintOf(own);
    if (!baseline) return { route, fingerprint };
    if (old.length > 0 && old.every(({ obstacle }) => obstacle)) return { route, fingerprint, change: "added" };
    return { route, fingerprint, change: fingerprint === fingerprintOf(old) ? "unchanged" : "changed" };
  });

  const changes = routes.flatMap(({ route, change, fingerprint }): ChangedScreen[] => {
    const page = pages.find((each) => each.route === route);
    if (!page || !change || change === "unchanged") return [];
    const regions = { before: [], after: page.before?.changed ?? [] };
    const description = change === "added" ? "The page is new." : "The page looks or reads differently.";
    const pictures = { before: page.before?.tiles ?? [], after: page.tiles, regions };
    const id = `change-${fingerprint.slice(0, 4)}`;
    return [{ id, kind: change, route, viewport: page.viewport, description, alsoOn: [], ...pictures }];
  });

  const measured = distinct(captures.flatMap(({ measurements }) => measurements));
  const { kept, notes } = applyIgnore(measured, settings.ignore);
  const before = applyIgnore(distinct(bases.flatMap(({ measurements }) => measurements)), settings.ignore).kept;
  const added = new Set(routes.filter(({ change }) => change === "added").map(({ route }) => route));
  const { existing, fixed: gone } = compare(kept, before, added);
  // What was not measured here is not known to be fixed.
  const unfinished = new Set(captures.filter(({ complete }) => !complete).map(({ route }) => route));
  // A fault on a route that was not measured to the end is not known to be fixed.
  const fixed = gone.filter(({ route }) => !unfinished.has(route));

  // A discovered route that is missing or behind a login was never promised, so it does not make the capture partial.
  const excused = ({ route, obstacle }: PageCapture): boolean =>
    !!obstacle && /missing|wall/.test(obstacle.kind) && !named.includes(route);
  // A single-page app draws nothing at a route that it does not have, so an empty baseline page counts as missing.
  const isAbsent = ({ obstacle }: PageCapture): boolean => obstacle?.kind === "missing" || obstacle?.kind === "empty";
  // If a baseline page was not fully measured, its old faults would look new, so the capture counts as partial.
  const incompleteBases = bases.filter((base) => !base.complete && !isAbsent(base) && samePageIn(base, captures)?.page);
  return {
    routes,
    pages,
    findings: measuredFindings(kept, existing, pages, earlier),
    baseline: baseline && {
      name: baseline.name,
      counts: { new: kept.length - existing.size, existing: existing.size, fixed: fixed.length },
      fixed: fixedFindings(fixed),
      changes,
      coverage: { routes: routes.length, differing: changes.length, sameFiles: 0, states: 0, leftOut: [] },
    },
    gaps: [
      ...sentences(captures, (capture) => [...failuresOf(capture), ...capture.gaps]),
      ...sentences(
        bases,
        (base) => (incompleteBases.includes(base) ? ["not measured to the end, so old faults may show as new"] : []),
        "Baseline ",
      ),
      ...sentences(bases, (base) => (base.obstacle?.kind === "broken" ? failuresOf(base) : []), "Baseline "),
    ],
    notes: [...sentences(captures, (capture) => capture.notes), ...notes],
    ignored: measured.length - kept.length,
    partial: incompleteBases.length > 0 || captures.some((capture) => !capture.complete && !excused(capture)),
  };
}
