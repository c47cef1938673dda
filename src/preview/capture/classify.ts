import { type AppType, appTypeSchema } from "../../findings/preview-review.js";
import type { Classification } from "../evidence.js";
import type { Signals } from "../page/features.js";

// Decides whether a site is a landing page, an app, a hybrid of the two or documentation, which in turn chooses the
// default panel of personas. Clues on the entry page score each type, and a page with hardly any counts as a hybrid.

const APP_ROUTE = /\/(app|dashboard|admin|settings|account|console|workspace|inbox)\b/i;
const DOCS_ROUTE = /\/(docs?|documentation|manual|guides?|reference|handbook|tutorials?)\b/i;
/** The best type must score at least this much, or the result is inconclusive. */
const PRESENT = 0.2;
/** A page with this many words in paragraphs is there to be read. */
const LONG_READ = 300;

type Clue = [holds: boolean, weight: number, name: string];

const round = (value: number): number => Math.round(value * 100) / 100;

function weigh(clues: Clue[]): { score: number; names: string[] } {
  const found = clues.filter(([holds]) => holds);
  const sum = found.reduce((total, [, weight]) => total + weight, 0);
  return { score: Math.min(1, sum), names: found.map(([, , name]) => name) };
}

/** Classifies a site by its entry page. `linked` holds the routes that the entry page links to. */
export function classify(signals: Signals, entry: string, linked: string[]): Classification {
  const marketing = weigh([
    [signals.hero, 0.3, "a large headline"],
    [signals.banner, 0.25, "a banner across the first screen"],
    [signals.mainAction, 0.3, "a main action in the first screen"],
    [signals.marketingSections > 0, Math.min(0.4, 0.15 * signals.marketingSections), "marketing sections"],
  ]);
  const docs = weigh([
    [signals.docsGenerator, 0.5, "a documentation generator"],
    [signals.docsTitle || DOCS_ROUTE.test(entry), 0.4, "a manual's title or address"],
    [signals.codeSamples > 0, Math.min(0.5, 0.35 * signals.codeSamples), "code samples"],
    [signals.readingAids, 0.25, "a table of contents or a next page"],
    [signals.proseWords >= LONG_READ, 0.2, "long prose"],
  ]);
  // Manuals have sidebars and tables too, so these speak for an app only as far as nothing speaks for a manual.
  const unlikeDocs = Math.max(0, 1 - 1.5 * docs.score);
  const app = weigh([
    [signals.sidebar, 0.4 * unlikeDocs, "a sidebar"],
    [signals.workSurfaces > 0, Math.min(0.3, 0.15 * signals.workSurfaces) * unlikeDocs, "tables, charts or toolbars"],
    [signals.signedIn, 0.4, "a way to sign out"],
    [signals.passwordField, 0.5, "a sign-in form"],
    [APP_ROUTE.test(entry), 0.4, "an app's address"],
    [signals.mostlyControls && !signals.banner, 0.5, "more controls than prose"],
  ]);
  const appEntrance = weigh([
    [signals.signInLink || signals.passwordField, 0.8, "a way to sign in"],
    [linked.some((route) => APP_ROUTE.test(route) && !DOCS_ROUTE.test(route)), 0.6, "links into an app"],
  ]);
  // Marketing alone makes a landing page. Marketing together with an app, or with a way into one, makes a hybrid. A
  // headline alone proves little, since any page may have one.
  const selling = signals.hero && marketing.names.length === 1 ? marketing.score / 2 : marketing.score;
  const appShare = Math.max(appEntrance.score, app.score);
  const scores: Record<AppType, number> = {
    LANDING: round(selling * (1 - appShare)),
    APP_UI: round(Math.min(1, app.score + (app.score > 0 ? appEntrance.score / 4 : 0)) * (1 - selling * 0.7)),
    HYBRID: round(selling * appShare),
    DOCS: round(docs.score * (1 - selling * 0.7)),
  };
  const types = appTypeSchema.options;
  const [best = "HYBRID"] = types.toSorted((a, b) => scores[b] - scores[a]);
  const inconclusive = scores[best] < PRESENT;
  // The constant stands for what the signals cannot see, so that one weak clue is never certainty.
  const total = types.reduce((sum, type) => sum + scores[type], 0.1);
  return {
    type: inconclusive ? "HYBRID" : best,
    confidence: round(inconclusive ? 1 / types.length : scores[best] / total),
    inconclusive,
    scores,
    signals: [marketing, docs, app, appEntrance].flatMap(({ names }) => names),
  };
}
