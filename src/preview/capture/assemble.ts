import { hashOf } from "../../text/hash.js";
import type { CaptureRequest } from "../capture-request.js";
import { regionsOf } from "../compare/changes.js";
import type { Evidence, PageEvidence, RouteEvidence } from "../evidence.js";
import { groupBy } from "../grouped.js";
import type { Measured } from "../measured/compare.js";
import { fixedFindings, measuredFindings } from "../measured/findings.js";
import { applyIgnore } from "../measured/ignore.js";
import type { PageCapture } from "./capture-page.js";
import { changedScreens } from "./changed-screens.js";
import type { Crawled } from "./discovery/crawl.js";
import { MOST_ROUTES } from "./discovery/frontier.js";
import { offToken } from "./off-token.js";
import { isToldBy, onOtherRoutes, pairFaults, regressionsOn, sameScreenIn } from "./pair-faults.js";
import type { ComparedScreen } from "./states/lane.js";
import { stateOf } from "./states/steps.js";

// Turns the compared and captured screens into evidence. It decides which routes changed, which faults are reported,
// and whether so much is missing that the capture counts as partial.

interface Baseline extends Crawled {
  name: string;
  captures: PageCapture[];
  /** The routes for which both builds have the same files. */
  same: string[];
  habits: Set<string>;
  /** The probes' rules whose critical faults did not show again on a second load. */
  unconfirmed: string[];
}

export interface Captured {
  captures: PageCapture[];
  baseline?: Baseline;
  /** The screens that journeys reached on the preview alone, with what is broken on them. */
  uncompared?: ComparedScreen[];
  /**
   * The routes that a person asked for. A route that the capture discovered may turn out not to be a page, and that
   * does not make the capture partial.
   */
  named: string[];
  notes: string[];
}

const MOST_NAMED = 8;

function listOf(places: string[]): string {
  const more = places.length - MOST_NAMED;
  return more > 0 ? `${places.slice(0, MOST_NAMED).join(", ")} and ${more} more` : places.join(", ");
}

/** Writes one sentence for each distinct text, led by the places that it applies to. */
function sentencesOf(all: { place: string; text: string }[], prefix = ""): string[] {
  return [...groupBy(all, ({ text }) => text)].map(
    ([text, group]) => `${prefix}${listOf([...new Set(group.map(({ place }) => place))])}: ${text.replace(/\.$/, "")}.`,
  );
}

/** Names the viewports of a page only where a text does not apply to all of them. */
function textsOn(
  captures: PageCapture[],
  textsOf: (capture: PageCapture) => string[],
): { place: string; text: string }[] {
  return [
    ...groupBy(captures, (capture) => [capture.route, stateOf(capture)?.name].filter(Boolean).join(" - ")),
  ].flatMap(([place, all]) =>
    [...new Set(all.flatMap(textsOf))].map((text) => {
      const here = all.filter((capture) => textsOf(capture).includes(text));
      return {
        text,
        place: here.length === all.length ? place : `${place} (${here.map(({ viewport }) => viewport).join(", ")})`,
      };
    }),
  );
}

/** Says why a page is incomplete. A page that failed has its reason in its own `gaps` already. */
function failuresOf(capture: PageCapture): string[] {
  if (capture.obstacle) return [`not captured. ${capture.obstacle.cause}`];
  return capture.complete || capture.failed ? [] : ["not finished in time"];
}

/** Hashes a route's title, and the look and vertical position of its elements, on every screen. */
function fingerprintOf(captures: PageCapture[]): string {
  return hashOf(
    captures.map(({ viewport, page, survey }) => [
      viewport,
      page?.title,
      survey?.looks.map(({ key, box }) => [key, box.y]),
    ]),
  );
}

function routesOf({ captures, baseline, named }: Captured): RouteEvidence[] {
  const shown = groupBy(
    captures.filter(({ page }) => page),
    ({ route }) => route,
  );
  if (!baseline) return [...shown].map(([route, own]) => ({ route, fingerprint: fingerprintOf(own) }));
  const compared = groupBy(baseline.screens, ({ route }) => route);
  const all = new Set([...compared.keys(), ...baseline.same]);
  const listed = new Set([...named.filter((route) => all.has(route)), ...all]);
  return [...listed].slice(0, Math.max(MOST_ROUTES, compared.size + named.length)).map((route): RouteEvidence => {
    const screens = compared.get(route) ?? [];
    const keys = screens.flatMap(({ differences }) => differences.map(({ key }) => key));
    const differs = keys.length > 0 || screens.some(({ kind }) => kind === "added");
    const change = screens[0]?.kind === "added" ? "added" : differs ? "changed" : "unchanged";
    return { route, fingerprint: hashOf(fingerprintOf(shown.get(route) ?? []), keys), change };
  });
}

