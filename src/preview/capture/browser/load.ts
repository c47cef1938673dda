import { setTimeout as pause } from "node:timers/promises";
import { messageOf, UsageError } from "../../../problem.js";
import type { CaptureRequest } from "../../capture-request.js";
import type { Outline } from "../../page/outline.js";
import { isAppShell } from "./app-shell.js";
import { withTimeout } from "./deadline.js";
import { looksEmpty } from "./reviewable.js";
import type { Tab } from "./tab.js";
import type { Log } from "./traffic.js";

const ANSWER_MS = 20_000;
const LOAD_EVENT_MS = 8000;
const QUIET_LIMIT_MS = 4000;
/** A page whose DOM keeps changing for this long, as with a ticker, is not waited for any further. */
const DOM_QUIET_LIMIT_MS = 1200;
/** How long to wait for an empty page to draw something. */
const CONTENT_MS = 4000;
/** How long to wait for a service worker that the page registered, since an app may get its data from one. */
const WORKER_MS = 3000;
/** How long to wait for the ready selector to appear. */
const READY_MS = 15_000;
/** The page is scrolled this many pixels down, so that lazy content loads. */
const SCROLL_DEPTH = 8000;

export type LoadSettings = Pick<CaptureRequest["settings"], "readySelector" | "hide" | "click" | "ignore">;

export interface Loaded {
  status: number;
  contentType: string;
  /** The host sent an app's shell with status 404, so what the app drew decides whether this is a page. */
  shell: boolean;
  outline: Outline;
  /** While it loaded, the page tried to leave for another site, and was kept from it. */
  triedToLeave: boolean;
  log: Log;
  gaps: string[];
  notes: string[];
}

/** Runs `work`, and runs it again on the new page if the page redirects itself in the meantime. */
async function acrossRedirects<Result>(tab: Tab, work: () => Promise<Result>): Promise<Result> {
  for (let redirects = 0; ; redirects++) {
    try {
      return await work();
    } catch (error) {
      if (!/context|navigated|designGate is not/i.test(messageOf(error)) || tab.page.isClosed()) throw error;
      if (redirects === 5) throw new Error("net::ERR_TOO_MANY_REDIRECTS");
      await tab.page.waitForLoadState("domcontentloaded");
    }
  }
}

/** Waits until both the network and the DOM are quiet. It returns false early for a page that never stops changing. */
export async function waitUntilQuiet(tab: Tab): Promise<boolean> {
  const deadline = Date.now() + QUIET_LIMIT_MS;
  let quiet: boolean;
  do {
    await tab.traffic.idle(deadline - Date.now());
    quiet = await acrossRedirects(tab, () => tab.step("becomeQuiet", DOM_QUIET_LIMIT_MS));
  } while (quiet && !tab.traffic.isIdle() && Date.now() < deadline);
  return quiet && tab.traffic.isIdle();
}

/** Polls until the condition holds. Returns false if the limit passes first. */
async function eventually(tab: Tab, limitMs: number, holds: () => Promise<boolean>): Promise<boolean> {
  const deadline = Date.now() + Math.min(limitMs, tab.stepMs);
  for (let waited = false; ; waited = true) {
    if (await acrossRedirects(tab, holds)) {
      if (waited) await waitUntilQuiet(tab);
      return true;
    }
    if (Date.now() > deadline) return false;
    await pause(100);
  }
}

/** Undoes what the last page stored, so that a route looks the same whichever routes the tab loaded before it. */
async function resetStorage({ page, step, access }: Tab): Promise<void> {
  if (!page.url().startsWith("http")) return;
  const seed = access.state.origins.find(({ origin }) => origin === new URL(page.url()).origin);
  await step("forget", seed?.localStorage ?? []).catch(() => {});
  const cookies = await page.context().cookies();
  // HTTP-only cookies stay, because the server set them and may have replaced the session that was given.
  const own = cookies.filter((cookie) => cookie.httpOnly);
  if (own.length === cookies.length && access.state.cookies.length === 0) return;
  await page.context().clearCookies();
  await page.context().addCookies([...access.state.cookies, ...own]);
}

