// Says what a person can do with an element, so that the capture can do the same on both builds.

import type { PageNode } from "../dom.js";
import { digest, templateKey } from "../identity.js";
import { closest, isControl } from "../roles.js";
import { selfAndAncestors } from "../tree.js";
import { listensTo } from "../watch.js";

const ADVANCES =
  /\b(next|continue|proceed|submit|send|save|review|finish|confirm|create|apply|place|subscribe|register|join|(sign|log) ?(in|up))\b/i;
const FIELD =
  "input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=file]), select, textarea";

export interface Offer {
  /** A `send` button has fields that belong to it. `enter` is for a list or a search box that acts as it is changed. */
  action: "press" | "follow" | "send" | "enter";
  /** The words on the control, which are alike on every card of a list even where the labels differ. */
  words: string;
  /** This is equal for controls that one template made, within one build. */
  family: string;
  /** The control says that it is the current choice, so pressing it need do nothing. */
  chosen: boolean;
  disabled: boolean;
  /** A script listens for clicks on this very element. */
  listens: boolean;
}

/** Returns the fields that a button sends: those of its form, or with no form, the nearest ones around it. */
export function fieldsOf(button: Element): Element[] {
  const form: Element | undefined = Reflect.get(button, "form") ?? undefined;
  const scopes = form
    ? [form]
    : selfAndAncestors(button)
        .slice(1, 5)
        .filter((up) => up !== document.body && up.contains(button) && up.localName !== "html");
  const shown = (scope: Element): Element[] =>
    [...scope.querySelectorAll(FIELD)].filter(
      (field) => field.checkVisibility() && !field.matches(":disabled, [readonly]"),
    );
  return scopes.map(shown).find((fields) => fields.length > 0) ?? [];
}

function actionOf(node: PageNode): Offer["action"] | undefined {
  const { element, role, tag, style, parent } = node;
  if (element instanceof HTMLAnchorElement && role === "link") {
    if (element.hasAttribute("download") || /^(mailto|tel|sms):/.test(element.href)) return undefined;
    const isScripted =
      /^(#?$|#!$|javascript:)/.test(element.getAttribute("href") ?? "") || element.hasAttribute("aria-expanded");
    return isScripted ? "press" : "follow";
  }
  if (tag === "select" || role === "searchbox") return "enter";
  if (element.matches("textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button])"))
    return role === "textbox" && /search|filter/i.test(element.outerHTML) ? "enter" : undefined;
  if (isControl(node)) {
    const sends =
      role === "button" &&
      (element.matches("form :is(button:not([type=button], [type=reset]), [type=submit])") || ADVANCES.test(node.text));
    return sends && fieldsOf(element).length > 0 ? "send" : "press";
  }
  const looksClickable = style.cursor === "pointer" && parent?.style.cursor !== "pointer";
  const mayBeControl = (looksClickable || node.ownText !== "") && tag !== "label" && node.box.height < 120;
  return mayBeControl &&
    listensTo(element, "click") &&
    !closest(parent, isControl) &&
    !element.querySelector("a, button, input")
    ? "press"
    : undefined;
}

export function offerOf(node: PageNode): Offer | undefined {
  const action = node.visible ? actionOf(node) : undefined;
  if (!action) return undefined;
  const { element } = node;
  return {
    action,
    words: node.text.slice(0, 60),
    family: digest(templateKey(element)),
    chosen: element.matches(
      "[aria-selected=true], [aria-current]:not([aria-current=false]), [aria-pressed=true], [role$=radio][aria-checked=true], [type=radio]:checked, .active",
    ),
    listens: listensTo(element, "click"),
    disabled: element.matches(":disabled, [aria-disabled=true]"),
  };
}

/** Whether an item of the site's navigation stands beside, or holds, a hidden list that the pointer may open. */
export function hasSubmenu(node: PageNode): boolean {
  const { parent, children, box } = node;
  if (!node.chrome || !node.visible || !parent || box.y + box.height > innerHeight) return false;
  if (!isControl(node) && (!node.ownText || closest(parent, isControl))) return false;
  const isHiddenList = ({ element, visible }: PageNode): boolean =>
    !visible && element.querySelectorAll("a[href], button").length > 1;
  const next = parent.children[parent.children.indexOf(node) + 1];
  return [next, ...children].some((each) => each && isHiddenList(each));
}
