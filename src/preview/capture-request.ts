import type { Config } from "../config/schema.js";
import type { Environment } from "../environment.js";
import type { Finding, Viewport } from "../findings/finding.js";
import { ProblemError } from "../problem.js";
import type { DesignTokens } from "../tokens/find.js";
import type { JourneySecret } from "./credentials.js";
import type { Classification } from "./evidence.js";
import type { JourneyFile } from "./journeys/journey.js";

export interface SiteLocation {
  /** An http(s) URL, or a built folder, which is served on loopback. */
  location: string;
  /** These headers go only to this site's own origin. Pass them only when the secret's owner named that origin. */
  headers?: Record<string, string>;
  /** The path of a Playwright storage state. Only the entries that belong to this site's origin are used. */
  storageState?: string;
}

/** What the capture has learnt from the entry page, so that a host can tell the user what to expect. */
export interface Detected {
  url: string;
  classification: Classification;
  routes: string[];
  /** This estimate covers the capture alone, without the personas. */
  expectedSeconds: number;
}

/** How a shared server restrains the browser: sandboxed, and kept away from private addresses. */
export interface Confinement {
  /** Host patterns, such as `*.corp.example`, that may be reached although their address is private. */
  allowedHosts: string[];
  /** This is false only where the machine cannot give Chromium a sandbox. */
  sandbox: boolean;
}

export interface Journeys {
  /** On a pull request, these are the default branch's. */
  files: JourneyFile[];
  /** The journeys that a pull request adds, or edits from the file that `replaces` names. */
  proposed?: (JourneyFile & { replaces?: string })[];
  secrets?: JourneySecret[];
  /** The patterns of the hosts that a journey may go to and write to, besides the site's own. */
  hosts?: string[];
}

export interface CaptureRequest {
  target: SiteLocation;
  baseline?: SiteLocation;
  /** The folder for the evidence. The capture creates it. */
  folder: string;
  /** The capture reads DESIGN_GATE_BROWSER, CHROME_BIN, PATH and DESIGN_GATE_OFFLINE from here. */
  env: Environment;
  settings: Pick<
    Config["preview"],
    "routes" | "deep" | "ignore" | "readySelector" | "hide" | "click" | "cookies" | "baselineWrites"
  >;
  journeys?: Journeys;
  /** Captures exactly these routes, up to 50, in place of the entry page and the configured or discovered routes. */
  routes?: string[];
  /** The default is desktop and mobile, with tablet added when `settings.deep` is set. */
  viewports?: Viewport[];
  /** The files that the pull request changes. The routes that they map to are preferred to other discovered routes. */
  changedPaths?: string[];
  /**
   * The findings of earlier rounds, with all their places. A rule's finding takes the id of that rule's open finding. A
   * dismissed finding covers only the elements that it had, so any other element comes back under a new id.
   */
  earlier?: { open: Finding[]; dismissed: Finding[] };
  /** The repository's design tokens. With a baseline, new values outside them are reported. */
  tokens?: DesignTokens;
  /** Refuses every host but loopback, as DESIGN_GATE_OFFLINE=1 does. */
  offline?: boolean;
  confinement?: Confinement;
  /** The time after which `signal` will abort. Discovery and states keep to a share of it. */
  capSeconds?: number;
  /** Stops the capture and keeps what is done. If no page is done, the capture throws a `ProblemError`. */
  signal?: AbortSignal;
  /** Is called once the entry page has loaded, before the slow work of capturing every page. */
  onDetected?: (detected: Detected) => void;
  onProgress?: (done: number, total: number) => void;
}

/**
 * Is thrown when the baseline, and not the preview, could not be opened. A caller that found the baseline by itself may
 * try another.
 */
export class BaselineError extends ProblemError {}
