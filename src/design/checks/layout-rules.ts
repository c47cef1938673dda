// The rules that apply only to the files of a layout. Each layout supplies its own patterns.
import type { Document } from "../document.js";
import { type Mention, TASKS } from "../layouts/layout.js";
import type { Hit, Place, Rule } from "./rule.js";

function matching({ prose }: Document, pattern: RegExp | undefined, part: "text" | "words"): Hit[] {
  return prose.flatMap((each) => {
    const found = pattern?.exec(each[part])?.[0];
    return found ? [{ line: each.line, key: found, name: `"${found}"` }] : [];
  });
}

export const openMarker: Rule = {
  id: "open-marker",
  hasLocalKeys: true,
  severity: "high",
  title: (names, count) => `${count === 1 ? "A question is" : `${count} questions are`} marked as open: ${names}`,
  why: "The spec says itself that this is undecided, so whoever builds it will have to guess.",
  fix: "Write the answer in place of the marker.",
  find: (document, _, { layout }) =>
    matching(document, layout?.openMarker, "words").map((hit) => ({
      ...hit,
      name: `"${hit.key.replace(/^[^:：]*[:：] ?|\]$/g, "")}"`,
    })),
};

export const templateText: Rule = {
  id: "template-text",
  severity: "medium",
  grouped: true,
  title: (names) => `The template's own text is still here: ${names}`,
  why: "A reader, or a coding agent, cannot tell what was meant to stand in its place.",
  fix: "Fill it in, or delete the part that does not apply.",
  find: (document, _, { layout }) => matching(document, layout?.templateText, "text"),
};

const wholeOf = ({ id }: Mention): string => id.replace(/\..*/, "");

/**
 * Returns the requirements and the tasks' citations of them. If no citation leads to a requirement, the feature does not
 * link the two in its layout's way, and nothing can be said of either.
 */
function linksOf({ layout, siblings }: Place): { noun: string; defined: Mention[]; cited: Mention[] } {
  const links = layout?.links;
  const [requirements, tasks] = [siblings.get(links?.file ?? TASKS), siblings.get(TASKS)];
  const defined = links && requirements ? links.defined(requirements) : [];
  const cited = links && tasks ? links.cited(tasks) : [];
  const ids = new Set(defined.map(wholeOf));
  const noun = links?.noun ?? "";
  return cited.some((each) => ids.has(wholeOf(each))) ? { noun, defined, cited } : { noun, defined: [], cited: [] };
}

export const uncoveredRequirement: Rule = {
  id: "uncovered-requirement",
  hasLocalKeys: true,
  severity: "medium",
  grouped: true,
  title: (names) => `No task cites ${names}`,
  why: "The work is done from the tasks, so what none of them covers is likely to be left out.",
  fix: `Add a task for it to ${TASKS}, cite it in the task that covers it, or note there that it is deferred.`,
  find(_, __, place) {
    if (place.name !== place.layout?.links?.file) return [];
    const { noun, defined, cited } = linksOf(place);
    // A note in the tasks that speaks of a requirement, to say that it is met or dropped, shows that it is not forgotten.
    const noted = place.siblings.get(TASKS)?.text.matchAll(new RegExp(`${noun}s? (\\d+)`, "gi")) ?? [];
    const covered = new Set([...cited.map(wholeOf), ...[...noted].map(([, id]) => id)]);
    const wholes = defined.filter(({ id }) => !id.includes("."));
    const left = wholes.filter(({ id }) => !covered.has(id));
    // Teams clear finished tasks out of the file, which then covers only the latest few requirements.
    if (left.length * 2 > wholes.length) return [];
    return left.map(({ id, line }) => ({ line, key: id, name: `${noun} ${id}` }));
  },
};

export const unknownRequirement: Rule = {
  id: "unknown-requirement",
  hasLocalKeys: true,
  severity: "medium",
  grouped: true,
  title: (names, count) => `The tasks cite ${names}, which ${count === 1 ? "does" : "do"} not exist`,
  why: "Either the number is wrong, or the task builds something that the requirements do not ask for.",
  fix: "Correct the number, or add the requirement.",
  find(_, __, place) {
    if (place.name !== TASKS) return [];
    const { noun, defined, cited } = linksOf(place);
    const ids = new Set(defined.map(({ id }) => id));
    // A requirement whose criteria are not a numbered list may still number them in some other way.
    const isKnown = (each: Mention): boolean =>
      ids.has(each.id) || (ids.has(wholeOf(each)) && !ids.has(`${wholeOf(each)}.1`));
    return cited.filter((each) => !isKnown(each)).map(({ id, line }) => ({ line, key: id, name: `${noun} ${id}` }));
  },
};

export const layoutFormat: Rule = {
  id: "layout-format",
  severity: "medium",
  title: (names, count) => (count === 1 ? names : `${count} more places break the layout's format`),
  why: "The layout's own tool rejects the file as it is.",
  fix: "Add the missing heading, with the text that belongs under it.",
  find: (document, _, { layout, name }) =>
    (layout?.formatFaults?.(document, name) ?? []).map(({ line, fault }) => ({ line, key: fault, name: fault })),
};
