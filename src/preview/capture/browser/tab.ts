import type { BrowserContextOptions, CDPSession, Page } from "playwright-core";
import type { Viewport } from "../../../findings/finding.js";
import { VIEWPORTS } from "../../evidence.js";
import type { Setting } from "../../page/dom.js";
import type * as steps from "../../page/steps.js";
import type { Caller, Session } from "../../probes/probe.js";
import type * as captureFunctions from "../functions.page.js";
import { conceal } from "./conceal.js";
import { withTimeout } from "./deadline.js";
import type { Chromium } from "./launch.js";
import type { GuardedTab } from "./request-guard.js";
import { type Traffic, watchTraffic } from "./traffic.js";

export type StorageState = Exclude<BrowserContextOptions["storageState"], string | undefined>;

/** The credentials and stored state that a tab has on one site, and the addresses that it may navigate to. */
export interface Access extends Pick<GuardedTab, "credentials" | "mayVisit"> {
  state: StorageState;
  /** Matches the values that must not be seen in a picture or in anything read from the page. */
  secrets?: RegExp;
}

/** How long one step, such as a load, may take before its page counts as hung. */
const STEP_MS = 30_000;

type Steps = typeof steps & { readPage(setting: Setting): void };

/** A page in a context of its own. It serves route after route, since a warm renderer loads much faster. */
export interface Tab {
  chromium: Chromium;
  page: Page;
  cdp: CDPSession;
  viewport: Viewport;
  access: Access;
  guard: GuardedTab;
  traffic: Traffic;
  stepMs: number;
  /** Notes from the page's functions on what they sampled. Whoever reads the notes empties the list. */
  notes: string[];
  /** Calls a function of page/steps.ts in the page. These work before the DOM has been read. */
  step<Name extends keyof Steps>(
    name: Name,
    ...args: Parameters<Steps[Name]>
  ): Promise<Awaited<ReturnType<Steps[Name]>>>;
  /** Calls a function of functions.page.ts in the page. The `readPage` step must have run first. */
  call: Caller<typeof captureFunctions>;
  callProbe: Session["call"];
  loadAxe(): Promise<void>;
  close(): Promise<void>;
}

function userAgent(version: string, viewport: Viewport): string {
  // The default user agent says "HeadlessChrome", which some sites answer with a different page.
  const platform = viewport === "desktop" ? "X11; Linux x86_64" : "Linux; Android 10; K";
  const form = viewport === "mobile" ? "Mobile " : "";
  return `Mozilla/5.0 (${platform}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} ${form}Safari/537.36 DesignGate`;
}

export async function openTab(chromium: Chromium, viewport: Viewport, access: Access, stepMs = STEP_MS): Promise<Tab> {
  const { width, height, touch } = VIEWPORTS[viewport];
  const context = await chromium.browser.newContext({
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    userAgent: userAgent(chromium.browser.version(), viewport),
    locale: "en-US",
    timezoneId: "UTC",
    acceptDownloads: false,
    storageState: access.state,
    proxy: chromium.gateway && { server: chromium.gateway.server, bypass: "<-loopback>" },
  });
  context.setDefaultTimeout(stepMs);
  await context.addInitScript({ content: chromium.scripts.page });
  const page = await context.newPage();
  page.on("popup", (popup) => popup.close().catch(() => {}));
  // While a listener exists, Playwright keeps the file dialog from opening.
  page.on("filechooser", () => {});
  page.on("dialog", (dialog) =>
    (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => {}),
  );
  const crashed = new Promise<never>((_, reject) => page.on("crash", () => reject(new Error("the page crashed"))));
  crashed.catch(() => {});

  const cdp = await context.newCDPSession(page);
  const [{ frameTree }, { targetInfo }] = await Promise.all([
    cdp.send("Page.getFrameTree"),
    cdp.send("Target.getTargetInfo"),
    cdp.send("Page.enable"),
  ]);
  const { credentials } = access;
  const mayVisit = (url: URL): boolean => access.mayVisit(url);
  const guard: GuardedTab = { mainFrame: frameTree.frame.id, phase: "loading", credentials, mayVisit };
  chromium.tabs.set(guard.mainFrame, guard);
  if (targetInfo.browserContextId) chromium.tabs.set(targetInfo.browserContextId, guard);
  cdp.on("Page.frameAttached", ({ frameId }) => chromium.tabs.set(frameId, guard));

  async function evaluate(expression: string, limitMs = stepMs): Promise<string> {
    const asked = cdp.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    const { result, exceptionDetails } = await withTimeout(limitMs, Promise.race([asked, crashed]));
    if (exceptionDetails)
      throw new Error(exceptionDetails.exception?.description?.split("\n")[0] ?? exceptionDetails.text);
    return result.value;
  }
  const notes: string[] = [];
  const caller =
    (group: string) =>
    async (name: string, ...args: unknown[]): Promise<never> => {
      // On a page of tens of thousands of elements, axe is slow without having hung.
      const limitMs = name === "runAxe" ? 4 * stepMs : stepMs;
      if (name === "readPage") await conceal({ access, cdp, guard, stepMs });
      const answer = JSON.parse(await evaluate(`designGate(...${JSON.stringify([group, name, args])})`, limitMs));
      notes.push(...answer.notes);
      return answer.value as never;
    };

  return {
    chromium,
    page,
    cdp,
    viewport,
    access,
    guard,
    traffic: watchTraffic(page, access.secrets),
    stepMs,
    notes,
    step: caller("step"),
    call: caller("capture"),
    callProbe: caller("probe"),
    loadAxe: async () => void (await evaluate(`designGate("step", "startAxe", [${chromium.scripts.axe}])`)),
    close: () => context.close().catch(() => {}),
  };
}
