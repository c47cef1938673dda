import { hashOf } from "../../text/hash.js";
import type { CaptureRequest } from "../capture-request.js";
import type { Evidence, PageEvidence, RouteEvidence } from "../evidence.js";
import { groupBy } from "../grouped.js";
import { changedRegions, compare } from "../measured/compare.js";
import { fixedFindings, measuredFindings } from "../measured/findings.js";
import { silence } from "../measured/ignore.js";
import { distinct } from "../measured/measurement.js";
import type { Visit } from "./capture-page.js";

export interface Visited {
  visits: Visit[];
  baseline: { name: string; visits: Visit[] } | undefined;
  /** The routes that a person asked for. One that the capture came upon by itself may turn out not to be a page. */
  named: string[];
}

/** A sentence for each thing said, with the pages that it was said of. */
function sentences(visits: Visit[], said: (visit: Visit) => string[], prefix = ""): string[] {
  const all = visits.flatMap((visit) => [...new Set(said(visit))].map((text) => ({ text, visit })));
  return [...groupBy(all, ({ text }) => text)].map(([text, group]) => {
    const places = [...groupBy(group, ({ visit }) => visit.route)].map(([route, here]) => {
      const everywhere = here.length === visits.filter((visit) => visit.route === route).length;
      return everywhere ? route : `${route} (${here.map(({ visit }) => visit.viewport).join(", ")})`;
    });
    return `${prefix}${places.join(", ")}: ${text.replace(/\.$/, "")}.`;
  });
}

function failuresOf(visit: Visit): string[] {
  if (visit.obstacle) return [`not captured. ${visit.obstacle.cause}`];
  return visit.complete || visit.failed ? [] : ["not finished in time"];
}

function fingerprintOf(visits: Visit[]): string {
  return hashOf(
    visits.map(({ viewport, page, survey }) => [
      viewport,
      page?.title,
      survey?.looks.map(({ key, box }) => [key, box.y]),
    ]),
  );
}

/** Everything of the evidence that follows from the visits. */
export function assemble(
  { visits, baseline, named }: Visited,
  { settings, earlier }: Pick<CaptureRequest, "settings" | "earlier">,
): Pick<Evidence, "routes" | "pages" | "findings" | "baseline" | "gaps" | "notes" | "ignored" | "partial"> {
  const bases = baseline?.visits ?? [];
  const twinOf = (visit: Visit, among: Visit[]): Visit | undefined =>
    among.find(({ route, viewport }) => route === visit.route && viewport === visit.viewport);
  const pages = visits.flatMap((visit): PageEvidence[] => {
    if (!visit.page) return [];
    const base = twinOf(visit, bases);
    const treePath = visits.find(({ route, page }) => route === visit.route && page?.treePath)?.page?.treePath;
    const before = base?.page && {
      tiles: base.page.tiles,
      changed: changedRegions(visit.survey?.looks ?? [], base.survey?.looks ?? []),
    };
    return [{ ...visit.page, treePath, before }];
  });

  const routes = [...new Set(pages.map(({ route }) => route))].map((route): RouteEvidence => {
    const [own = [], old = []] = [visits, bases].map((all) => all.filter((visit) => visit.route === route));
    const fingerprint = fingerprintOf(own);
    if (!baseline) return { route, fingerprint };
    if (old.length > 0 && old.every(({ obstacle }) => obstacle)) return { route, fingerprint, change: "added" };
    return { route, fingerprint, change: fingerprint === fingerprintOf(old) ? "unchanged" : "changed" };
  });

  const measured = distinct(visits.flatMap(({ measurements }) => measurements));
  const { kept, notes } = silence(measured, settings.ignore);
  const before = silence(distinct(bases.flatMap(({ measurements }) => measurements)), settings.ignore).kept;
  const added = new Set(routes.filter(({ change }) => change === "added").map(({ route }) => route));
  const { existing, fixed: gone } = compare(kept, before, added);
  // What was not measured here is not known to be fixed.
  const unfinished = new Set(visits.filter(({ complete }) => !complete).map(({ route }) => route));
  const fixed = gone.filter(({ route }) => !unfinished.has(route));

  const excused = ({ route, obstacle }: Visit): boolean =>
    !!obstacle && /missing|wall/.test(obstacle.kind) && !named.includes(route);
  // A single-page app draws nothing at a route that it does not have, so on the baseline empty is missing.
  const isAbsent = ({ obstacle }: Visit): boolean => obstacle?.kind === "missing" || obstacle?.kind === "empty";
  const lacking = bases.filter((base) => !base.complete && !isAbsent(base) && twinOf(base, visits)?.page);
  return {
    routes,
    pages,
    findings: measuredFindings(kept, existing, pages, earlier),
    baseline: baseline && {
      name: baseline.name,
      counts: { new: kept.length - existing.size, existing: existing.size, fixed: fixed.length },
      fixed: fixedFindings(fixed),
    },
    gaps: [
      ...sentences(visits, (visit) => [...failuresOf(visit), ...visit.gaps]),
      ...sentences(
        bases,
        (base) => (lacking.includes(base) ? ["not measured to the end, so old faults may show as new"] : []),
        "Baseline ",
      ),
      ...sentences(bases, (base) => (base.obstacle?.kind === "broken" ? failuresOf(base) : []), "Baseline "),
    ],
    notes: [...sentences(visits, (visit) => visit.notes), ...notes],
    ignored: measured.length - kept.length,
    partial: lacking.length > 0 || visits.some((visit) => !visit.complete && !excused(visit)),
  };
}
