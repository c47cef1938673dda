import type { Box } from "../findings/box.js";
import type { Finding, FixedFinding, Viewport } from "../findings/finding.js";
import type { AppType } from "../findings/preview-review.js";

// Every `path` here names a file inside the evidence folder, with forward slashes. Every picture is a JPEG with one
// pixel per CSS pixel and no side over 2000. All text that came from the page is untrusted.

export const VIEWPORTS: Record<Viewport, { width: number; height: number; touch: boolean }> = {
  desktop: { width: 1440, height: 900, touch: false },
  mobile: { width: 390, height: 844, touch: true },
  tablet: { width: 768, height: 1024, touch: true },
};

/** A picture of the part of the page that `box` names. */
export interface Tile {
  path: string;
  box: Box;
}

export interface Interaction extends Tile {
  kind: "hover" | "focus" | "menu" | "form";
  selector: string;
  /** Such as "The main action, hovered". */
  description: string;
}

export interface PageElement {
  /** CSS, where ` >>> ` steps into a shadow root. */
  selector: string;
  /** Names the element across builds; see `PageLocation.element`. */
  element: string;
  /** Its ARIA role, or else its tag. */
  role: string;
  text: string;
  box: Box;
}

/** One route at one viewport. */
export interface PageEvidence {
  route: string;
  viewport: Viewport;
  url: string;
  title: string;
  /** Of the whole page, which the tiles may not cover. */
  size: { width: number; height: number };
  /** From the top down. The first is the first screen. */
  tiles: Tile[];
  interactions: Interaction[];
  /** Visible landmarks, headings, controls, images and text, in document order and bounded in number. */
  elements: PageElement[];
  /** The accessibility tree as text. It is taken once for a route, so its viewports share the file. */
  treePath?: string;
  consoleErrors: string[];
  failedRequests: string[];
  /** The same page on the baseline, and the regions of this one that differ from it. */
  before?: { tiles: Tile[]; changed: Box[] };
}

export interface RouteEvidence {
  /** A path under the site's base path, with any `#/` part. */
  route: string;
  /** The same while the route reads and looks the same at every viewport, whichever host serves it. */
  fingerprint: string;
  /** Against the baseline, if there is one. `added` means that the baseline has no such route. */
  change?: "unchanged" | "changed" | "added";
}

export interface Classification {
  type: AppType;
  /** From 0 to 1. */
  confidence: number;
  /** The signals did not decide, so `type` is HYBRID and the scores should be shown. */
  inconclusive: boolean;
  scores: Record<AppType, number>;
  signals: string[];
}

/** What computed.json holds. Lists run from the most used down, and are bounded. */
export interface ComputedStyles {
  customProperties: Record<string, string>;
  fonts: string[];
  fontSizes: string[];
  palette: string[];
  breakpoints: string[];
  motionDurations: string[];
}

export interface Comparison {
  /** The baseline's URL or folder. */
  name: string;
  /** Counted element by element. */
  counts: { new: number; existing: number; fixed: number };
  /** One for each rule that has fewer places than on the baseline. */
  fixed: FixedFinding[];
}

/** What manifest.json holds, `folder` aside. */
export interface Evidence {
  /** Absolute. */
  folder: string;
  /** The entry page's URL, or the folder that was served. */
  url: string;
  classification: Classification;
  /** Those that were captured, the entry page first. */
  routes: RouteEvidence[];
  pages: PageEvidence[];
  computed: ComputedStyles;
  /** Every file of the folder. */
  files: string[];
  /**
   * One for each rule, worst first, with `blocking` false and the severity's weight as `impact`. With a baseline a
   * rule may have two: its new places, and its old ones marked `existing`.
   */
  findings: Finding[];
  baseline?: Comparison;
  /** What could not be captured or measured, a sentence each. */
  gaps: string[];
  /** What was sampled or silenced, a sentence each. */
  notes: string[];
  /** How many places `preview.ignore` silenced. */
  ignored: number;
  /** A page or a check that should have been measured was not, so finding nothing proves nothing. `gaps` says which. */
  partial: boolean;
  /** The signal stopped the capture, and this is what was done by then. */
  aborted: boolean;
}
