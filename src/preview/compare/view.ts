import type { Reading } from "../page/screen/reading.js";
import type { Attempt } from "../page/seal.js";

/** How a page answered one action. */
export interface Answer {
  /** Something other than the control itself looks or reads differently. */
  showed: boolean;
  /** The control itself changed, or some text showed for a moment, or the page scrolled. */
  stirred: boolean;
  /** The browser refused to send the form, and showed a message of its own. */
  refusedByBrowser: boolean;
  attempts: Attempt[];
}

/** What one build showed on one screen. */
export interface View {
  reading: Reading;
  /** The page's own uncaught errors, since it loaded or since the last step began. */
  uncaught: string[];
  /** The exceptions that it only logged, as a framework does when an error boundary catches one. */
  logged: string[];
  /** The names of the site's own style sheets that failed to load. */
  failedStyles: string[];
  /** Why the page is not fit to review, if it is empty or an error page. */
  failure?: string;
  /** The last step, if the screen is a state that a control leads to. */
  last?: { control: string; sentEmpty: boolean; prior: Reading; answer: Answer };
}
