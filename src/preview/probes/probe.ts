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
  /** Under 80 characters, with no count or element in it. */
  title: string;
  why: string;
  fix: string;
  /** A success criterion's number, such as "1.4.10". */
  wcag?: string;
  /** Ids of axe's rules for the same fault. Where both hit one element, only the probe reports it. */
  sameAsAxe?: string[];
}

export interface Probe<Kind extends string = string> {
  /** The public rule id. Two probes may share one, and then share its finding. */
  rule: string;
  /** The id of the persona whose findings these are. */
  owner: string;
  /** `once` is for what does not depend on the viewport: it runs at the first one only. */
  viewports: "once" | Viewport[];
  faults: Record<Kind, Fault>;
}

export interface Hit<Kind extends string = string, At = Place> {
  fault: Kind;
  at: At;
  /** What was measured here, with its numbers. */
  detail: string;
}

/** Runs in the page, reads the shared pass over the DOM, and changes nothing. */
export interface PageProbe<Kind extends string = string> extends Probe<Kind> {
  find(dom: Dom): Hit<Kind, PageNode>[];
}

export interface PageFacts<Data> {
  route: string;
  viewport: Viewport;
  url: string;
  data: Data;
  /** The messages of uncaught errors, up to the moment that the page had settled. */
  uncaught: string[];
  /** `type` is the browser's: image, stylesheet, script, font, fetch... What Design Gate itself refused is left out. */
  failed: { url: string; type: string; reason: string; sameOrigin: boolean }[];
  /** The hosts of the requests that Design Gate refused. */
  refused: string[];
}

export interface Site {
  appType: AppType;
  /**
   * The status that a same-origin URL ends at, asked once however often this is called. Undefined where it is not
   * asked or not known: another origin, a link that may act (log out, delete), no answer in time.
   */
  status(url: string): Promise<number | undefined>;
  note(text: string): void;
}

/** For what no single page shows. `collect` runs in each page and returns JSON; `conclude` runs once, in Node. */
export interface SiteProbe<Kind extends string = string, Data = unknown> extends Probe<Kind> {
  collect(dom: Dom): Data;
  conclude(pages: PageFacts<Data>[], site: Site): Promise<(Hit<Kind> & { route: string; viewport: Viewport })[]>;
}

/** Calls by name, from Node, functions that run in the page and take the pass first. All that crosses is JSON. */
export type Caller<Functions> = <Name extends keyof Functions & string>(
  name: Name,
  ...args: Functions[Name] extends (dom: Dom, ...args: infer Args) => unknown ? Args : never
) => Promise<Functions[Name] extends (...args: never[]) => infer Result ? Awaited<Result> : never>;

/** A loaded, sealed page: it cannot navigate, open a window or send a request that changes data. */
export interface Session {
  page: Page;
  cdp: CDPSession;
  route: string;
  viewport: Viewport;
  appType: AppType;
  /** Runs an export of probes/page-functions.ts. */
  call: Caller<typeof pageFunctions>;
  /** What the page tried to do since this was last called, or since this probe began. */
  attempts(): Promise<Attempt[]>;
  /** Lets the page finish reacting, without sleeping: see `react` in page/settle.ts. */
  settle(): Promise<void>;
  /** A PNG of a part of the page that is on the screen now. It costs a frame or two, so take few. */
  picture(box: Box): Promise<Buffer>;
  /** Loads the page afresh, which is slow. Places stay valid. */
  reload(): Promise<void>;
  /** Does work that several probes need, such as a walk with Tab, once for this route and viewport. */
  once<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /** Tells the reader what was sampled or left out. */
  note(text: string): void;
}

/** Drives the page from Node. It starts at the top, with nothing focused or hovered. */
export interface DrivenProbe<Kind extends string = string> extends Probe<Kind> {
  /** It minds neither the focus nor the scrolling that the last probe left, and so saves the frames that undo them. */
  startsAnywhere?: boolean;
  /** Work that it gives to `once`, if that is all it does to the page. Once that is done, it costs no reload. */
  reads?: (session: Session) => Promise<unknown>;
  /** `changed` has the page reloaded before the next probe. Focus, hover and scrolling are undone without it. */
  run(session: Session): Promise<{ hits: Hit<Kind>[]; changed: boolean }>;
}

export function runsAt(probe: Probe, viewport: Viewport, isFirstViewport: boolean): boolean {
  return probe.viewports === "once" ? isFirstViewport : probe.viewports.includes(viewport);
}
