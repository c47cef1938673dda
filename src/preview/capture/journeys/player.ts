// Plays a journey on one build, in a tab of its own, and reads the screens on its way.

import type { CaptureRequest } from "../../capture-request.js";
import type { View } from "../../compare/view.js";
import { type Journey, type JourneyStep, secretsOf } from "../../journeys/journey.js";
import type { Reading } from "../../page/screen/reading.js";
import type { Chromium } from "../browser/launch.js";
import { waitUntilQuiet } from "../browser/load.js";
import { displayUrl, obstacleOn } from "../browser/reviewable.js";
import { openTab, type Tab } from "../browser/tab.js";
import { settingOf } from "../build.js";
import { seed, takeErrors } from "../states/visitor.js";
import { perform, StepError } from "./perform.js";
import type { JourneySite } from "./site.js";

const LOAD_EVENT_MS = 8000;
/** A journey's steps are checked by whether the next one works, so their answers are not looked into. */
const ANSWER = { showed: true, stirred: false, refusedByBrowser: false, attempts: [] };

/** Where a journey ended early. `isHeld` means that the step was not allowed, so nothing is known about it. */
export interface Stop {
  step: JourneyStep;
  cause: string;
  isHeld?: boolean;
}

export interface Player {
  site: JourneySite;
  tab: Tab;
  stop?: Stop;
  /** A password was typed, or a secret was used. */
  hasCredential: boolean;
  /** As of the last look, a credential was given and no password is being asked for. */
  isSignedIn: boolean;
  /** Sets `stop` if the step fails. */
  take(step: JourneyStep): Promise<void>;
  /** Returns undefined if the page cannot be read. */
  look(route: string): Promise<View | undefined>;
}

export async function playerOf(
  chromium: Chromium,
  request: CaptureRequest,
  site: JourneySite,
  journey: Journey,
  attempt: number,
): Promise<Player> {
  const { build } = site;
  const tab = await openTab(chromium, journey.viewport, { ...build.target.access, mayVisit: site.reaches });
  const { page, guard, traffic } = tab;
  const refused: URL[] = [];
  let isOpening = false;
  let prior: Reading | undefined;
  guard.mayWrite = ({ url, method, type }) => {
    // An app that reads by POST, as GraphQL clients do, may draw itself as it does outside a journey.
    const draws = isOpening && method === "POST" && /^(XHR|Fetch)$/.test(type) && url.origin === build.base.origin;
    if (draws || site.mayWrite(url)) return true;
    if (type !== "Ping") refused.push(url);
    return false;
  };
  // The guard does not see a socket's messages. A handler that does nothing drops those that the page sends.
  await page.routeWebSocket(
    (url) => !site.mayWrite(new URL(url.href.replace(/^ws/, "http"))),
    (socket) => {
      socket.connectToServer();
      socket.onMessage(() => {});
    },
  );
  if (request.baseline) await seed(tab, attempt);

  async function settle(step: JourneyStep): Promise<void> {
    await waitUntilQuiet(tab);
    await page.waitForLoadState("load", { timeout: LOAD_EVENT_MS });
    isOpening = false;
    for (const selector of step.does === "open" ? request.settings.click : [])
      if (await tab.step("click", selector)) await waitUntilQuiet(tab);
    await tab.step("hide", request.settings.hide);
  }

  /** Adds what the browser knows of why a step may have failed. */
  function explained(cause: string): string {
    const status = traffic.log.document?.status() ?? 200;
    const hosts = [...new Set(refused.map(({ host }) => host))].slice(0, 3);
    return [
      cause,
      status >= 400 && `The page answered with HTTP ${status}.`,
      guard.blockedNavigation && `The page was kept from going to ${displayUrl(guard.blockedNavigation)}.`,
      hosts.length > 0 && `Writes to ${hosts.join(", ")} were not sent, as preview-hosts does not allow them.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  const player: Player = {
    site,
    tab,
    hasCredential: false,
    isSignedIn: false,
    async take(step) {
      const [lacking] = secretsOf(step).filter((name) => site.secretAt(name, build.target.entry.href) === undefined);
      if (lacking) {
        player.stop = { step, isHeld: true, cause: `The secret ${lacking} was not given for the ${build.role}.` };
        return;
      }
      isOpening = step.does === "open";
      const onCredential = (): void => {
        player.hasCredential = true;
      };
      try {
        await perform({ page, site, journey, onCredential }, step);
        // A page that never settles is taken as it is, and the next step shows whether it works.
        await settle(step).catch(() => {});
      } catch (error) {
        if (!(error instanceof StepError)) throw error;
        player.stop = { step, cause: explained(error.message) };
      }
      if (!site.mayWrite(build.base) && refused.some(site.reaches))
        player.stop = { step, isHeld: true, cause: "The step writes, which needs preview.baseline-writes." };
    },
    async look(route) {
      try {
        const outline = await tab.step("outline");
        const status = traffic.log.document?.status() ?? 200;
        // A form that is sent back with its errors often has a status of 4xx.
        const obstacle = obstacleOn(outline.url, status >= 500 ? status : 200, outline, true);
        await tab.step("readPage", settingOf(request, build, { route, viewport: journey.viewport, appType: "HYBRID" }));
        const reading = await tab.call("readScreen");
        const last = { control: "", sentEmpty: false, prior: prior ?? { ...reading, parts: [] }, answer: ANSWER };
        prior = reading;
        player.isSignedIn = player.hasCredential && !outline.hasPassword;
        const failure = obstacle && /broken|empty/.test(obstacle.kind) ? obstacle.cause : undefined;
        return { reading, ...takeErrors(tab), failure, last };
      } catch {
        return undefined;
      }
    },
  };
  return player;
}
