// Finds the parts of a page that the capture acts on (the main action, the menu button and the first form), and the
// signs that tell a marketing site, an application and a manual apart.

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
  /services|portfolio|our (work|team|story|clients)|case stud/i,
  /about us|contact|get in touch|newsletter/i,
];
const DOCS_TITLE = /\b(docs|documentation|manual|reference|handbook|guide|tutorial|api|manpage)\b/i;
const DOCS_GENERATOR =
  /sphinx|docutils|mkdocs|docusaurus|v(ite|ue)press|starlight|docbook|asciidoc|doxygen|doc$|book$|texinfo|makeinfo/i;
const READING_AID = /^(table of contents|contents|on this page|in this (article|section)|edit this page)\b/i;
const HEADLINE_SIZE = 32;

/** The signs from which the type of the site is worked out. */
export interface Signals {
  /** True if large words, in a heading or not, are near the top of the first screen. */
  hero: boolean;
  /** True if those words lie on a picture or a colour that spans the first screen. */
  banner: boolean;
  /** True if the main action is a button on the first screen that sells something or leads on from the headline. */
  mainAction: boolean;
  marketingSections: number;
  signInLink: boolean;
  signedIn: boolean;
  passwordField: boolean;
  sidebar: boolean;
  /** The number of tables, grids, tab lists, toolbars, trees and canvases. */
  workSurfaces: number;
  /** True if the first screen has fields and buttons to work with, and the page has little to read. */
  mostlyControls: boolean;
  docsTitle: boolean;
  docsGenerator: boolean;
  /** The number of code blocks. Five pieces of code within sentences count as one. */
  codeSamples: number;
  /** True if the page has a table of contents, or names the next page of a series. */
  readingAids: boolean;
  /** The number of words in paragraphs, outside the chrome. */
  proseWords: number;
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

/** Finds the largest words in the upper part of the first screen, if they are large enough for a headline. */
function headlineOf(dom: Dom): PageNode | undefined {
  const size = (node: PageNode): number => Number.parseFloat(node.style.fontSize);
  return dom.visible
    .filter((node) => node.box.y < innerHeight * 0.7 && /\p{L}{2}/u.test(node.ownText) && size(node) >= HEADLINE_SIZE)
    .sort((a, b) => size(b) - size(a))[0];
}

function marketingSignals(dom: Dom): Pick<Signals, "hero" | "banner" | "mainAction" | "marketingSections"> {
  const headline = headlineOf(dom);
  const action = mainAction(dom);
  const isBanner = (node: PageNode): boolean =>
    !/^(html|body)$/.test(node.tag) &&
    node.box.width > innerWidth * 0.8 &&
    node.box.height > innerHeight * 0.3 &&
    node.box.height < innerHeight * 1.3 &&
    isFilled(node);
  const isButton = (node: PageNode): boolean =>
    node.role === "button" || isFilled(node) || node.style.borderTopStyle !== "none";
  const invites = (node: PageNode): boolean =>
    isButton(node) && (SELLING.test(node.text) || (!!headline && node.role === "link" && node.box.y > headline.box.y));
  const topics = [
    ...dom.nodes
      .filter((node) => (node.role === "heading" && node.visible) || (node.chrome && isControl(node)))
      .map((node) => node.content),
    ...dom.withTag("section").map(({ element }) => `${element.id} ${element.className}`),
  ];
  return {
    hero: !!headline,
    banner: !!closest(headline, isBanner),
    mainAction: !!action && action.box.y < innerHeight && invites(action),
    marketingSections: MARKETING.filter((words) => topics.some((text) => words.test(text))).length,
  };
}

function docsSignals(
  dom: Dom,
): Pick<Signals, "docsTitle" | "docsGenerator" | "codeSamples" | "readingAids" | "proseWords"> {
  const shown = (...tags: string[]): PageNode[] => dom.withTag(...tags).filter((node) => node.visible);
  const generators = [...document.querySelectorAll<HTMLMetaElement>('meta[name="generator" i]')];
  const inSentences = shown("code", "tt", "kbd").filter((node) => !closest(node, ({ tag }) => tag === "pre"));
  const prose = shown("p", "dd").flatMap((node) =>
    node.chrome ? [] : (node.element.textContent?.match(/\S+/g) ?? []),
  );
  return {
    docsTitle: [document.title, ...shown("h1").map((node) => node.text)].some((text) => DOCS_TITLE.test(text)),
    docsGenerator: generators.some(({ content }) => content.split(/[\s,-]+/).some((word) => DOCS_GENERATOR.test(word))),
    codeSamples: shown("pre").length + Math.floor(inSentences.length / 5),
    readingAids:
      document.querySelector('link[rel~="next"], a[rel~="next"]') !== null ||
      dom.visible.some((node) => READING_AID.test(node.ownText)),
    proseWords: prose.length,
  };
}

export function signalsOf(dom: Dom): Signals {
  const controls = dom.nodes.filter(isControl);
  const docs = docsSignals(dom);
  const tools = controls.filter(
    (node) => node.visible && !node.chrome && node.role !== "link" && node.box.y < innerHeight,
  );
  const isSidebar = ({ box, chrome }: PageNode): boolean =>
    chrome && box.x < 20 && box.y < 200 && box.width > 40 && box.width < 400 && box.height > innerHeight * 0.6;
  return {
    ...marketingSignals(dom),
    ...docs,
    mostlyControls: tools.length > 0 && docs.proseWords < 20 * tools.length,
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
