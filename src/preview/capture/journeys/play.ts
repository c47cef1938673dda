// Plays a journey once on both builds, step by step, and compares each screen on the way. A journey may write, so its
// screens are measured as they go by, where a state is opened again for that.

import { messageOf, ProblemError } from "../../../problem.js";
import { hashOf } from "../../../text/hash.js";
import type { CaptureRequest } from "../../capture-request.js";
import { appearedIn } from "../../compare/align.js";
import { compareViews, differenceOf, isInDoubt, type Outcome } from "../../compare/screen.js";
import type { View } from "../../compare/view.js";
import { type Journey, type JourneyStep, sentenceOf } from "../../journeys/journey.js";
import type { Chromium } from "../browser/launch.js";
import type { StorageState } from "../browser/tab.js";
import { emptyCapture, type PageCapture } from "../capture-page.js";
import { captureState } from "../capture-state.js";
import type { EvidenceFolder } from "../evidence-folder.js";
import { routeOf } from "../routes.js";
import type { ComparedScreen } from "../states/lane.js";
import type { Role, Screen } from "../states/steps.js";
import { type Player, playerOf, type Stop } from "./player.js";
import type { JourneySite } from "./site.js";

export const MOST_MEASURED = 12;

export interface Theatre {
  chromium: Chromium;
  request: CaptureRequest;
  sites: { preview: JourneySite; baseline?: JourneySite };
  /** Without a folder, screens are compared and not measured. */
  folder: EvidenceFolder | undefined;
  /** The keys of the differences that other screens have shown. */
  known: Set<string>;
}

export interface PlayedScreen {
  step: JourneyStep;
  screen: ComparedScreen;
  /** The baseline's view, if it came this far. */
  old: View | undefined;
  captures: Partial<Record<Role, PageCapture>>;
}

export interface Played {
  screens: PlayedScreen[];
  stops: Partial<Record<Role, Stop>>;
  hasCredential: boolean;
  /** What each build's browser had stored, if the journey ended signed in there. */
  sessions: Partial<Record<Role, StorageState>>;
  /** The first route behind the sign-in that the builds share. */
  landing?: string;
  /** How many screens the cap kept from the probes. */
  unmeasured: number;
}

const isWait = (step: JourneyStep | undefined): boolean => step?.does === "see" || step?.does === "until";

/** A screen is looked at once it has been waited for, since it may be only a spinner until then. */
function endsScreen(step: JourneyStep, next: JourneyStep | undefined): boolean {
  return !next || (!isWait(next) && step.does !== "fill" && step.does !== "scroll");
}

/** A field that was filled in or has lost the focus makes no new screen. */
function isNew(view: View | undefined): boolean {
  if (!view?.last) return false;
  const { reading, last, uncaught, logged, failure } = view;
  if (failure || uncaught.length + logged.length > 0 || reading.url !== last.prior.url) return true;
  return [...appearedIn(reading, last.prior)].some(({ tag }) => !/^(input|select|textarea)$/.test(tag));
}

/** A screen's route is the last that the journey opened, since the page that it is on may have a new id each time. */
function screenAt(journey: Journey, step: JourneyStep, { rebase, build }: JourneySite): Screen {
  const taken = journey.steps.slice(0, journey.steps.indexOf(step) + 1);
  const opened = taken.findLast((each) => each.does === "open");
  const state = { name: `Journey "${journey.title}", step ${step.number}`, steps: taken.map(sentenceOf) };
  const route = routeOf(new URL(rebase(opened?.address ?? "/", journey)), build.base);
  return { route, viewport: journey.viewport, steps: [], journey: state };
}

/** No step follows the last to show that it worked, so it fails if it does less than on the baseline. */
function whyLastFails(step: JourneyStep, now: Player, old: Player, views: (View | undefined)[]): string | undefined {
  if (step.does !== "click" && step.does !== "press") return undefined;
  if (old.isSignedIn && !now.isSignedIn) return "The page still asks for a password.";
  return isNew(views[1]) && !isNew(views[0]) ? "Nothing happened." : undefined;
}