function pagesOf({ captures, baseline }: Captured): PageEvidence[] {
  return captures.flatMap((capture): PageEvidence[] => {
    if (!capture.page) return [];
    const base = baseline && sameScreenIn(capture, baseline.captures)?.page;
    const differences = (baseline && sameScreenIn(capture, baseline.screens)?.differences) ?? [];
    const regions = regionsOf(differences);
    const changed = regions.after.length > 0 ? regions.after : regions.before;
    const treePath =
      capture.steps.length > 0
        ? undefined
        : captures.find(
            ({ route, page, journey }) =>
              route === capture.route && journey?.name === capture.journey?.name && page?.treePath,
          )?.page?.treePath;
    return [{ ...capture.page, treePath, before: base ? { tiles: base.tiles, changed } : undefined }];
  });
}

/** Works out every part of the evidence that follows from the captured screens. */
export function assemble(
  captured: Captured,
  { settings, earlier, tokens }: Pick<CaptureRequest, "settings" | "earlier" | "tokens">,
): Pick<Evidence, "routes" | "pages" | "findings" | "baseline" | "gaps" | "notes" | "ignored" | "partial"> {
  const { captures, baseline, named } = captured;
  const { screens = [], captures: bases = [], failures = [], unconfirmed = [], leftOut = [] } = baseline ?? {};
  const [routes, pages] = [routesOf(captured), pagesOf(captured)];
  const both = { preview: captures, baseline: bases };
  const { all, fresh, existing, fixed } = pairFaults(both, baseline?.habits ?? new Set(), settings.ignore);
  const regressions = [
    ...regressionsOn([...screens, ...(captured.uncompared ?? [])]),
    ...offToken(captured.captures, screens, baseline?.habits, tokens),
  ];
  const demoted = (each: Measured): Measured =>
    unconfirmed.includes(each.rule) && each.fault.severity === "critical"
      ? { ...each, fault: { ...each.fault, severity: "high" } }
      : each;
  const probed = [...all, ...onOtherRoutes(fresh, screens, captures)].flatMap((each) =>
    existing.has(each) ? each : isToldBy(regressions, each) ? [] : demoted(each),
  );
  const { kept, notes } = applyIgnore([...regressions, ...probed], settings.ignore);

  // A discovered route that is missing or behind a login was never promised, so it does not make the capture partial.
  const excused = ({ route, obstacle }: PageCapture): boolean =>
    !!obstacle && /missing|wall/.test(obstacle.kind) && !named.includes(route);
  // If a baseline page was not fully measured, its old faults would look new, so the capture counts as partial.
  const incompleteBases = bases.filter(
    (base) => !base.complete && !base.picturesOnly && sameScreenIn(base, captures)?.page,
  );
  const isUnfinished = (capture: PageCapture): boolean =>
    !capture.complete && !capture.picturesOnly && !excused(capture);
  const sameFiles = baseline?.same.length ?? 0;
  return {
    routes,
    pages,
    findings: measuredFindings(kept, existing, pages, earlier),
    baseline: baseline && {
      name: baseline.name,
      counts: { new: kept.length - existing.size, existing: existing.size, fixed: fixed.length },
      fixed: fixedFindings(fixed),
      changes: changedScreens(screens, both),
      coverage: {
        routes: new Set(screens.map(({ route }) => route)).size + sameFiles,
        differing: routes.filter(({ change }) => change !== "unchanged").length,
        sameFiles,
        states: baseline.states,
        leftOut,
      },
    },
    gaps: [
      ...sentencesOf(
        failures.map(({ route, obstacle }) => ({ place: route, text: `not compared. ${obstacle.cause}` })),
      ),
      ...sentencesOf(textsOn(captures, (capture) => [...failuresOf(capture), ...capture.gaps])),
      ...sentencesOf(
        textsOn(incompleteBases, () => ["not measured to the end, so old faults may show as new"]),
        "Baseline ",
      ),
    ],
    notes: [
      ...leftOut,
      ...captured.notes,
      ...(tokens?.notes ?? []),
      ...unconfirmed.map((rule) => `${rule} did not show again on a second load, so it is high and not critical.`),
      ...sentencesOf([...(baseline?.notes ?? []), ...textsOn(captures, (capture) => capture.notes)]),
      ...notes,
    ],
    ignored: regressions.length + probed.length - kept.length,
    partial: incompleteBases.length > 0 || failures.some(({ promised }) => promised) || captures.some(isUnfinished),
  };
}
