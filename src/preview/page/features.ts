// Finds the parts of a page that the capture acts on (the main action, the menu button and the first form), and the
// signs that tell a marketing site from an application.

import type { Dom, PageNode } from "./dom.js";
import { closest, isControl, nameOf } from "./roles.js";

const SIGN_IN = /^(sign|log) ?(in|on)\b/i;
const SIGN_OUT = /^(sign|log) ?(out|off)\b/i;
const SELLING = /get started|start|try|sign up|buy|book|demo|download|join|subscribe|order|shop|contact|request/i;
/** Each pattern stands for one kind of section that marketing pages have. */
const MARKETING = [
  /pricing|plans/i,
  /features|benefits/i,
  /testimonial|trusted by|customers say|loved by/i,
  /faq|frequently/i,
  /how it works|why /i,
];

/** The signs from which the type of the site is worked out. */
export interface Signals {
  /** True if a large heading is near the top of the first screen. */
  hero: boolean;
  /** True if the main action is on the first screen and its words sell something. */
  mainAction: boolean;
  marketingSections: number;
  signInLink: boolean;
  signedIn: boolean;
  passwordField: boolean;
  sidebar: boolean;
  /** The number of tables, grids, tab lists, toolbars, trees and canvases. */
  workSurfaces: number;
}

/** Whether the element has a background that sets it apart from what lies behind it. */
function isFilled(node: PageNode): boolean {
  const fill = (up: PageNode): boolean => up.style.backgroundColor !== "rgba(0, 0, 0, 0)";
  const behind = closest(node.parent, fill)?.style.backgroundColor ?? "rgb(255, 255, 255)";
  return node.style.backgroundImage !== "none" || (fill(node) && node.style.backgroundColor !== behind);
}

/** Returns the button or link that stands out most. One on the first screen is strongly preferred. */
export function mainAction(dom: Dom): PageNode | undefined {
  const weight = (node: PageNode): number =>
    Math.min(node.box.width, 240) *
    Math.min(node.box.height, 64) *
    (isFilled(node) ? 4 : 1) *
    (node.box.y < innerHeight ? 8 : 1) *
    (node.chrome ? 0.5 : 1) *
    (SELLING.test(node.text) ? 2 : 1);
  return dom.visible
    .filter(
      (node) => /^(button|link)$/.test(node.role) && node.box.height < 120 && node.box.x < innerWidth && nameOf(node),
    )
    .slice(0, 200)
    .map((node) => ({ node, weight: weight(node) }))
    .sort((a, b) => b.weight - a.weight)[0]?.node;
}

/** Finds the button that opens the site's navigation, trying the surest signs first. */
export function menuButton(dom: Dom): PageNode | undefined {
  const described = ({ element }: PageNode): string =>
    ["aria-label", "aria-controls", "class", "id"].map((name) => element.getAttribute(name)).join(" ");
  const buttons = dom.visible.filter(
    (node) => node.box.y < 200 && (/^(button|label|summary)$/.test(node.tag) || node.role === "button"),
  );
  return (
    buttons.find((node) => /burger|toggler|(nav|menu|sidebar)\w*[-_ ]?(toggle|button|btn)/i.test(described(node))) ??
    buttons.find((node) => /menu|navigation|☰/i.test(`${described(node)} ${node.text}`)) ??
    buttons.find((node) => node.chrome && node.element.getAttribute("aria-expanded") === "false")
  );
}

/** Returns the fields of a form that are shown and that a person can type in. */
export function textFields(form: PageNode): (HTMLInputElement | HTMLTextAreaElement)[] {
  return [...form.element.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>("input,textarea")].filter(
    (field) =>
      /^(text|textarea|email|password|tel|url|number|search|date)$/.test(field.type) &&
      field.matches(":read-write") &&
      field.checkVisibility(),
  );
}

/**
 * Returns the first form that has something to fill in. A form in the chrome needs two fields, which rules out a search
 * box.
 */
export function firstForm(dom: Dom): PageNode | undefined {
  return dom.withTag("form").find((form) => form.visible && textFields(form).length > (form.chrome ? 1 : 0));
}

export function signalsOf(dom: Dom): Signals {
  const controls = dom.nodes.filter(isControl);
  const headings = dom.visible.filter((node) => node.role === "heading");
  const topics = [...headings, ...controls.filter((node) => node.chrome)].map((node) => node.content);
  const sectionNames = dom.withTag("section").map(({ element }) => `${element.id} ${element.className}`);
  const action = mainAction(dom);
  const isSidebar = ({ box, chrome }: PageNode): boolean =>
    chrome && box.x < 20 && box.y < 200 && box.width > 40 && box.width < 400 && box.height > innerHeight * 0.6;
  return {
    hero: headings.some((node) => node.box.y < innerHeight * 0.7 && Number.parseFloat(node.style.fontSize) >= 32),
    mainAction: !!action && action.box.y < innerHeight && SELLING.test(action.text),
    marketingSections: MARKETING.filter((words) => [...topics, ...sectionNames].some((text) => words.test(text)))
      .length,
    signInLink:
      controls.some((node) => node.role === "link" && SIGN_IN.test(node.content)) ||
      controls.some((node) => node.chrome && SIGN_IN.test(node.content)),
    signedIn: controls.some((node) => SIGN_OUT.test(node.content)),
    passwordField: dom.withTag("input").some((node) => node.visible && node.element.matches('[type="password"]')),
    sidebar: dom.visible.some(
      (node) => isSidebar(node) || (node.tag === "aside" && node.box.x < 20 && node.box.width < 400),
    ),
    workSurfaces: dom.visible.filter(
      (node) => /^(table|grid|tablist|toolbar|tree)$/.test(node.role) || node.tag === "canvas",
    ).length,
  };
}
