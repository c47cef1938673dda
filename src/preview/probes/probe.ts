// A probe is a check of a page that code measures, with no model. There are three kinds: a `PageProbe` reads one page,
// a `SiteProbe` compares all pages, and a `DrivenProbe` acts on a page and watches what happens.

import type { CDPSession, Page } from "playwright-core";
import type { Box } from "../../findings/box.js";
import type { Severity, Viewport } from "../../findings/finding.js";
import type { AppType } from "../../findings/preview-review.js";
import type { Dom, PageNode, Place } from "../page/dom.js";
import type { Attempt } from "../page/seal.js";
import type * as pageFunctions from "./driven/page-functions.js";

/** One way to break a rule. A rule's finding takes its words and its severity from the faults that were hit. */
export interface Fault {
  severity: Severity;
  /** A fault that is true but seldom in anyone's way. It ranks below the others of its severity. */
  minor?: boolean;
  /** The title must be under 80 characters, and name no count or element. */
  title: string;
  why: string;
  fix: string;
  /** The number of a WCAG success criterion, such as "1.4.10". */
  wcag?: string;
  /** The ids of axe's rules for the same fault. Where both hit one element, only the probe reports it. */
  sameAsAxe?: string[];
}

export interface Probe<Kind extends string = string> {
  /** The public rule id. Two probes may share one, and then share its finding. */
  rule: string;
  /** The id of the persona under whose name the findings are reported. */
  owner: string;
  /** A probe that does not depend on the viewport says `once`, and runs at the first viewport only. */
  viewports: "once" | Viewport[];
  faults: Record<Kind, Fault>;
}

/** One occurrence of a fault, at one element. */
export interface Hit<Kind extends string = string, At = Place> {
  fault: Kind;
  at: At;
  /** A sentence on what was measured at this element, with its numbers. */
  detail: string;
}

/** A probe that runs in the page, reads the shared snapshot of the DOM, and changes nothing. */
export interface PageProbe<Kind extends string = string> extends Probe<Kind> {
  find(dom: Dom): Hit<Kind, PageNode>[];
}

/** What a site probe knows about one page. `data` is what its `collect` returned there. */
export interface PageFacts<Data> {
  route: string;
  viewport: Viewport;
  url: string;
  data: Data;
  /** The messages of uncaught errors, up to the moment that the page had settled. */
  uncaught: string[];
  /**
   * The requests that failed, without those that Design Gate itself refused. `type` is the browser's resource type,
   * such as image, stylesheet, script, font or fetch.
   */
  failed: { url: string; type: string; reason: string; sameOrigin: boolean }[];
  /** The hosts of the requests that Design Gate refused. */
  refused: string[];
}

export interface Site {
  appType: AppType;
  /**
   * Returns the status that a same-origin URL ends at. Each URL is requested once, however often this is called. The
   * result is undefined for another origin, for a link that may act (log out, delete), and if no answer comes in time.
   */
  status(url: string): Promise<number | undefined>;
  note(text: string): void;
}

/**
 * A probe for faults that no single page shows. `collect` runs in each page and returns JSON, and `conclude` runs once,
 * in Node.
 */
export interface SiteProbe<Kind extends string = string, Data = unknown> extends Probe<Kind> {
  collect(dom: Dom): Data;
  conclude(pages: PageFacts<Data>[], site: Site): Promise<(Hit<Kind> & { route: string; viewport: Viewport })[]>;
}

/**
 * Calls a function in the page from Node, by its name. The function gets the snapshot as its first argument. The other
 * arguments and the result must be JSON.
 */
export type Caller<Functions> = <Name extends keyof Functions & string>(
  name: Name,
  ...args: Functions[Name] extends (dom: Dom, ...args: infer Args) => unknown ? Args : never
) => Promise<Functions[Name] extends (...args: never[]) => infer Result ? Awaited<Result> : never>;

/**
 * A driven probe's access to a loaded page. The page is sealed: it cannot navigate, open a window or send a request
 * that changes data.
 */
export interface Session {
  page: Page;
  cdp: CDPSession;
  route: string;
  viewport: Viewport;
  appType: AppType;
  /** Runs an export of driven/page-functions.ts in the page. */
  call: Caller<typeof pageFunctions>;
  /** Returns what the page tried to do since this was last called, or since the page was last put back to rest. */
  attempts(): Promise<Attempt[]>;
  /** Lets the page finish reacting, without sleeping. See `react` in page/quiet.ts. */
  settle(): Promise<void>;
  /** Takes a PNG of a part of the page that is on the screen. Each costs a frame or two, so take few. */
  picture(box: Box): Promise<Buffer>;
  /** Loads the page again, which is slow. Every `Place` stays valid. */
  reload(): Promise<void>;
  /** Does work that several probes need, such as trying the controls, only once for this route and viewport. */
  once<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /** Adds a remark to the report about what was sampled or left out. */
  note(text: string): void;
}

/**
 * A probe that drives the page from Node. By default it starts at the top of the page, with nothing focused or hovered.
 */
export interface DrivenProbe<Kind extends string = string> extends Probe<Kind> {
  /**
   * True if the probe does not mind the focus and scrolling that the last probe left, which saves the frames that undo
   * them.
   */
  startsAnywhere?: boolean;
  /**
   * The work that the probe passes to `Session.once`, if that is all that it does to the page. When another probe has
   * done that work already, this probe runs without a reload.
   */
  reads?: (session: Session) => Promise<unknown>;
  /**
   * If `changed` is true, the page is reloaded before the next probe. Focus, hover and scrolling are undone without a
   * reload.
   */
  run(session: Session): Promise<{ hits: Hit<Kind>[]; changed: boolean }>;
}

export function runsAt(probe: Probe, viewport: Viewport, isFirstViewport: boolean): boolean {
  return probe.viewports === "once" ? isFirstViewport : probe.viewports.includes(viewport);
}
