// OpenSpec keeps a change in `openspec/changes/NAME/`, and moves it to `archive/DATE-NAME/` once it is built.
import type { Document, Section } from "../document.js";
import { type Layout, TASKS } from "./layout.js";

const DELTA = /^(ADDED|MODIFIED|REMOVED|RENAMED)\sRequirements$/i;

/** Applies the rules of `openspec validate` that need no other file. A delta that breaks them cannot be archived. */
function deltaFaults({ sections }: Document): { line: number; fault: string }[] {
  const inside = (outer: Section): Section[] =>
    sections.filter(({ line, label }) => !label && line > outer.line && line <= outer.endLine);
  const deltas = sections.filter(({ depth, heading }) => depth === 2 && DELTA.test(heading));
  if (deltas.length === 0) return [{ line: 1, fault: "No ADDED, MODIFIED, REMOVED or RENAMED Requirements heading" }];
  return deltas
    .filter(({ heading }) => /^(?:ADDED|MODIFIED)/i.test(heading))
    .flatMap(inside)
    .filter(({ depth, heading }) => depth === 3 && /^Requirement:/i.test(heading))
    .filter((requirement) => !inside(requirement).some(({ depth }) => depth === 4))
    .map(({ line, heading }) => ({ line, fault: `No "#### Scenario:" under "${heading}"` }));
}

export const openspec: Layout = {
  id: "openspec",
  subject: /^(?:.*\/)?openspec\/changes\/(?:archive\/|(?!archive\/))[^/]+(?=\/)/,
  files: ["proposal.md", "design.md", TASKS],
  recognises: (names) =>
    names.has("proposal.md") && [...names].some((name) => name === TASKS || name.startsWith("specs/")),
  unarchived: (folder) => folder.replace(/\/archive\/(?:\d{4}-\d\d-\d\d-)?(?=[^/]+$)/, "/"),
  brief:
    "It is an OpenSpec change: proposal.md says why and what, the optional design.md says how, and tasks.md divides the " +
    "work. Each file under specs/ lists only the requirements that the change adds, modifies or removes; the present " +
    "ones are in the repository's openspec/specs/.",
  standards: /(?:^|\/)openspec\/(?:project\.md|config\.ya?ml)$/,
  binds: (path, text) =>
    path.endsWith(".md") ? !text.includes("[Describe your project's purpose") : /^(?:context|rules):/m.test(text),
  templateText: /<(?:existing-)?(?:capability-path|name)>`?: <(?:brief description|what requirement)[^>]*>/,
  formatFaults: (document, name) => (/^specs\/.+\/spec\.md$/.test(name) ? deltaFaults(document) : []),
};