async function navigate(tab: Tab, url: string): Promise<void> {
  const { page, guard, traffic } = tab;
  traffic.reset();
  await resetStorage(tab);
  const options = { waitUntil: "commit", timeout: Math.min(ANSWER_MS, tab.stepMs) } as const;
  // A browser does not reload when only the fragment changes, so such a load goes by way of a blank page.
  const onlyHashDiffers = url.includes("#") && url.split("#")[0] === page.url().split("#")[0];
  if (onlyHashDiffers) await page.goto("about:blank", options);
  Object.assign(guard, { phase: "loading", blockedNavigation: undefined });
  traffic.reset();
  try {
    await page.goto(url, options).catch((error: unknown) => {
      // The last page's script may have set off a redirect that arrives in the middle of this load.
      if (!messageOf(error).includes("interrupted by another navigation")) throw error;
      return page.goto(url, options);
    });
  } catch (error) {
    // Chromium's error page follows the failure, and would cut the tab's next load short.
    const showsError = /net::(?!ERR_ABORTED)/.test(messageOf(error));
    if (showsError) await page.waitForURL(/^chrome-error:/, { timeout: 2000 }).catch(() => {});
    throw error;
  }
}

/** Throws a `UsageError` if a selector in the settings is not valid CSS. The page's own parser decides. */
async function checkSelectors(tab: Tab, settings: LoadSettings): Promise<void> {
  const ignored = settings.ignore.map(({ selector }) => selector);
  const given = [settings.readySelector, ...settings.hide, ...settings.click, ...ignored].filter(
    (each) => each !== undefined,
  );
  const [invalid] = given.length > 0 ? await acrossRedirects(tab, () => tab.step("invalidSelectors", given)) : [];
  if (invalid === undefined) return;
  throw new UsageError({
    problem: "The preview settings cannot be used.",
    cause: `${invalid} is not a CSS selector.`,
    fix: "Correct it under preview.ready-selector, preview.hide, preview.click or preview.ignore.",
  });
}

/**
 * Loads a URL, waits until the page has drawn itself, and clears away banners. It then seals the page, which can no
 * longer navigate or send a request that changes data.
 */
export async function load(tab: Tab, url: string, settings: LoadSettings): Promise<Loaded> {
  const { page, guard, traffic, step } = tab;
  const [gaps, notes]: [string[], string[]] = [[], []];
  const answer = (): Pick<Loaded, "status" | "contentType"> => ({
    status: traffic.log.document?.status() ?? 200,
    contentType: traffic.log.document?.headers()["content-type"] ?? "text/html",
  });
  await navigate(tab, url);
  if (!/html/i.test(answer().contentType)) throw new Error("not HTML");
  await page.waitForLoadState("domcontentloaded");
  await page.waitForLoadState("load", { timeout: Math.min(LOAD_EVENT_MS, tab.stepMs) }).catch(() => {
    gaps.push("some of its files were still loading when it was captured");
  });
  let settled = await waitUntilQuiet(tab);
  if (await acrossRedirects(tab, () => step("workerStarted", WORKER_MS))) settled = await waitUntilQuiet(tab);
  if (!settled) notes.push("it did not stop changing or fetching, so it was read while still at work");
  await checkSelectors(tab, settings);
  const served = answer().status === 404 && traffic.log.document?.text();
  const shell = served ? isAppShell(404, await withTimeout(tab.stepMs, served).catch(() => "")) : false;

  let outline = await acrossRedirects(tab, () => step("outline"));
  const { readySelector } = settings;
  if ((shell || answer().status < 400) && !guard.blockedNavigation) {
    if (readySelector && !(await eventually(tab, READY_MS, () => step("isShown", readySelector)))) {
      gaps.push(`${readySelector} (preview.ready-selector) never appeared`);
    }
    const waits = looksEmpty(outline);
    if (waits) await eventually(tab, CONTENT_MS, async () => !looksEmpty(await step("outline")));
    if (waits || readySelector) outline = await step("outline");
  }
  const triedToLeave = guard.blockedNavigation !== undefined;
  // Layout shifts are recorded here, so that those caused by the clicks and hiding below are not blamed on the page.
  await step("recordShifts");

  guard.phase = "preparing";
  if (settings.click.length > 0) await step("seal", { writes: true });
  for (const selector of settings.click) {
    if (await acrossRedirects(tab, () => step("click", selector))) await waitUntilQuiet(tab);
  }
  await step("seal", { writes: true, navigation: true });
  const banners = await step("hide", settings.hide);
  if (banners.length > 0) notes.push(`a consent vendor's banner was hidden (${banners.join(", ")})`);
  if (await step("revealLazy", SCROLL_DEPTH)) await waitUntilQuiet(tab);
  guard.phase = "sealed";
  const { uncaught, failed, console, refused, lacksData } = traffic.log;
  return {
    ...answer(),
    shell,
    outline,
    triedToLeave,
    log: structuredClone({ uncaught, failed, console, refused, lacksData }),
    gaps,
    notes,
  };
}
