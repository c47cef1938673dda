import type { Config } from "../config/schema.js";
import type { Environment } from "../environment.js";
import type { Finding, Viewport } from "../findings/finding.js";
import { ProblemError } from "../problem.js";
import type { Classification } from "./evidence.js";

export interface SiteLocation {
  /** An http(s) URL, or a built folder, which is served on loopback. */
  location: string;
  /** Sent to this target's own origin only. Pass them only when whoever holds the secret named that origin. */
  headers?: Record<string, string>;
  /** The path of a Playwright storage state. Only what belongs to this target's origin is used. */
  storageState?: string;
}

export interface Detected {
  url: string;
  classification: Classification;
  routes: string[];
  /** For the capture alone. */
  expectedSeconds: number;
}

/** How a shared server restrains the browser: sandboxed, and kept away from private addresses. */
export interface Confinement {
  /** Host patterns, such as `*.corp.example`, that may be reached although their address is private. */
  allowedHosts: string[];
  /** False only where the machine cannot give Chromium a sandbox. */
  sandbox: boolean;
}

export interface CaptureRequest {
  target: SiteLocation;
  baseline?: SiteLocation;
  /** The evidence folder. It is created. */
  folder: string;
  /** Read for DESIGN_GATE_BROWSER, CHROME_BIN, PATH and DESIGN_GATE_OFFLINE. */
  env: Environment;
  settings: Pick<Config["preview"], "routes" | "deep" | "ignore" | "readySelector" | "hide" | "click" | "cookies">;
  /** Exactly these routes, up to 50, in place of the entry page and the configured or discovered ones. */
  routes?: string[];
  /** Unset: desktop and mobile, and tablet too when `settings.deep`. */
  viewports?: Viewport[];
  /** The pull request's files. Routes that they map to are preferred. */
  changedPaths?: string[];
  /**
   * Findings of earlier rounds, with all their places. An open one lends its id to its rule's finding. A dismissed one
   * keeps only the elements that it had, so any other element comes back under a new id.
   */
  earlier?: { open: Finding[]; dismissed: Finding[] };
  /** Refuse every host but loopback, as DESIGN_GATE_OFFLINE=1 does. */
  offline?: boolean;
  confinement?: Confinement;
  /** Stops the capture and keeps what is done. If no page is done, the capture throws a `ProblemError`. */
  signal?: AbortSignal;
  /** Called once the entry page has loaded, before the slow part. */
  onDetected?: (detected: Detected) => void;
  onProgress?: (done: number, total: number) => void;
}

/** The baseline, and not the target, could not be opened. A caller that found it by itself may try another. */
export class BaselineError extends ProblemError {}
