// Reports a document that says nothing. It blocks, because an empty file must not pass as a reviewed design.
import type { Document } from "../document.js";
import type { Rule } from "./rule.js";

const ONLY_A_PLACEHOLDER = /^\W{0,5}(?:tbd|tbc|todo|wip|coming soon)\W{0,5}$/i;

/** A document is empty if it has no text, code or image apart from headings and placeholders such as "TBD". */
export function isEmpty({ prose, codeBlocks, links }: Document): boolean {
  return !(
    prose.some(
      ({ kind, text }) => kind !== "heading" && /[\p{L}\p{N}]/u.test(text) && !ONLY_A_PLACEHOLDER.test(text),
    ) ||
    codeBlocks.some(({ text }) => text.trim()) ||
    links.some(({ image }) => image)
  );
}

export const emptyDocument: Rule = {
  id: "empty-document",
  severity: "high",
  title: () => "The document is empty",
  why: "Apart from any headings, front matter, comments and placeholders it says nothing, so there is no design to review.",
  fix: "Write the design, or take the file out of this change.",
  // A feature is empty only if all of its files are, and its first file stands for them.
  find: (document, _, { siblings: [first, ...others] }) =>
    isEmpty(document) && (!first || first[1].path === document.path) && others.every(([, file]) => isEmpty(file))
      ? [{ line: 1, key: "", name: "", evidence: "No text, code or image under any heading." }]
      : [],
};
