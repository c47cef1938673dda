import { clip } from "../../text/clip.js";
import { appearedIn, ownName } from "../compare/align.js";
import type { View } from "../compare/view.js";
import { withoutSecrets } from "../credentials.js";
import type { PageEvidence } from "../evidence.js";
import { photograph, photographPage } from "./browser/pictures.js";
import type { Tab } from "./browser/tab.js";
import { type PageCapture, runAxe, runPageProbes } from "./capture-page.js";
import { type Save, tileBoxes } from "./shots.js";
import { stateOf } from "./states/steps.js";

/**
 * Photographs a state, or a page that is too broken to measure, which the tab shows. In a state, the static probes and
 * axe measure what the last step revealed. The driven probes would undo the state, and have tried its opener at rest.
 */
export async function captureState(capture: PageCapture, tab: Tab, view: View, save: Save | undefined): Promise<void> {
  const { route, viewport } = capture;
  const { reading, last, uncaught, logged } = view;
  const survey = await tab.call("survey");
  const page: PageEvidence = {
    ...{ route, viewport, state: stateOf(capture), url: withoutSecrets(reading.url), title: reading.title },
    ...{ size: survey.size, tiles: [], interactions: [], elements: survey.elements, failedRequests: [] },
    consoleErrors: [...uncaught, ...logged].map((message) => clip(message, 300)),
  };
  Object.assign(capture, { survey, reading });
  if (save) {
    const screen = await tab.call("screenBox");
    // A dialog on a scrolled page is where the person sees it only in a picture of the screen.
    if (screen.y > 0)
      page.tiles.push({ box: screen, path: await save("1.jpg", await photograph(tab, screen, "jpeg")) });
    for await (const [box, data] of photographPage(tab, screen.y > 0 ? [] : tileBoxes(survey)))
      page.tiles.push({ box, path: await save(`${page.tiles.length + 1}.jpg`, data) });
  }
  capture.page = page;

  if (!capture.picturesOnly) {
    // Another colour scheme reveals nothing, and can only change the contrast.
    const revealed =
      last && !capture.onlyColours
        ? new Set([...appearedIn(reading, last.prior)].map(({ at }) => ownName(at)))
        : undefined;
    if (revealed) await runPageProbes(capture, tab, true);
    await runAxe(capture, tab);
    capture.measurements = capture.measurements.filter(({ rule, at }) =>
      revealed ? revealed.has(ownName(at)) : rule === "axe/color-contrast",
    );
  }
  tab.notes.length = 0;
  capture.complete = !capture.failed;
}
