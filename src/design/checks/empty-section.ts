// Reports headings with nothing under them. A document that is wholly empty is left to `empty-document`.
import type { Section } from "../document.js";
import { isEmpty } from "./empty-document.js";
import type { Rule } from "./rule.js";

/** Matches a heading such as "Status: accepted", which is complete with no text under it. */
const STATEMENT = /^[^\d:：]{1,20}[:：]\s*\S/;

function numberOf(section?: Section): string {
  return /^\d+(?:\.\d+)*/.exec(section?.heading ?? "")?.[0] ?? "";
}

/**
 * Tells whether the next section is meant as a subsection, although its heading is no deeper. Authors often put "2" and
 * "2.1", or a title and its first section, on the same level.
 */
function isParentOfNext(section: Section, next: Section | undefined, at: number): boolean {
  return (
    next !== undefined && ((at === 0 && section.depth === 1) || numberOf(next).startsWith(`${numberOf(section)}.`))
  );
}

export const emptySection: Rule = {
  id: "empty-section",
  severity: "medium",
  grouped: true,
  title: (names, count) => `${count === 1 ? "A section is" : `${count} sections are`} empty: ${names}`,
  why: "A reader cannot tell whether it was forgotten or does not apply.",
  fix: "Write it, say in a line why it does not apply, or delete the heading.",
  find(document) {
    if (isEmpty(document)) return [];
    const { sections } = document;
    return sections
      .filter((section, at) => section.empty && !section.label && !isParentOfNext(section, sections[at + 1], at))
      .filter(({ heading }) => heading && !STATEMENT.test(heading))
      .map(({ line, heading }) => ({ line, key: heading, name: `"${heading}"` }));
  },
};
