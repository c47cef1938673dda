import type { Box } from "../findings/box.js";
import type { Finding, FixedFinding, Viewport } from "../findings/finding.js";
import type { AppType, Change, Coverage, JourneyResult, ScreenState } from "../findings/preview-review.js";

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

/** A picture of the page after the browser has hovered, focused, opened or filled in something. */
export interface Interaction extends Tile {
  kind: "hover" | "focus" | "menu" | "form";
  selector: string;
  /** A caption for the picture, such as "The main action, hovered". */
  description: string;
}

export interface PageElement {
  /** A CSS selector, in which ` >>> ` steps into a shadow root. */
  selector: string;
  /** Names the element across builds; see `PageLocation.element`. */
  element: string;
  /** The element's ARIA role, or its tag if it has no role. */
  role: string;
  text: string;
  box: Box;
}

/** The evidence on one screen, which is a route at one viewport, either at rest or in one state. */
export interface PageEvidence {
  route: string;
  viewport: Viewport;
  /** A page at rest has no state, and comes before its states in every list. */
  state?: ScreenState;
  url: string;
  title: string;
  /** The size of the whole page. The tiles may cover less than this. */
  size: { width: number; height: number };
  /** The screenshots run from the top of the page down, and the first shows the first screen. */
  tiles: Tile[];
  interactions: Interaction[];
  /** Visible landmarks, headings, controls, images and text, in document order and bounded in number. */
  elements: PageElement[];
  /** The accessibility tree as text. It is taken once for a route, so its viewports share the file. */
  treePath?: string;
  consoleErrors: string[];
  failedRequests: string[];
  /** The tiles of the same page on the baseline, and the regions of the preview's page that differ from it. */
  before?: { tiles: Tile[]; changed: Box[] };
}

/**
 * A change with its pictures. Unless the screen was removed, `Evidence.pages` has a page with the same route, viewport
 * and state.
 */
export interface ChangedScreen extends Omit<Change, "moreRoutes" | "picture"> {
  /** The baseline's screenshots. An added screen has none. */
  before: Tile[];
  /** The preview's screenshots. A removed screen has none. */
  after: Tile[];
  /** The regions that differ, on each build's own page. Content that was only pushed down is not among them. */
  regions: { before: Box[]; after: Box[] };
}

export interface RouteEvidence {
  /** A path under the site's base path, with any `#/` part. */
  route: string;
  /** This hash stays the same while the route reads and looks the same at every viewport, whichever host serves it. */
  fingerprint: string;
  /** How the route compares with the baseline, if there is one. `added` means that the baseline has no such route. */
  change?: "unchanged" | "changed" | "added";
}

export interface Classification {
  type: AppType;
  /** How sure the classification is, from 0 to 1. */
  confidence: number;
  /** When this is true the signals did not decide, so `type` is HYBRID and the scores should be shown. */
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
  /** These count elements, not findings. */
  counts: { new: number; existing: number; fixed: number };
  /** There is one entry for each rule that has fewer places than on the baseline. */
  fixed: FixedFinding[];
  /** There is one entry for each distinct change, the largest first. It is empty when the builds look the same. */
  changes: ChangedScreen[];
  coverage: Coverage;
}

/** Everything that a capture gathered. manifest.json holds all of it except `folder`. */
export interface Evidence {
  /** The absolute path of the evidence folder. */
  folder: string;
  /** The entry page's URL, or the folder that was served. */
  url: string;
  classification: Classification;
  /** The routes that were captured or compared, with the entry page first. */
  routes: RouteEvidence[];
  /** The screens that were measured and photographed. With a baseline, a screen that did not change may have none. */
  pages: PageEvidence[];
  computed: ComputedStyles;
  /** Every file in the evidence folder. A persona may cite only these. */
  files: string[];
  /**
   * There is one finding for each rule, worst first, with `blocking` false and the severity's weight as `impact`. With
   * a baseline a rule may have two: one for its new places, and one marked `existing` for its old places.
   */
  findings: Finding[];
  baseline?: Comparison;
  journeys?: JourneyResult[];
  /** Each sentence names something that could not be captured or measured. */
  gaps: string[];
  /** Each sentence names something that was sampled or silenced. */
  notes: string[];
  /** How many places `preview.ignore` silenced. */
  ignored: number;
  /** A page or a check that should have been measured was not, so finding nothing proves nothing. `gaps` says which. */
  partial: boolean;
  /** The browser was signed in for some page, so no screenshot may be stored in the repository. */
  signedIn?: boolean;
  /** The signal stopped the capture, so the evidence holds only what was done by then. */
  aborted: boolean;
}
