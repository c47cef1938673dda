import type { Viewport } from "../../findings/finding.js";
import { messageOf } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { withoutSecrets } from "../credentials.js";
import type { Interaction, PageEvidence } from "../evidence.js";
import { fromHit, fromViolation, type Measurement } from "../measured/measurement.js";
import type { Setting } from "../page/dom.js";
import type { Reading } from "../page/screen/reading.js";
import { DRIVEN_PROBES } from "../probes/driven/probes.js";
import { type PageFacts, runsAt, type SiteProbe } from "../probes/probe.js";
import { PAGE_PROBES, SITE_PROBES } from "../probes/static/probes.js";
import { accessibilityTree } from "./browser/accessibility-tree.js";
import { PageTimeoutError } from "./browser/deadline.js";
import type { Loaded } from "./browser/load.js";
import { photographPage } from "./browser/pictures.js";
import type { Obstacle } from "./browser/reviewable.js";
import type { Tab } from "./browser/tab.js";
import { WITHHELD_REASON } from "./browser/traffic.js";
import { driverOf } from "./drive.js";
import type { Outcome, Survey } from "./functions.page.js";
import { extraBoxes, interact, type Save, tileBoxes } from "./shots.js";
import type { Screen } from "./states/steps.js";

// Captures one loaded page. The order matters: the static probes and axe read the page as it loaded, the screenshots
// follow, and only then do the driven probes and the interactions change it.

/** The accessibility tree is cut at this many characters. */
const LONGEST_TREE = 40_000;

/** What is known of one screen. It is filled in step by step, so an interruption loses nothing. */
export interface PageCapture extends Screen {
  /** The screen is broken or gone, so it is photographed and not measured. */
  picturesOnly?: boolean;
  /** The screen differs from the one before it by its colour scheme alone. */
  onlyColours?: boolean;
  survey?: Survey;
  /** With a baseline, this is what the elements of the two builds are paired by. */
  reading?: Reading;
  /** This is set as soon as the page has its first screenshot. */
  page?: PageEvidence;
  obstacle?: Obstacle;
  measurements: Measurement[];
  /** What each site probe collected here, kept until every page is done. */
  facts: Map<SiteProbe, PageFacts<unknown>>;
  gaps: string[];
  notes: string[];
  /** Every check ran to its end. */
  complete: boolean;
  /** A check or the page broke, and `gaps` says how. An incomplete page without this flag ran out of time. */
  failed?: boolean;
}

export function emptyCapture(route: string, viewport: Viewport): PageCapture {
  return { route, viewport, steps: [], measurements: [], facts: new Map(), gaps: [], notes: [], complete: false };
}

/** The loaded page that `capturePage` works on, and what the pages before it have already covered. */
export interface PageContext {
  tab: Tab;
  loaded: Loaded;
  setting: Setting;
  survey: Survey;
  /** The surveys of the earlier routes at this viewport. */
  earlier: Survey[];
  /** The survey of this route at the first viewport. It is undefined when this is the first viewport. */
  first: Survey | undefined;
  /** Whether to gather the evidence that only personas read. It is false on the baseline. */
  forPersonas: boolean;
  /** Without it, the page is only measured. */
  save: Save | undefined;
  reload(): Promise<void>;
}

/** Chooses the interactions to photograph on this page. Each is shown once, on the first route that has it. */
function interactionsOf({
  survey,
  earlier,
  first,
  setting,
}: PageContext): [Interaction["kind"], keyof Survey["features"]][] {
  const wanted: ReturnType<typeof interactionsOf> = first
    ? []
    : [
        ["hover", "action"],
        ["focus", "action"],
        ["form", "form"],
      ];
  if (setting.viewport === "mobile") wanted.push(["menu", "menu"]);
  return wanted.filter(([, feature]) => survey.features[feature] && !earlier.some(({ features }) => features[feature]));
}

/** Lists the parts of the page that the screenshots and the checks do not reach. */
function coverageGaps({ survey, loaded, first }: PageContext): string[] {
  const last = tileBoxes(survey).at(-1);
  const shown = last ? last.y + last.height : 0;
  const refused = [...new Set(loaded.log.refused)]
    .filter((host) => host !== new URL(loaded.outline.url).hostname)
    .sort();
  const withheld = loaded.log.failed
    .filter(({ reason }) => reason === WITHHELD_REASON)
    .map(({ url }) => new URL(url).pathname)
    .sort();
  return [
    ...loaded.gaps,
    withheld.length > 0 &&
      `symbolic links that leave the folder are not followed, so copy in ${withheld.slice(0, 5).join(", ")}`,
    survey.size.height > shown + 8 && `the pictures show the first ${shown} of ${survey.size.height} px`,
    survey.scrollsInside && "the content scrolls in a box of its own, so the pictures show its first screen only",
    !first && survey.frames > 0 && `the content of ${counted(survey.frames, "frame")} was not measured`,
    !first && refused.length > 0 && `requests to ${refused.slice(0, 5).join(", ")} were not sent`,
  ].filter((gap) => typeof gap === "string");
}

function fail(capture: PageCapture, what: string, reason: string): void {
  capture.failed = true;
  capture.gaps.push(`${what} did not run (${clip(reason.split("\n")[0] ?? "", 160)})`);
}

