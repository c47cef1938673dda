// Finds the elements that a journey's selectors name. The prefixes are the Recorder's, and `words/` is the short form's.

import type { Frame, Locator, Page } from "playwright-core";
import type { Target } from "../../journeys/journey.js";

type Role = Parameters<Locator["getByRole"]>[0];
type Scope = Frame | Locator;

/** Where a button and a link have the same name, as "Sign in" often does, the earlier role is meant. */
const CONTROLS: Role[] = ["button", "link", "tab", "menuitem", "option", "checkbox", "radio", "switch"];
const FIELDS: Role[] = ["textbox", "searchbox", "combobox", "spinbutton"];

function byName(scope: Scope, name: string, roles: Role[]): Locator[] {
  const exact = { exact: true };
  return [
    ...roles.map((role) => scope.getByRole(role, { name, ...exact })),
    scope.getByLabel(name, exact),
    scope.getByPlaceholder(name, exact),
    scope.getByAltText(name, exact),
  ];
}

/** Lists the readings of one selector, the likeliest first. */
function readingsOf(scope: Scope, selector: string, isField: boolean): Locator[] {
  const [, kind = "css", value = selector] = /^(css|aria|text|xpath|pierce|words)\/(.*)$/s.exec(selector) ?? [];
  if (kind === "xpath") return [scope.locator(`xpath=${value}`)];
  if (kind === "text") return [scope.getByText(value, { exact: true }), scope.getByText(value)];
  // Playwright's CSS looks into open shadow roots, which is all that `pierce/` adds.
  if (kind === "css" || kind === "pierce") return [scope.locator(`css=${value}`)];
  const [, name = value, role] = (kind === "aria" && /^(.*?)\[role=["']?([\w-]+)["']?\]$/s.exec(value)) || [];
  if (role) return [scope.getByRole((role === "image" ? "img" : role) as Role, name ? { name, exact: true } : {})];
  const named = byName(scope, name, isField ? FIELDS : [...CONTROLS, ...FIELDS]);
  if (isField) return [...named, scope.getByLabel(name)];
  return [...named, scope.getByText(name, { exact: true }), ...(kind === "words" ? [scope.getByText(name)] : [])];
}

export function frameOf(page: Page, indexes: number[] = []): Frame | undefined {
  return indexes.reduce<Frame | undefined>((frame, index) => frame?.childFrames()[index], page.mainFrame());
}

/** Returns the elements of the first selector that matches any now. A selector that is not valid matches none. */
export async function locate(
  page: Page,
  { selectors, frame: indexes }: Target,
  { isField = false, onlyVisible = true },
): Promise<Locator | undefined> {
  const frame = frameOf(page, indexes);
  const first = async (locators: Locator[]): Promise<Locator | undefined> => {
    for (const locator of locators) if ((await locator.count().catch(() => 0)) > 0) return locator;
    return undefined;
  };
  for (const chain of frame ? selectors : []) {
    let found: Locator | undefined;
    for (const [i, selector] of chain.entries()) {
      const isLast = i === chain.length - 1;
      const scope = i === 0 ? frame : found;
      const readings = scope ? readingsOf(scope, selector, isField && isLast) : [];
      found = await first(isLast && onlyVisible ? readings.map((each) => each.filter({ visible: true })) : readings);
    }
    if (found) return found;
  }
  return undefined;
}
