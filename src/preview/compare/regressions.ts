// Finds what a person could see or do on one screen of the baseline, and cannot on the preview.

import type { Severity } from "../../findings/finding.js";
import type { Place } from "../page/dom.js";
import type { Obstruction } from "../page/screen/obstruction.js";
import type { Part, Reading } from "../page/screen/reading.js";
import { type Alignment, align, appearedIn, ownName } from "./align.js";
import { controlOf, deadControl, hasActed, lostErrors } from "./behaviour.js";
import { breakageOf, errorKey } from "./breakage.js";
import { nameOf } from "./differences.js";
import type { RuleName } from "./rules.js";
import { styleValuesOf } from "./style-values.js";
import type { View } from "./view.js";

/** These shares of an element must be lost before its fault is critical. */
const CRITICAL_LOSS: Record<Obstruction["kind"], number> = {
  cut: 0.2,
  shortened: 0.5,
  covered: 0.5,
  overlapped: 0.1,
  inert: 0,
};
/** A page that is this many pixels too wide is noticed. A tenth of the screen is critical whatever sticks out. */
const SIDEWAYS_PX = 8;
const LANDMARKS = ["form", "search", "main", "navigation", "banner", "contentinfo"];
/** A new control with these words may be the way to what is hidden, as in a carousel or behind "Read more". */
const REVEALS = /\b(more|next|previous|show|expand|menu|open|close|accept|dismiss|slide)\b|[☰›»→]/i;
const OBSTRUCTION_RULES: Record<Obstruction["kind"], RuleName> = {
  cut: "cut",
  shortened: "cut",
  covered: "covered",
  overlapped: "covered",
  inert: "unreachable",
};

export interface Regression {
  rule: RuleName;
  severity: Severity;
  at: Place;
  detail: string;
  /** The key is equal for the same fault on another load or another route. */
  key: string;
  /** A fault of something new is an old fault if `habitsOf` gave this for any screen of the baseline. */
  habit?: string;
  /** The screen is too broken to check further. */
  total?: boolean;
}

/** Lists the faults and the styles of a baseline's screen that a new element or a new page may inherit. */
export function habitsOf({ reading, uncaught }: View): string[] {
  const ofParts = reading.parts.flatMap(({ faint, obstruction, template }) => [
    faint?.colours,
    obstruction && obstruction.kind + template,
  ]);
  const styles = reading.looks.flatMap(styleValuesOf).map(({ key }) => key);
  return [...new Set([...ofParts, ...styles, ...uncaught.map(errorKey)])].filter((habit) => habit !== undefined);
}

function at(part: Part, rule: RuleName, detail: string, severity: Severity = "critical"): Regression {
  return { rule, severity, at: part.at, detail, key: `${rule} ${part.template}` };
}

/** Gives a place to a fault of the whole page. */
export function wholePage(name: string): Place {
  return { selector: "body", element: name, box: { x: 0, y: 0, width: 0, height: 0 }, chrome: false, within: [] };
}

function describe(part: Part, { kind, lost, by }: Obstruction): string {
  const share = `${Math.round(lost * 100)}%`;
  const words = {
    cut: `is cut off by ${by}, which hides ${share} of it`,
    shortened: `is shortened by ${share}`,
    covered: `lies under ${by}`,
    overlapped: `is drawn through ${by}`,
    inert: `lets clicks fall through it (${by})`,
  };
  return `The ${nameOf(part)} ${words[kind]}.`;
}

function obstructed(parts: Part[], alignment: Alignment | undefined): Regression[] {
  const usual = new Set(
    alignment?.before.parts.map(({ obstruction, template }) => obstruction && obstruction.kind + template),
  );
  const hasNewWay = alignment?.after.parts.some(
    (part) =>
      part.offer &&
      !part.obstruction &&
      !alignment.oldOf.has(part) &&
      (REVEALS.test(part.text) || part.markup.includes("aria-expanded")),
  );
  return parts.flatMap((part): Regression[] => {
    const { obstruction, template } = part;
    const old = alignment?.oldOf.get(part);
    // Where the baseline hides some elements of a template, as a carousel does, it is a matter of chance which.
    if (!obstruction || old?.obstruction || usual.has(obstruction.kind + template)) return [];
    const { kind, lost, dismissible } = obstruction;
    // Something new may be hidden by design. Nothing is overlapped by design.
    if (!old && kind !== "overlapped") return [];
    if (kind === "shortened" && old?.text !== part.text) return [];
    const hasWayOut = dismissible || (hasNewWay && (kind === "cut" || kind === "shortened"));
    if (hasWayOut) return [];
    const found = at(
      part,
      part.offPage ? "unreachable" : OBSTRUCTION_RULES[kind],
      describe(part, obstruction),
      lost >= CRITICAL_LOSS[kind] ? "critical" : "medium",
    );
    return [old ? found : { ...found, habit: kind + template }];
  });
}

/** Returns the parts that the last step frees on the baseline, as closing a dialog frees the page behind it. */
function freedBy({ last, reading }: View, { newOf }: Alignment): Part[] {
  if (!last?.prior.parts.some(({ obstruction }) => obstruction)) return [];
  return [...align(last.prior, reading).oldOf].flatMap(([old, earlier]) =>
    earlier.obstruction && !old.obstruction ? (newOf.get(old) ?? []) : [],
  );
}

