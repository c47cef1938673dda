// Lists the ways in which one screen differs between two builds, as a person would notice them. Content that was only
// pushed aside by something else is no difference.

import { diffArrays } from "diff";
import type { Box } from "../../findings/box.js";
import { clip } from "../../text/clip.js";
import type { Place } from "../page/dom.js";
import { LOOK, type Part, type Reading } from "../page/screen/reading.js";
import type { Alignment } from "./align.js";

/** Matches what a build or a clock stamps on a page: a time with seconds, "3 days ago" and a commit's hash. */
const STAMP = /(\d{4}-\d\d-\d\d[T ])?\d{1,2}:\d\d:\d\d(\.\d+)?Z?|\d+ \w+ ago|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}\b/g;
/** A shift of this many pixels comes from rounding. */
const TOLERANCE = 2;
const MOST_MOVES = 200;

export interface Difference {
  kind: "added" | "removed" | "edited" | "moved" | "restyled" | "marked up" | "laid out" | "behaves";
  /** The key is equal wherever the same thing changed in the same way. */
  key: string;
  /** A phrase that says what changed. */
  words: string;
  template: string;
  /** The element on the preview, and its box on the baseline. */
  at?: Place;
  was?: Box;
}

/** Names an element for a sentence, as in `button "Save"`. */
export function nameOf({ role, kind, tag, text }: Part): string {
  const noun = role || (kind === "text" || kind === "image" ? kind : `<${tag}>`);
  return text ? `${noun} "${clip(text, 48)}"` : noun;
}

const unstamped = (text: string): string => text.replace(STAMP, "#");

/** Quotes two texts from just before the first word in which they differ. */
function editOf(old: string, now: string): string {
  if (!old || !now) return `the words "${clip(old || now, 60)}" were ${old ? "removed" : "added"}`;
  const differs = [...old].findIndex((_, i) => old[i] !== now[i]);
  const at = differs < 0 ? old.length : differs;
  const from = at > 30 ? old.lastIndexOf(" ", at - 12) + 1 : 0;
  const quote = (text: string): string => `"${from > 0 ? "…" : ""}${clip(text.slice(from), 60)}"`;
  return `${quote(old)} became ${quote(now)}`;
}

function restylings(old: string, now: string): string[] {
  if (old === now) return [];
  const [from, to] = [old.split("\n"), now.split("\n")];
  return LOOK.flatMap((name, i) => {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return from[i] && to[i] && from[i] !== to[i] ? `${property} went from ${from[i]} to ${to[i]}` : [];
  });
}

function pairDifferences(old: Part, now: Part, { before, after }: Alignment): Difference[] {
  const one = (kind: Difference["kind"], key: string, words: string): Difference => ({
    ...{ kind, key: `${kind} ${key}`, words },
    ...{ template: now.template, at: now.at, was: old.at.box },
  });
  const found = restylings(before.looks[old.look] ?? "", after.looks[now.look] ?? "").map((words) =>
    one("restyled", words, clip(words, 120)),
  );
  if ((old.kind === "box" && now.kind === "panel") || (old.kind === "panel" && now.kind === "box"))
    found.push(
      one(
        "restyled",
        `${now.tag} ${now.kind}`,
        `a <${now.tag}> ${now.kind === "box" ? "lost" : "gained"} its background, border or role`,
      ),
    );
  const [from, to] = [unstamped(old.text), unstamped(now.text)];
  const edit = (): string => (old.role && !now.text ? `the ${nameOf(old)} lost its name` : editOf(old.text, now.text));
  if (from !== to) found.push(one("edited", `${from} ${to}`, edit()));
  const markupOf = (part: Part): string[] => [
    ...part.markup.split("\n").filter((line) => line && !line.startsWith("aria-label=") && !line.startsWith("alt=")),
    ...(part.role ? [`role=${part.role}`, `<${part.tag}>`] : []),
    ...(part.href ? [`href=${part.anchor}`] : []),
  ];
  const [was, is] = [markupOf(old), markupOf(now)];
  const changed = [...is.filter((line) => !was.includes(line)), ...was.filter((line) => !is.includes(line))];
  if (changed.length > 0) {
    const names = [...new Set(changed.map((line) => line.replace(/=.*/s, "").replace(/^<.*/, "tag")))];
    found.push(one("marked up", `${to} ${changed}`, `the ${names.join(" and ")} of ${nameOf(now)} changed`));
  }
  return found;
}

