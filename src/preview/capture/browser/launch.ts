import { readFile } from "node:fs/promises";
import type { Browser } from "playwright-core";
import { assetPath } from "../../../assets.js";
import { messageOf, ProblemError } from "../../../problem.js";
import { proxyChoice } from "../../../proxy-variables.js";
import type { CaptureRequest } from "../../capture-request.js";
import { extraTrust } from "./certificates.js";
import { findBrowser } from "./find-browser.js";
import { type Gateway, startGateway } from "./gateway.js";
import { type GuardedTab, guardRequests } from "./request-guard.js";
import { type Scripts, shielded } from "./scripts.js";

/** A running browser whose every request is guarded. */
export interface Chromium {
  browser: Browser;
  /** Maps the id of a frame, or of a browser context, to its tab, for the request guard. */
  tabs: Map<string, GuardedTab>;
  gateway: Gateway | undefined;
  offline: boolean;
  scripts: Scripts;
  close(): Promise<void>;
}

/**
 * Chromium heeds only the last `--disable-features` flag, so this list repeats the entries of Playwright's that matter.
 */
const UNWANTED_FEATURES = [
  ...["AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"],
  // These features contact Google's servers or other devices.
  ...["AimEnabled", "AutofillServerCommunication", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
  ...["OptimizationHints", "PreconnectToSearch", "Translate"],
  // Even headless, each window would start a renderer for its address bar, at a second of CPU.
  ...["PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"],
  // A tab stays on one site, so it needs no spare renderer and no new compositor for each page.
  ...["RenderDocument", "SpareRendererForSitePerProcess"],
];
/** Here too only the last flag counts, and Playwright's gives a headless browser a mouse. */
const BLINK_SETTINGS = [
  ...["primaryHoverType=2", "availableHoverTypes=2", "primaryPointerType=4", "availablePointerTypes=4"],
  // This lets a screenshot show what is off the screen. The protocol's `captureBeyondViewport` does so by resizing the
  // window for each picture, on which the page is laid out again and every chart redraws.
  "mainFrameClipsContent=false",
];
const QUIET = [
  `--blink-settings=${BLINK_SETTINGS.join()}`,
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--disable-smooth-scrolling",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];
export const LOOPBACK_ONLY =
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.*, EXCLUDE ::1";
/** The browser runs other people's code, so it is given none of the host's keys and tokens. */
const PASSED_ON =
  /^(PATH|HOME|USER|TE?MP(DIR)?|LANG|LC_\w+|XDG_\w+|FONTCONFIG_\w+|LD_LIBRARY_PATH|CHROME_DEVEL_SANDBOX|SYSTEMROOT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM\S+)$/i;

/**
 * Loads Playwright with `require`, because `import()` would first scan megabytes of CommonJS for its exports. The
 * bundler, ncc, also leaves this form of call alone.
 */
function loadPlaywright(): typeof import("playwright-core") {
  return process.getBuiltinModule("node:module").createRequire(assetPath("index.js"))("playwright-core");
}

async function shippedScripts(): Promise<Scripts> {
  const read = (name: string): Promise<string> => readFile(assetPath(name), "utf8");
  return { page: await read("browser/page.js"), axe: await read("node_modules/axe-core/axe.min.js") };
}

function launchProblem(path: string, error: unknown, sandbox: boolean): ProblemError {
  const message = messageOf(error);
  const noSandbox = sandbox && /sandbox/i.test(message);
  return new ProblemError({
    problem: "The browser could not be started.",
    cause: noSandbox
      ? "Chromium has no sandbox here: it runs as root, or user namespaces are switched off."
      : `${path}: ${/error while loading.*/.exec(message)?.[0] ?? message.split("\n")[0]}`,
    fix: noSandbox
      ? "Run the service as an ordinary user, on a machine that allows user namespaces."
      : "Run `npx playwright install --with-deps chromium`, or set CHROME_BIN to a Chromium that works.",
  });
}

/** Starts Chromium with the request guard on, and with the gateway if its connections need one. */
export async function launch(
  { env, confinement, offline: asked }: Pick<CaptureRequest, "env" | "offline" | "confinement">,
  scripts?: Scripts,
): Promise<Chromium> {
  const executablePath = findBrowser(env);
  const offline = asked === true || /^(1|true)$/i.test(env.DESIGN_GATE_OFFLINE ?? "");
  const sandbox = confinement?.sandbox ?? false;
  const passedOn = Object.entries(env).filter(([name]) => PASSED_ON.test(name));
  const [proxyFor, trust] = [offline ? undefined : proxyChoice(env), await extraTrust(env)];
  const loaded = shielded(scripts ?? (await shippedScripts()));
  const { chromium } = loadPlaywright();
  const browser = await chromium
    .launch({
      executablePath,
      chromiumSandbox: sandbox,
      args: [...QUIET, ...(offline ? [LOOPBACK_ONLY] : []), ...(trust ? [trust.flag] : [])],
      env: Object.fromEntries(passedOn),
      // Playwright's handlers would cut short a host that has its own. Chromium ends with this process in any case.
      handleSIGINT: process.listenerCount("SIGINT") === 0,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
    .catch((error: unknown) => {
      throw launchProblem(executablePath, error, sandbox);
    });
  try {
    const tabs = await guardRequests(browser, offline);
    const rules = { allowedHosts: confinement?.allowedHosts, offline, proxyFor, trust };
    const gateway = (confinement ?? proxyFor ?? trust) && (await startGateway(rules));
    const close = (): Promise<void> => browser.close().finally(() => gateway?.close());
    return { browser, tabs, gateway, offline, scripts: loaded, close };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
