// Reports the markers of an unresolved merge conflict. They block, because the text then holds two designs.
import type { Document } from "../document.js";
import type { Hit, Rule } from "./rule.js";

/** A line of `=======` is not looked for, since Markdown also uses it to underline a heading. */
const MARKER = /^(<{7}|>{7})(?: \S|\s*$)/;
const ABOUT_CONFLICTS =
  /conflict|conflit|konflikt|конфликт|冲突|衝突|競合|コンフリクト|충돌|\bmerg|\brebas|\bmarkers?\b/i;

/**
 * Returns the lines on which a marker is only an example. Git writes real markers into code blocks too, so a block is
 * an example only if the document speaks of conflicts or the block is a SEARCH/REPLACE edit.
 */
function exampleLines({ codeBlocks, prose }: Document): Set<number> {
  const speaksOfConflicts = prose.some(({ text }) => ABOUT_CONFLICTS.test(text));
  const lines = new Set<number>();
  for (const { line, endLine, text } of codeBlocks) {
    if (!speaksOfConflicts && !/^<{7} SEARCH/m.test(text)) continue;
    for (let at = line; at <= endLine; at += 1) lines.add(at);
  }
  return lines;
}

export const conflictMarker: Rule = {
  id: "conflict-marker",
  hasLocalKeys: true,
  severity: "high",
  grouped: true,
  inFeature: "all",
  title: (_, count) => (count === 1 ? "A merge conflict is unresolved" : `${count} merge conflicts are unresolved`),
  why: "The text holds two versions at once, so nobody can tell which one is the design.",
  fix: "Keep the right version and delete the marker lines.",
  find(document) {
    const examples = exampleLines(document);
    const hits: Hit[] = [];
    let open: Hit | undefined;
    for (const [at, text] of document.lines.entries()) {
      const marker = MARKER.exec(text)?.[1];
      if (!marker || examples.has(at + 1)) continue;
      if (marker.startsWith(">") && open) {
        open.endLine = at + 1;
        open = undefined;
      } else {
        const hit = {
          line: at + 1,
          key: `${text.trimEnd()}\n${document.lines[at + 1]?.trimEnd() ?? ""}`,
          name: marker,
        };
        hits.push(hit);
        open = marker.startsWith("<") ? hit : undefined;
      }
    }
    return hits;
  },
};
