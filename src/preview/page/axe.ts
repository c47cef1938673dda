// Runs axe-core's accessibility rules in the page, and returns each violation with the places that break it.

import type Axe from "axe-core";
import { withBuiltInClasses } from "./browser/built-ins.js";
import { canvasColour, DARK_CANVAS } from "./browser/canvas.js";
import type { Dom, PageNode, Place } from "./dom.js";
import { hasReportedCause, isHarmless } from "./exceptions/axe.js";
import { isOpaque } from "./paint.js";
import { addStyles } from "./style-sheets.js";

/**
 * These rules are off by default in axe, but seldom wrong. Axe's `target-size` stays off, because a probe has that
 * rule.
 */
const EXTRA_RULES = ["label-content-name-mismatch", "p-as-heading", "table-fake-caption", "td-has-header"];

export interface Violation {
  id: string;
  help: string;
  description: string;
  helpUrl: string;
  tags: string[];
  places: { at: Place; impact: string; messages: string[] }[];
}

/** Runs axe's script, as capture/browser/scripts.ts wrapped it. */
export function startAxe(script: (globals: unknown, pagesAxe: unknown) => void): Promise<void> {
  return withBuiltInClasses(() => script(Reflect.get(window, "designGateGlobals"), Reflect.get(window, "axe")));
}

/** Axe takes the canvas for white, so a dark one is given to it as the root's background. Returns what undoes that. */
function showCanvas(dom: Dom): () => void {
  const shows = canvasColour() === DARK_CANVAS && !dom.withTag("html", "body").some(({ style }) => isOpaque(style));
  return shows ? addStyles(`@layer { :where(:root) { background-color: ${DARK_CANVAS} } }`) : () => {};
}

/** Audits the whole document, or only the given parts of it. */
export async function audit(dom: Dom, parts?: PageNode[]): Promise<Violation[]> {
  const axe: typeof Axe = Reflect.get(window, "designGateAxe");
  // Axe's own reporters work out a selector and a snippet for every element that passed, which takes most of their
  // time.
  axe.configure({ noHtml: true, reporter: (raw, _, resolve) => resolve(raw) });
  const rules = {
    ...Object.fromEntries(EXTRA_RULES.map((id) => [id, { enabled: true }])),
    // With no main landmark all content is outside one, which `landmark-one-main` says once.
    region: { enabled: dom.nodes.some(({ role }) => role === "main") },
  };
  const context = parts ? { include: parts.map((node) => node.element) } : document;
  const hideCanvas = showCanvas(dom);
  const results = (await withBuiltInClasses(() =>
    axe.run(context, { rules, iframes: false, preload: false, selectors: false }),
  ).finally(hideCanvas)) as unknown as Axe.RawResult[];

  const elementOf = ({ node }: Axe.RawNodeResult<"failed">): Element => (node as Axe.DqElement).element;
  const broken = new Map(results.map(({ id, violations }) => [id, violations.map(elementOf)]));
  return results.flatMap(({ id, help, description, helpUrl, tags, violations }) => {
    const places = violations.flatMap((result) => {
      const element = elementOf(result);
      if (isHarmless(id, element) || hasReportedCause(id, element, broken)) return [];
      const messages = [...result.all, ...result.none, ...result.any].map((check) => check.message);
      return { at: dom.place(element), impact: result.impact ?? "minor", messages };
    });
    return places.length > 0 ? { id, help, description, helpUrl, tags, places } : [];
  });
}
