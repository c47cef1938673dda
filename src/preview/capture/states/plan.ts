// Chooses what to do next on a screen. It chooses as a thorough person would: each kind of control once, the shared
// header and footer on one page only, and first whatever differs between the builds.

import { clip } from "../../../text/clip.js";
import { align, appearedIn, isOutOfSight } from "../../compare/align.js";
import type { View } from "../../compare/view.js";
import type { Offer } from "../../page/screen/offers.js";
import type { Part } from "../../page/screen/reading.js";
import type { ControlStep } from "./steps.js";

/** The controls that one template made are tried up to this many times on a screen. */
const MOST_OF_A_FAMILY = { press: 8, send: 4, enter: 3, follow: 1 };
const MOST_CHOICES = 3;
/** A control that looks and reads the same on many pages is tried on this many. */
const MOST_PAGES = 4;
const MOST_SUBMENUS = 6;
const GOES_ON = /^(next|continue)\b/i;

interface Candidate {
  part: Part;
  old: Part | undefined;
  offer: Offer;
  /** The control is new, or it is wired differently from the baseline's. */
  differs: boolean;
}

function wiring(part: Part | undefined): string {
  return [part?.offer?.action, part?.offer?.listens, part?.offer?.disabled, part?.tag].join();
}

/** A menu whose opener is wired differently may have been made to open on a press, so the pointer is not tried on it. */
function hoverSteps(preview: View, baseline: View | undefined): ControlStep[] {
  const openers = preview.last ? [] : preview.reading.parts.filter((part) => part.hasSubmenu && part.text);
  const oldOf = baseline && openers.length > 0 ? align(baseline.reading, preview.reading).oldOf : undefined;
  return openers.slice(0, MOST_SUBMENUS).flatMap((part): ControlStep[] => {
    const old = oldOf?.get(part);
    if (old && (wiring(part) !== wiring(old) || part.markup !== old.markup)) return [];
    const label = `"${clip(part.text, 40)}"`;
    const wording = { name: `Pointed at ${label}`, sentence: `Move the pointer over ${label}.` };
    const control = { preview: part.at, baseline: old?.at };
    return [{ does: "hover", purpose: "press", control, unless: `Pressed ${label}`, ...wording }];
  });
}

function candidatesOf(preview: View, baseline: View | undefined): Candidate[] {
  const { reading, last } = preview;
  const oldOf = baseline && align(baseline.reading, reading).oldOf;
  const appeared = last && appearedIn(reading, last.prior);
  const hasNewFields = [...(appeared ?? [])].some(({ tag }) => /^(input|select|textarea)$/.test(tag));
  const wentOn = [...(appeared ?? [])].some(({ role }) => role === "heading");
  return reading.parts.flatMap((part): Candidate[] => {
    const old = oldOf?.get(part);
    const offer = part.offer ?? old?.offer;
    if (!offer || isOutOfSight(part)) return [];
    // A wizard keeps its buttons from one step to the next.
    const continues =
      (offer.action === "send" && hasNewFields) || (GOES_ON.test(offer.words) && (wentOn || hasNewFields));
    if (appeared && !appeared.has(part) && !continues) return [];
    if (
      (offer.disabled && offer.action !== "send" && (old?.offer?.disabled ?? true)) ||
      (offer.chosen && part.role === "tab")
    )
      return [];
    if (offer.action === "follow" && !old?.offer) return [];
    return [{ part, old, offer, differs: !!baseline && wiring(part) !== wiring(old) }];
  });
}

function stepsFor({ part, old, offer }: Candidate, label: string): ControlStep[] {
  const control = { preview: part.at, baseline: old?.at };
  const step = (
    does: ControlStep["does"],
    purpose: ControlStep["purpose"],
    name: string,
    sentence: string,
  ): ControlStep => ({ does, purpose, control, name, sentence });
  if (offer.action === "enter")
    return [step("enter", "press", `Changed ${label}`, `Enter or choose a value in ${label}.`)];
  if (offer.action !== "send" && old?.offer?.action !== "send")
    return [step("press", offer.action === "follow" ? "link" : "press", `Pressed ${label}`, `Press ${label}.`)];
  return [
    step("press", "empty", `Pressed ${label} with nothing filled in`, `Press ${label} without filling in the form.`),
    step(
      "fill and press",
      "filled",
      `Filled in the form and pressed ${label}`,
      `Fill in the form with plausible values, and press ${label}.`,
    ),
  ];
}

/** Returns the next steps from a screen. `page` names the screen, and is the same for the examples of one route. */
export type Planner = (page: string, preview: View, baseline: View | undefined) => ControlStep[];

/** Returns a planner for one viewport, which remembers what it has planned on earlier screens. */
export function plannerOf(): Planner {
  const pagesOf = new Map<string, Set<string>>();
  const pointedAt = new Set<string>();
  return (page, preview, baseline) => {
    const families = new Map<string, number>();
    const labels = new Map<string, number>();
    const chosen = candidatesOf(preview, baseline)
      .sort((a, b) => Number(b.differs) - Number(a.differs))
      .filter(({ part, offer, differs }) => {
        const family = `${offer.family} ${offer.action} ${differs}`;
        const words = offer.action === "follow" && !differs ? "" : (offer.words || part.text).replace(/\d+/g, "");
        const pages = pagesOf.get(`${family} ${words}`) ?? new Set<string>();
        const count = families.get(family) ?? 0;
        const most = /^(checkbox|radio|option)$/.test(part.role) ? MOST_CHOICES : MOST_OF_A_FAMILY[offer.action];
        // Each step of a wizard has the same button, and sends other fields with it.
        const isSpent = !(preview.last && offer.action === "send") && pages.size >= (part.at.chrome ? 1 : MOST_PAGES);
        if (pages.has(page) || isSpent || count >= most) return false;
        pagesOf.set(`${family} ${words}`, pages.add(page));
        families.set(family, count + 1);
        return true;
      });
    const hovers = hoverSteps(preview, baseline).filter(({ name }) => !pointedAt.has(name) && pointedAt.add(name));
    const presses = chosen.flatMap((candidate) => {
      const { part, old } = candidate;
      const words = part.text || old?.text;
      const label = words ? `"${clip(words, 40)}"` : `the ${part.role || "control"} ${clip(part.at.selector, 60)}`;
      labels.set(label, (labels.get(label) ?? 0) + 1);
      return stepsFor(candidate, labels.get(label) === 1 ? label : `${label} (${labels.get(label)})`);
    });
    return [...presses, ...hovers];
  };
}
