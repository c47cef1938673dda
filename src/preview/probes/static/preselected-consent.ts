import type { PageNode } from "../../page/dom.js";
import { closest, nameOf } from "../../page/roles.js";
import { mayBeEnglish, quoted } from "../../page/words.js";
import type { PageProbe } from "../probe.js";
import { fieldsOf } from "./fields.js";

// The `preselected-consent` rule finds opt-ins to marketing, tracking or terms that are already on when the page loads.
// Consent takes an act, so such a default is none. Refusals and saved settings are left alone.

const OPT_IN = [
  /\bi (have read|agree|accept|consent)\b|\b(agree( to)?|accept) (the |our )?(terms|privacy)/i,
  /\bsubscribe\b|newsletter|mailing list|\bsign me up\b|\bopt[- ]in\b|\bkeep me (posted|updated|informed|up to date)/i,
  /\b(send|e-?mail|text|contact|receive|get|hear)\b.*\b(offers|promotion\w*|marketing|news|deals|tips|product updates)\b/i,
  /\b(marketing|promotional) (e-?mails?|messages|communications?)|special offers/i,
  /\bshar(e|ing)\b.*\b(partners|third[- ]part\w+|advertisers)/i,
  /\b(marketing|advertising|analytics|tracking|targeting) cookies|personali[sz]ed (ads|advertising)/i,
];
/** Matches the name of a category in a cookie notice. */
const COOKIE_PURPOSE = /^(marketing|advertising|analytics|statistics|tracking|targeting)\b/i;
/** Matches a box that refuses something, or that covers only essential cookies. Such a box may start ticked. */
const DECLINES = /^no\b|\b(do not|don['’]t|unsubscribe|opt[- ]out)\b|\b(necessary|essential)\b/i;
const SAVED_SETTINGS = /\b(settings|preferences|notifications)\b|\b(save|update)\b/i;

function isAboutCookies(node: PageNode): boolean {
  const isSmall = (up: PageNode): boolean => !/^(main|body|html)$/.test(up.tag);
  return !!closest(node, (up) => isSmall(up) && /cookie/i.test(up.text));
}

/** Whether the control is on a settings page, which shows what the person chose earlier and not a default. */
function showsSavedChoice(node: PageNode): boolean {
  const scope = closest(node, (up) => /^(form|main|body)$/.test(up.tag));
  const signs = scope?.element.querySelectorAll("button,h1,h2,input[type=submit]") ?? [];
  const words = [...signs].map((sign) => sign.getAttribute("value") ?? sign.textContent ?? "");
  return words.some((text) => SAVED_SETTINGS.test(text)) || /settings|preferences|profile/.test(location.pathname);
}

export const preselectedConsent: PageProbe<"preTicked"> = {
  rule: "preselected-consent",
  owner: "trust",
  viewports: "once",
  faults: {
    preTicked: {
      severity: "high",
      title: "An opt-in is ticked in advance",
      why: "People agree without meaning to, and under the GDPR a pre-ticked box is not consent.",
      fix: "Leave it unticked, so that agreeing takes an act.",
    },
  },
  find(dom) {
    const native = fieldsOf(dom)
      .filter(({ control }) => control.matches("input:checked:enabled"))
      .map(({ node, name }) => ({ node, name: name || (node.parent?.text ?? "") }));
    const custom = dom.visible
      .filter(({ role, tag }) => tag !== "input" && /^(checkbox|switch)$/.test(role))
      .filter(({ element }) => element.matches("[aria-checked=true]:not(:disabled,[aria-disabled=true])"))
      .map((node) => ({ node, name: nameOf(node) }));
    return [...native, ...custom].flatMap(({ node, name }) => {
      if (DECLINES.test(name) || !mayBeEnglish(node)) return [];
      // Among radio buttons "Newsletter" is one topic of several. Only a yes is consent.
      if (node.role === "radio" && !/^(yes|i)\b/i.test(name)) return [];
      const optsIn = OPT_IN.some((words) => words.test(name));
      if (!optsIn && !COOKIE_PURPOSE.test(name)) return [];
      // Outside a cookie notice, a bare word such as "Analytics" is no opt-in, and a settings page shows a saved
      // choice.
      if (!isAboutCookies(node) && (!optsIn || showsSavedChoice(node))) return [];
      return { fault: "preTicked", at: node, detail: `${quoted(name)} is on when the page loads.` };
    });
  },
};