/** Returns the pairs that changed their order, which are those outside the longest run that kept it. */
function movedParts({ before, after, oldOf, newOf }: Alignment): Part[] {
  const isContent = ({ kind, floats }: Part): boolean => kind !== "box" && kind !== "panel" && !floats;
  const now = after.parts.filter((part) => isContent(part) && oldOf.has(part));
  const was = before.parts.flatMap((part) => newOf.get(part) ?? []).filter(isContent);
  const edits = diffArrays(was, now, { maxEditLength: MOST_MOVES });
  return edits ? edits.flatMap(({ added, value }) => (added ? value : [])) : now.filter((part, i) => part !== was[i]);
}

/** Marks every ancestor of the parts, whose layout may differ only because of them. */
function ancestorsOf(parts: Part[], reading: Reading, marked = new Set<Part>()): Set<Part> {
  for (const part of parts)
    for (let up: Part | undefined = part; up && !marked.has(up); up = reading.parts[up.parent]) marked.add(up);
  return marked;
}

/** Returns the parts that changed their size, or their place in their parent, where no other difference explains it. */
function shiftedParts({ after, oldOf, newOf }: Alignment, causes: Part[], removed: Part[], before: Reading): Part[] {
  const around = [...ancestorsOf(removed, before)].flatMap((old) => newOf.get(old) ?? []);
  const disturbed = ancestorsOf([...causes, ...around], after);
  return after.parts.filter((now) => {
    const parent = after.parts[now.parent];
    const [old, oldParent] = [oldOf.get(now), parent && oldOf.get(parent)];
    if (!old || !parent || !oldParent || now.kind === "box" || disturbed.has(parent)) return false;
    const differs = (side: keyof Box, from = 0, to = 0): boolean =>
      Math.abs(now.at.box[side] - to - (old.at.box[side] - from)) > TOLERANCE;
    const slid = (side: "x" | "y"): boolean =>
      differs(side) && differs(side, oldParent.at.box[side], parent.at.box[side]);
    return differs("width") || differs("height") || slid("x") || (!now.floats && slid("y"));
  });
}

export function differencesOf(alignment: Alignment): Difference[] {
  const { before, after, oldOf, newOf } = alignment;
  const shows = (part: Part): boolean => part.kind !== "box";
  const added = after.parts.filter((part) => shows(part) && !oldOf.has(part));
  const removed = before.parts.filter((part) => shows(part) && !newOf.has(part));
  const moved = movedParts(alignment);
  const of = (kind: Difference["kind"], part: Part, where: Pick<Difference, "at" | "was">): Difference => ({
    ...{ kind, key: `${kind} ${part.tag} ${unstamped(part.text)}`, template: part.template, ...where },
    words: `${nameOf(part)} was ${kind}`,
  });
  const changed = [...oldOf].map(([now, old]) => ({ now, old, found: pairDifferences(old, now, alignment) }));
  const causes = changed
    .filter(
      ({ now, old, found }) =>
        now.text !== old.text || found.some(({ key }) => /^restyled (font|border )|picture=/.test(key)),
    )
    .map(({ now }) => now);
  const shifted = shiftedParts(alignment, [...added, ...moved, ...causes], removed, before);
  const [firstShifted] = shifted;
  const whole = (words: string): Difference => ({ kind: "marked up", key: words, words, template: "" });
  return [
    ...added.map((part) => of("added", part, { at: part.at })),
    ...removed.map((part) => of("removed", part, { was: part.at.box })),
    ...changed.flatMap(({ found }) => found),
    ...moved.map((part) => of("moved", part, { at: part.at, was: oldOf.get(part)?.at.box })),
    // The first element that shifted is nearest to the cause, so it names the whole shift.
    ...shifted.map(
      (part): Difference => ({
        ...{ kind: "laid out", key: `laid out ${firstShifted?.template}`, template: part.template },
        ...{ at: part.at, was: oldOf.get(part)?.at.box },
        words: `the size or position of ${nameOf(firstShifted ?? part)} changed`,
      }),
    ),
    ...(unstamped(before.title) === unstamped(after.title)
      ? []
      : [whole(`in the title, ${editOf(before.title, after.title)}`)]),
    ...(before.settings === after.settings ? [] : [whole(`the document's ${editOf(before.settings, after.settings)}`)]),
  ];
}
