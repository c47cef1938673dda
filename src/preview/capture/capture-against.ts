// Captures a preview against its baseline. It compares every screen cheaply, and measures those that differ.

import { BaselineError } from "../capture-request.js";
import { grouped } from "../grouped.js";
import type { Captured } from "./assemble.js";
import type { OpenedBuild } from "./build.js";
import type { Run } from "./capture-alone.js";
import { emptyCapture, type PageCapture } from "./capture-page.js";
import { captureSite } from "./capture-site.js";
import { chooseScreens } from "./choose-screens.js";
import { crawl } from "./discovery/crawl.js";
import { seedCrawl } from "./discovery/seed.js";
import { pairFaults } from "./pair-faults.js";
import type { Role } from "./states/steps.js";
import { stateOf } from "./states/steps.js";

/** A rule's critical fault is looked for again on this many of the screens that have it. */
const SCREENS_TO_CONFIRM = 2;

type Captures = Record<Role, PageCapture[]>;

async function measure(run: Run, captures: Captures): Promise<void> {
  run.expect(captures.preview.length + captures.baseline.length);
  await Promise.all(
    (["preview", "baseline"] as const).map((role) => {
      const visitors = run.lanes.flatMap((lane) => lane[role] ?? []);
      return visitors[0] && captureSite({ ...run, build: visitors[0].build, visitors, captures: captures[role] });
    }),
  );
}

/** Measures some screens of each rule that would block a second time, and returns the rules that do not show again. */
async function unconfirmedRules(run: Run, captures: Captures, habits: Set<string>): Promise<string[]> {
  const critical = (among: Captures): ReturnType<typeof pairFaults>["fresh"] =>
    pairFaults(among, habits, run.request.settings.ignore).fresh.filter(({ fault }) => fault.severity === "critical");
  const nameOf = (route: string, viewport: string, state: string | undefined): string =>
    `${route} ${viewport} ${state}`;
  const byRule = grouped(critical(captures), ({ rule }) => rule);
  const suspects = new Set(
    byRule.flatMap((faults) =>
      [...new Set(faults.map(({ route, viewport, state }) => nameOf(route, viewport, state?.name)))].slice(
        0,
        SCREENS_TO_CONFIRM,
      ),
    ),
  );
  const again = (role: Role): PageCapture[] =>
    captures[role]
      .filter((capture) => suspects.has(nameOf(capture.route, capture.viewport, stateOf(capture)?.name)))
      .map(({ route, viewport, steps, onlyColours }) => ({ ...emptyCapture(route, viewport), steps, onlyColours }));
  const second = { preview: again("preview"), baseline: again("baseline") };
  await measure({ ...run, folder: undefined }, second);
  // A second measurement that did not finish disproves nothing.
  if (!second.preview.every(({ complete }) => complete)) return [];
  const confirmed = new Set(critical(second).map(({ rule }) => rule));
  return byRule.map(([{ rule }]) => rule).filter((rule) => !confirmed.has(rule));
}

export async function captureAgainst(run: Run, preview: OpenedBuild, opened: OpenedBuild): Promise<Captured> {
  const { request, lanes } = run;
  const [lane] = lanes;
  if (!lane) throw new Error("There is no viewport.");
  const { name } = opened.build.target;
  const { known, ...seeded } = await seedCrawl(request, preview, opened, lane);
  run.onRoutes(known);
  const crawled = await crawl({ ...run, ...seeded, onPage: run.onPageDone });
  const { named, focus, frontier } = seeded;
  const viewports = lanes.map(({ viewport }) => viewport);
  const { leftOut, ...captures } = chooseScreens(crawled.screens, named, focus, preview.build.route, viewports);
  await measure(run, captures);
  for (const { route, obstacle } of captures.baseline) {
    if (obstacle?.kind !== "unreachable" && obstacle?.kind !== "wall") continue;
    throw new BaselineError({ ...obstacle, problem: `The baseline ${name} could not be measured at ${route}.` });
  }
  const unconfirmed = request.signal?.aborted ? [] : await unconfirmedRules(run, captures, lane.habits);
  const compared = {
    ...crawled,
    leftOut: [...crawled.leftOut, ...leftOut],
    same: frontier.same,
    habits: lane.habits,
    unconfirmed,
  };
  return { captures: captures.preview, named, notes: [], baseline: { name, captures: captures.baseline, ...compared } };
}
