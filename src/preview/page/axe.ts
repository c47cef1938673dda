// Runs axe-core's accessibility rules in the page, and returns each violation with the places that break it.

import type Axe from "axe-core";
import { withBuiltInClasses } from "./built-ins.js";
import type { Dom, PageNode, Place } from "./dom.js";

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

/** Audits the whole document, or only the given parts of it. */
export async function audit(dom: Dom, parts?: PageNode[]): Promise<Violation[]> {
  const axe: typeof Axe = Reflect.get(window, "designGateAxe");
  // Axe's own reporters work out a selector and a snippet for every element that passed, which takes most of their
  // time.
  axe.configure({ noHtml: true, reporter: (raw, _, resolve) => resolve(raw) });
  const results = (await withBuiltInClasses(() =>
    axe.run(parts ? { include: parts.map((node) => node.element) } : document, {
      rules: Object.fromEntries(EXTRA_RULES.map((id) => [id, { enabled: true }])),
      iframes: false,
      preload: false,
      selectors: false,
    }),
  )) as unknown as Axe.RawResult[];

  return results
    .filter((rule) => rule.violations.length > 0)
    .map(({ id, help, description, helpUrl, tags, violations }) => ({
      id,
      help,
      description,
      helpUrl,
      tags,
      places: violations.map((result) => ({
        at: dom.place((result.node as Axe.DqElement).element),
        impact: result.impact ?? "minor",
        messages: [...result.all, ...result.none, ...result.any].map((check) => check.message),
      })),
    }));
}
