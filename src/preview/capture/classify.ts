import type { Classification } from "../evidence.js";
import type { Signals } from "../page/features.js";

// Decides whether a site is a landing page, an app or a hybrid of the two, which in turn chooses the default panel of
// personas. Clues on the entry page score each type, and a weak or close result counts as a hybrid.

const APP_ROUTE = /\/(app|dashboard|admin|settings|account|console|workspace|inbox)\b/i;
/** The best type must score at least this much, or the result is inconclusive. */
const PRESENT = 0.35;

const round = (value: number): number => Math.round(value * 100) / 100;

/** Classifies a site by its entry page. `linked` holds the routes that the entry page links to. */
export function classify(signals: Signals, entry: string, linked: string[]): Classification {
  const weigh = (clues: [boolean, number, string][]): { score: number; names: string[] } => {
    const found = clues.filter(([holds]) => holds);
    return {
      score: Math.min(
        1,
        found.reduce((sum, [, weight]) => sum + weight, 0),
      ),
      names: found.map(([, , name]) => name),
    };
  };
  const marketing = weigh([
    [signals.hero, 0.3, "a hero heading"],
    [signals.mainAction, 0.3, "a main action in the first screen"],
    [signals.marketingSections > 0, Math.min(0.4, 0.2 * signals.marketingSections), "marketing sections"],
  ]);
  const app = weigh([
    [signals.sidebar, 0.4, "a sidebar"],
    [signals.signedIn, 0.4, "a way to sign out"],
    [signals.passwordField, 0.5, "a sign-in form"],
    [APP_ROUTE.test(entry), 0.4, "an app's address"],
    [signals.workSurfaces > 0, Math.min(0.3, 0.15 * signals.workSurfaces), "tables, charts or toolbars"],
  ]);
  const appEntrance = weigh([
    [signals.signInLink || signals.passwordField, 0.8, "a way to sign in"],
    [linked.some((route) => APP_ROUTE.test(route)), 0.6, "links into an app"],
  ]);
  // Marketing alone makes a landing page. Marketing together with an app, or with a way into one, makes a hybrid.
  const scores = {
    LANDING: round(marketing.score * (1 - Math.max(appEntrance.score, app.score))),
    APP_UI: round(Math.min(1, app.score + (app.score > 0 ? appEntrance.score / 4 : 0)) * (1 - marketing.score * 0.7)),
    HYBRID: round(marketing.score * Math.max(appEntrance.score, app.score)),
    DOCS: 0,
  };
  const ranked = (["HYBRID", "LANDING", "APP_UI"] as const).toSorted((a, b) => scores[b] - scores[a]);
  const [best = "HYBRID", second = "HYBRID"] = ranked;
  const inconclusive = scores[best] < PRESENT || scores[best] - scores[second] < 0.1;
  const type = inconclusive ? "HYBRID" : best;
  // The constant stands for what the signals cannot see, so that one weak clue is never certainty.
  const share = scores[type] / (scores.LANDING + scores.APP_UI + scores.HYBRID + 0.1);
  const confidence = round(inconclusive ? 1 / ranked.length : share);
  return { type, confidence, inconclusive, scores, signals: [...marketing.names, ...app.names, ...appEntrance.names] };
}