async function measure(
  player: Player,
  view: View,
  capture: PageCapture,
  folder: EvidenceFolder,
  name: string,
): Promise<PageCapture> {
  const { role } = player.site.build;
  try {
    await captureState(capture, player.tab, view, (file, data) =>
      folder.save(role, capture.route, `${name}-${file}`, data),
    );
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    capture.gaps.push(`it was not measured to the end (${messageOf(error).split("\n")[0]})`);
    capture.failed = true;
  }
  return capture;
}

/** After a failed step the builds are at different points, so only a screen that is broken as a whole is told. */
function outcomeOf(view: View | undefined, old: View | undefined, hasFailed: boolean): Outcome {
  const outcome = view ? compareViews(view, old) : { differences: [], regressions: [] };
  const regressions = outcome.regressions.filter(({ total, rule }) => total || rule === "crash");
  return hasFailed ? { regressions, differences: regressions.map(differenceOf) } : outcome;
}

async function playSteps(
  theatre: Theatre,
  journey: Journey,
  attempt: number,
  [now, old]: [Player, Player?],
): Promise<Played> {
  const { folder, known, request } = theatre;
  const played: Played = { screens: [], stops: {}, hasCredential: false, sessions: {}, unmeasured: 0 };
  const going = (): Player[] => [now, ...(old && !old.stop ? [old] : [])];
  let measured = 0;
  for (const [i, step] of journey.steps.entries()) {
    request.signal?.throwIfAborted();
    await Promise.all(going().map((player) => player.take(step)));
    if (now.stop?.isHeld) break;
    const next = journey.steps[i + 1];
    if (!now.stop && !endsScreen(step, next)) continue;

    const where = screenAt(journey, step, now.site);
    const players = going();
    const views = await Promise.all(players.map((player) => player.look(where.route)));
    const cause = !next && old && players.includes(old) && whyLastFails(step, now, old, views);
    if (cause) now.stop ??= { step, cause };
    const routes = views.map(
      (view, j) => view && routeOf(new URL(view.reading.url), players[j]?.site.build.base ?? now.site.build.base),
    );
    if (players.every(({ isSignedIn }) => isSignedIn) && new Set(routes).size === 1) played.landing ??= routes[0];
    if (!now.stop && !views.some(isNew)) continue;

    const outcome = outcomeOf(views[0], views[1], now.stop !== undefined);
    const captures: PlayedScreen["captures"] = {};
    played.screens.push({ step, old: views[1], captures, screen: { ...where, kind: "changed", ...outcome } });
    const picturesOnly = now.stop !== undefined || outcome.regressions.some(({ total }) => total);
    const isWanted = picturesOnly || !views[1] || isInDoubt(outcome, known);
    if (folder && isWanted && !picturesOnly && ++measured > MOST_MEASURED) played.unmeasured++;
    else if (folder && isWanted) {
      const name = `${journey.viewport}-journey-${hashOf(journey.file, attempt).slice(0, 6)}-${step.number}`;
      await Promise.all(
        players.map(async (player, j) => {
          const [view, capture] = [views[j], { ...emptyCapture(where.route, where.viewport), ...where, picturesOnly }];
          if (view) captures[player.site.build.role] = await measure(player, view, capture, folder, name);
        }),
      );
    }
    if (now.stop) break;
  }
  for (const { site, tab, stop, isSignedIn, hasCredential } of old ? [now, old] : [now]) {
    played.stops[site.build.role] = stop;
    played.hasCredential ||= hasCredential;
    if (isSignedIn && !stop && !now.stop)
      played.sessions[site.build.role] = await tab.page.context().storageState({ indexedDB: true });
  }
  return played;
}

/** `attempt` counts the plays of this journey. Each has other random numbers, as a second look at a state has. */
export async function play(theatre: Theatre, journey: Journey, attempt: number): Promise<Played> {
  const { chromium, request, sites } = theatre;
  const open = (site: JourneySite): Promise<Player> => playerOf(chromium, request, site, journey, attempt);
  const players = await Promise.all([open(sites.preview), sites.baseline && open(sites.baseline)]);
  try {
    return await playSteps(theatre, journey, attempt, players);
  } finally {
    await Promise.all(players.map((player) => player?.tab.close()));
  }
}
