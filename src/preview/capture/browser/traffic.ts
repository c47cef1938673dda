import { EventEmitter, once } from "node:events";
import type { Page, Request, Response } from "playwright-core";
import { masked } from "../../credentials.js";
import type { PageFacts } from "../../probes/probe.js";

/** A request that takes longer than this is taken for a long poll or a stream, and is not waited for again. */
const SLOW_REQUEST_MS = 3000;
/** Requests of these types may stay open for as long as the page does, so a load never waits for them. */
const NEVER_ENDING = ["eventsource", "websocket", "media", "ping", "other"];
const MOST_ENTRIES = 50;
/** The folder's server sets this header on a 404 for a file that the site has, but that the server will not send. */
export const WITHHELD_HEADER = "design-gate-withheld";
export const WITHHELD_REASON = "a symbolic link that leaves the folder";

export interface Log extends Pick<PageFacts<unknown>, "uncaught" | "failed"> {
  console: string[];
  /** The hosts whose requests the guard refused. */
  refused: string[];
  /** The page asked another origin for data, and the request failed or was refused. */
  lacksData?: boolean;
  /** The response that the main frame shows. */
  document?: Response;
}

export interface Traffic {
  log: Log;
  /** Starts a new log. */
  reset(): void;
  isIdle(): boolean;
  /** Waits until no request is pending, or until the limit has passed. */
  idle(limitMs: number): Promise<void>;
}

const emptyLog = (): Log => ({ uncaught: [], failed: [], console: [], refused: [] });

/** Logs a page's errors and failed requests, and tracks pending requests so that a load can wait for them. */
export function watchTraffic(page: Page, secrets?: RegExp): Traffic {
  const pending = new Map<Request, number>();
  const endless = new Set<string>();
  const events = new EventEmitter();
  const pathOf = (request: Request): string => request.url().replace(/\?.*/, "");
  const add = <Entry>(list: Entry[], entry: Entry): void => {
    if (list.length < MOST_ENTRIES) list.push(entry);
  };
  const isOwn = (request: Request): boolean =>
    new URL(request.url()).origin === new URL(traffic.log.document?.url() ?? page.url()).origin;
  const fail = (request: Request, reason: string): void => {
    const url = request.url();
    if (request.isNavigationRequest() && request.resourceType() === "document" && url === traffic.log.document?.url())
      return;
    // The browser asks for a favicon whether or not the page has one, so that failure is not the page's fault.
    if (url.endsWith("/favicon.ico") || traffic.log.failed.some((failure) => failure.url === url)) return;
    // A withheld file is out of reach through no fault of the site's, as another origin's may be.
    const sameOrigin = isOwn(request) && reason !== WITHHELD_REASON;
    add(traffic.log.failed, { url, type: request.resourceType(), reason, sameOrigin });
  };
  const end = (request: Request): void => {
    pending.delete(request);
    events.emit("end");
  };

  page.on("request", (request) => {
    if (!NEVER_ENDING.includes(request.resourceType()) && !endless.has(pathOf(request)))
      pending.set(request, Date.now());
  });
  page.on("response", (response) => {
    const request = response.request();
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) traffic.log.document = response;
    else if (response.status() >= 400)
      fail(request, response.headers()[WITHHELD_HEADER] ? WITHHELD_REASON : `HTTP ${response.status()}`);
  });
  page.on("requestfinished", end);
  page.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText ?? "failed";
    const readsData = /^(xhr|fetch)$/.test(request.resourceType()) && request.method() === "GET";
    if (readsData && !isOwn(request) && !reason.includes("ERR_ABORTED")) traffic.log.lacksData = true;
    if (reason.includes("BLOCKED_BY_CLIENT")) add(traffic.log.refused, new URL(request.url()).hostname);
    else if (!reason.includes("ERR_ABORTED")) fail(request, reason);
    end(request);
  });
  page.on("pageerror", (error) =>
    add(traffic.log.uncaught, masked(`${error.name || "Error"}: ${error.message}`, secrets).slice(0, 300)),
  );
  page.on("console", (message) => {
    if (message.type() !== "error" || message.text().startsWith("Failed to load resource")) return;
    add(traffic.log.console, masked(message.text(), secrets).slice(0, 300));
  });

  const traffic: Traffic = {
    log: emptyLog(),
    reset() {
      traffic.log = emptyLog();
      pending.clear();
    },
    isIdle() {
      for (const [request, began] of pending) {
        if (Date.now() - began < SLOW_REQUEST_MS) return false;
        if (/^(xhr|fetch)$/.test(request.resourceType())) endless.add(pathOf(request));
        pending.delete(request);
      }
      return true;
    },
    async idle(limitMs) {
      const deadline = Date.now() + limitMs;
      while (!traffic.isIdle() && Date.now() < deadline) {
        await once(events, "end", { signal: AbortSignal.timeout(250) }).catch(() => {});
      }
    },
  };
  return traffic;
}
