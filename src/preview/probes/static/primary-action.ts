import { grouped } from "../../grouped.js";
import type { Dom, PageNode } from "../../page/dom.js";
import { closest, nameOf } from "../../page/roles.js";
import { fontSize } from "../../page/text-layout.js";
import { quoted } from "../../page/words.js";
import type { PageProbe } from "../probe.js";
import { fillStrength, hasBottomBorder } from "./paint.js";

// The `primary-action` rule checks that a landing page's first screen has a clear main action. It fails a page that
// offers none, and one on which three or more filled buttons compete. Apps, manuals and inner pages are not checked.

const FEWEST_COMPETITORS = 3;
/** A button reads as a primary one when its fill has at least this contrast with what is behind it. */
const STRONG_FILL = 2;
const INVITES = /\b(get started|start|try|sign up|buy|book|demo|download|install|join|subscribe|order|shop)\b/i;
const PITCH = /pricing|plans|features|benefits|testimonial|trusted by|customers|faq|how it works/i;

/**
 * Tells whether the page has a hero and whether it sells something. Any front page with a big headline can have
 * competing buttons, but only a page that sells something must have a button.
 */
function landingSigns(dom: Dom): { hero: boolean; sells: boolean } {
  const isHome = /^\/?(index\.html?)?$/.test(dom.route);
  if (["APP_UI", "DOCS"].includes(dom.appType) || !(isHome || /landing/.test(dom.route)))
    return { hero: false, sells: false };
  if (dom.appType === "LANDING") return { hero: true, sells: true };
  const headings = dom.visible.filter((node) => node.role === "heading" && !node.chrome);
  const hero = headings.some((node) => node.box.y < innerHeight && fontSize(node) >= 32);
  return { hero, sells: hero && headings.some((node) => PITCH.test(node.text)) };
}

/** Returns the element that is drawn as the button, which is the link itself or its only child. */
function buttonBoxOf(node: PageNode): PageNode {
  const [only, ...others] = node.children;
  return only && others.length === 0 && !node.ownText && fillStrength(only) > fillStrength(node) ? only : node;
}

/** Whether a link or button reads as a call to action. In the site's header, sign-in, menu and search do not count. */
function callsToAct(node: PageNode): boolean {
  const drawn = buttonBoxOf(node);
  const isButton = fillStrength(drawn) > 1.1 || (hasBottomBorder(drawn) && drawn.style.borderTopWidth !== "0px");
  const name = node.tag === "input" ? nameOf(node) : node.text;
  if (node.chrome)
    return (isButton || INVITES.test(name)) && /\p{L}/u.test(name) && !/^((sign|log) ?in|menu|search)/i.test(name);
  // A store's badge is a picture in a link, and a button over a photograph may have no colour to compare.
  const isBadge = !name && node.box.width >= 100;
  return (
    isButton ||
    isBadge ||
    INVITES.test(name) ||
    node.role === "button" ||
    Number.parseFloat(node.style.paddingLeft) >= 12
  );
}

/** Returns the filled buttons of the first section that has three or more with different texts. */
function competingAmong(actions: PageNode[]): PageNode[] {
  const prominent = actions.filter((node) => {
    const { box } = buttonBoxOf(node);
    const isChoice = node.element.matches("[aria-pressed],[aria-expanded]");
    return (
      !node.chrome &&
      !isChoice &&
      node.text &&
      box.height >= 28 &&
      box.height < 100 &&
      fillStrength(buttonBoxOf(node)) >= STRONG_FILL
    );
  });
  // Buttons under different headings, as on pricing cards, each lead their own section. A floating banner is apart too.
  const sectionOf = (node: PageNode): PageNode | undefined =>
    closest(node, (up) => up.style.position === "fixed" || up.element.querySelector("h1,h2,h3,h4") !== null);
  const sections = grouped(prominent, sectionOf).map((group) =>
    grouped(group, (node) => node.text).map(([first]) => first),
  );
  return (
    sections.find(
      (group) => group.length >= FEWEST_COMPETITORS && group[0] && sectionOf(group[0])?.style.position !== "fixed",
    ) ?? []
  );
}

export const primaryAction: PageProbe<"missing" | "competing"> = {
  rule: "primary-action",
  owner: "conversion",
  viewports: ["desktop", "mobile"],
  faults: {
    missing: {
      severity: "medium",
      title: "The first screen offers no main action",
      why: "Visitors who are ready to act must hunt for the way, and many never scroll.",
      fix: "Put one clear button near the headline.",
    },
    competing: {
      severity: "medium",
      title: "Several main actions compete on the first screen",
      why: "When every button is as loud as the next, visitors cannot tell which is meant for them.",
      fix: "Keep one filled button, and make the others outlines or links.",
    },
  },
  find(dom) {
    const { hero, sells } = landingSigns(dom);
    if (!hero) return [];
    const onScreen = dom.visible.filter(
      ({ box }) => box.y + Math.min(box.height, 40) / 2 < innerHeight && box.x < innerWidth,
    );
    const actions = onScreen.filter((node) => /^(button|link)$/.test(node.role) && callsToAct(node));
    // A form that starts on the first screen is the action, wherever its button is.
    const hasForm = onScreen.some((node) => !node.chrome && /^(textbox|combobox|searchbox)$/.test(node.role));
    if (actions.length === 0 && !hasForm && sells) {
      const at = onScreen.find((node) => node.role === "heading" && !node.chrome) ?? dom.withTag("body")[0];
      return at
        ? [{ fault: "missing", at, detail: `No button or call to action in the first ${innerHeight} px.` }]
        : [];
    }
    const competitors = competingAmong(actions);
    return competitors.map((at) => ({
      fault: "competing",
      at,
      detail: `${quoted(at.text)} is one of ${competitors.length} filled buttons.`,
    }));
  },
};