/**
 * A step that throws costs only that step, unless the page itself has hung or closed. A failed check makes the page
 * incomplete, while a failed picture only leaves a gap.
 */
function attempter(
  capture: PageCapture,
  tab: Tab,
): (what: string, isCheck: boolean, work: () => Promise<unknown>) => Promise<void> {
  return async (what, isCheck, work) => {
    try {
      await work();
    } catch (error) {
      if (error instanceof PageTimeoutError || tab.page.isClosed() || /crash|closed/.test(messageOf(error)))
        throw error;
      if (isCheck) fail(capture, what, messageOf(error));
      else capture.gaps.push(`${what} could not be captured`);
    }
    capture.notes.push(...tab.notes.splice(0));
  };
}

/** Runs the static probes. Returns what the site probes collected, in the order of `SITE_PROBES`. */
export async function runPageProbes(
  capture: PageCapture,
  tab: Tab,
  isFirstViewport: boolean,
): Promise<Outcome<unknown>[]> {
  const outcomes = await tab.call("runProbes", isFirstViewport);
  for (const [i, probe] of PAGE_PROBES.entries()) {
    const outcome = outcomes.page[i];
    if (outcome && "error" in outcome) fail(capture, probe.rule, outcome.error);
    else for (const hit of outcome?.value ?? []) capture.measurements.push(fromHit(probe, capture, hit));
  }
  return outcomes.site;
}

/** Given the survey of the first viewport, axe checks only the elements that differ from it. */
export function runAxe(capture: PageCapture, tab: Tab, first?: Survey): Promise<void> {
  return attempter(capture, tab)("axe", true, async () => {
    if (first && !(await tab.call("narrowAudit", first.auditKeys))) return;
    await tab.loadAxe();
    for (const violation of await tab.call("runAxe")) capture.measurements.push(...fromViolation(violation, capture));
  });
}

/** Saves the tiles of a page at rest, and its accessibility tree. */
async function savePage(capture: PageCapture, page: PageEvidence, context: PageContext, save: Save): Promise<void> {
  const { tab, survey, first } = context;
  // A Map keeps the last value for a key, so the list is reversed to keep each rule's first place.
  const firstOfEachRule = new Map(capture.measurements.toReversed().map(({ rule, at }) => [rule, at.box]));
  const boxes = tileBoxes(survey);
  if (context.forPersonas) boxes.push(...extraBoxes(boxes, [...firstOfEachRule.values()], survey.size.height));
  for await (const [box, data] of photographPage(tab, boxes)) {
    page.tiles.push({ box, path: await save(`${page.tiles.length + 1}.jpg`, data) });
    capture.page = page;
  }
  if (context.forPersonas && !first) {
    await attempter(capture, tab)("the accessibility tree", false, async () => {
      const tree = await accessibilityTree(tab);
      if (tree.length > LONGEST_TREE) capture.gaps.push(`the accessibility tree was cut at ${LONGEST_TREE} characters`);
      page.treePath = await save("tree.txt", clip(tree, LONGEST_TREE));
    });
  }
}

/** Measures and photographs a page that is loaded and surveyed. Throws if the page hangs, crashes or is closed. */
export async function capturePage(capture: PageCapture, context: PageContext): Promise<void> {
  const { tab, loaded, setting, survey, first, save } = context;
  const { route, viewport } = capture;
  const attempt = attempter(capture, tab);
  capture.gaps.push(...coverageGaps(context));
  capture.notes.push(...loaded.notes);

  const url = withoutSecrets(loaded.outline.url);
  const { uncaught, failed: requests, console: logged } = loaded.log;
  await tab.call("markShared", [...new Set(context.earlier.flatMap((earlier) => earlier.chromeKeys))]);
  const collected = await runPageProbes(capture, tab, !first);
  for (const [i, probe] of SITE_PROBES.entries()) {
    const outcome = collected[i];
    if (outcome && "error" in outcome) fail(capture, probe.rule, outcome.error);
    else if (outcome)
      capture.facts.set(probe, {
        route,
        viewport,
        url,
        data: outcome.value,
        uncaught,
        failed: requests,
        refused: loaded.log.refused,
      });
  }
  await runAxe(capture, tab, first);

  const page: PageEvidence = {
    route,
    viewport,
    url,
    title: loaded.outline.title,
    size: survey.size,
    tiles: [],
    interactions: [],
    elements: survey.elements,
    consoleErrors: [...uncaught, ...logged],
    failedRequests: requests.map((request) => `${clip(request.url.replace(/\?.*/, ""), 200)} (${request.reason})`),
  };
  if (save) await savePage(capture, page, context, save);
  else capture.page = page;

  const driver = driverOf(tab, setting, context.reload);
  for (const probe of DRIVEN_PROBES.filter((probe) => runsAt(probe, viewport, !first))) {
    await attempt(probe.rule, true, async () => {
      for (const hit of await driver.run(probe)) capture.measurements.push(fromHit(probe, capture, hit));
    });
  }
  capture.complete = !capture.failed;
  if (!save || !context.forPersonas) return;
  // Interactions come last, so that the probes meet the same page here as on the baseline, which has no interactions.
  for (const [kind, feature] of interactionsOf(context)) {
    await attempt(`the ${kind} state`, false, async () => {
      const at = survey.features[feature];
      if (at) page.interactions.push(...(await interact(tab, driver, kind, at, save)));
    });
  }
}