function tooWide({ before, after }: Alignment): Regression[] {
  const { sideways, width, parts } = after;
  const isNew = before.sideways < SIDEWAYS_PX ? sideways >= SIDEWAYS_PX : sideways - before.sideways > width / 2;
  if (!isNew) return [];
  const excess = ({ at: { box } }: Part): number => Math.max(box.x + box.width - width, -box.x);
  const beyond = parts.filter(
    (part) => excess(part) >= SIDEWAYS_PX && excess(part) <= sideways + 1 && !part.obstruction && !part.floats,
  );
  const content = beyond.filter(({ kind }) => kind === "control" || kind === "text");
  const severity =
    sideways >= width / 10 || content.some((part) => excess(part) >= part.at.box.width / 4) ? "critical" : "high";
  const [widest] = (content.length > 0 ? content : beyond).toSorted((a, b) => excess(b) - excess(a));
  const page = `The page scrolls ${sideways} px sideways on a ${width} px screen, and ${before.sideways} px on the baseline.`;
  const detail = widest ? `${page} The ${nameOf(widest)} reaches ${excess(widest)} px past the edge.` : page;
  return [{ rule: "unreachable", severity, at: widest?.at ?? wholePage("sideways"), detail, key: "sideways" }];
}

/** A site's navigation is out of reach if its links are still hidden and the button that showed them is gone. */
function lostMenu({ before, after, oldOf, newOf }: Alignment): Regression[] {
  const button = before.parts[before.menuButton];
  const gained = after.parts.some((part) => part.kind === "control" && !oldOf.has(part));
  if (!button || newOf.has(button) || gained || after.hiddenLinks < Math.max(2, before.hiddenLinks)) return [];
  return [
    at(
      button,
      "unreachable",
      `The ${nameOf(button)} is gone, and the ${after.hiddenLinks} links that it showed are still hidden.`,
    ),
  ];
}

function degraded(part: Part, old: Part | undefined): Regression[] {
  const found: Regression[] = [];
  const isNamed = ({ text }: Part): boolean => /[\p{L}\p{N}]/u.test(text);
  if (part.faint && !old?.faint) {
    const { ratio, colours } = part.faint;
    const faint = at(part, "faint", `The ${nameOf(part)} has a contrast of ${ratio}:1 (${colours}).`);
    found.push(old?.text === part.text ? faint : { ...faint, habit: colours });
  }
  if (old?.kind !== "control") return found;
  if (part.kind === "control" && isNamed(old) && !isNamed(part) && !part.markup.includes("aria-hidden=true"))
    found.push(at(part, "unnamed", `The ${part.role} that the baseline calls "${old.text.slice(0, 60)}" has no name.`));
  if (part.mouseOnly && !old.markup.includes("tabindex=-1"))
    found.push(
      at(part, "unreachable", `The ${nameOf(old)} has become a <${part.tag}>, which the keyboard cannot reach.`),
    );
  return found;
}

function disappeared({ before, after, newOf }: Alignment, among: Set<Part> | undefined): Regression[] {
  const gone = before.parts.filter((part) => !newOf.has(part) && (among?.has(part) ?? true));
  const count = (reading: Reading, role: string): number => reading.parts.filter((part) => part.role === role).length;
  const texts = new Set(after.parts.filter(({ kind }) => kind === "control").map(({ text }) => text));
  const main = before.parts[before.mainAction];
  const isMainAction = (part: Part): boolean =>
    part.kind === "control" &&
    !texts.has(part.text) &&
    (part.offer?.action === "send" || (part.look === main?.look && (part.styled || part.role === "button")));
  const landmarks = LANDMARKS.filter((role) => count(after, role) < count(before, role)).flatMap((role) =>
    gone.filter((part) => part.role === role).slice(0, 1),
  );
  return [...gone.filter(isMainAction), ...landmarks].map((part) =>
    at(part, "gone", `The ${nameOf(part)} is on the baseline and not here.`, "high"),
  );
}

/** `baseline` and `alignment` are undefined for a screen that only the preview has. */
export function regressionsOf(
  preview: View,
  baseline: View | undefined,
  alignment: Alignment | undefined,
): Regression[] {
  const found: Regression[] = [];
  const breakage = breakageOf(preview, baseline, alignment);
  if (breakage) {
    const { rule, detail, total, error } = breakage;
    const control = hasActed(preview) ? controlOf(preview) : undefined;
    found.push({
      rule,
      severity: "critical",
      at: control?.at ?? wholePage(rule),
      detail,
      key: rule,
      total,
      habit: baseline && !preview.last ? undefined : error,
    });
    if (total) return found;
  }
  if (baseline?.failure) return found;
  if (baseline && alignment && hasActed(preview) && hasActed(baseline)) {
    const control = controlOf(preview);
    const dead = breakage ? undefined : deadControl(preview, baseline);
    if (control && dead) return [{ ...at(control, "dead", dead), key: `dead ${ownName(control.at)}` }];
    found.push(...lostErrors(preview, baseline, alignment).map((lost) => at(lost.at, "silent", lost.detail)));
  }
  const { parts } = preview.reading;
  // A dialog or a menu covers the page by design, so a state is judged by what it adds.
  const own = preview.last ? [...appearedIn(preview.reading, preview.last.prior)] : parts;
  // The step may lead on to another dialog, or leave this one open, where the baseline closes it.
  const hasMore = parts.some((part) => part.kind === "control" && !part.obstruction && !alignment?.oldOf.has(part));
  const freed = baseline && alignment && !hasMore ? freedBy(baseline, alignment) : [];
  found.push(
    ...obstructed([...new Set([...own, ...freed])], alignment),
    ...parts.flatMap((part) => degraded(part, alignment?.oldOf.get(part))),
  );
  if (!baseline || !alignment) return found;
  const shown = baseline.last && appearedIn(baseline.reading, baseline.last.prior);
  return [...found, ...tooWide(alignment), ...(shown ? [] : lostMenu(alignment)), ...disappeared(alignment, shown)];
}
