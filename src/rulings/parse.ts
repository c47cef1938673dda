// Reads rules from the rulings file, in whatever style people wrote it. Each list item, table row and paragraph is a
// rule, and so is a heading with the paragraphs under it. Any Markdown is valid, so a slip of style loses no rule.
import { clip } from "../text/clip.js";
import { type Block, blocksOf } from "./blocks.js";
import { joinRulings, MAX_NAME_LENGTH, nameFrom, type TeamRule, wordsOf } from "./rule.js";

/** A heading such as "Rulings" or "Other rulings" neither names nor limits the rules under it. */
const PLAIN_HEADING = /^(?:(?:design gate|design|our|team|other|the|review) )*(?:rul(?:e|ing)s|design gate)$/;
/** A rule may open with its name: in bold, as code or as hyphenated words, and then a colon or a dash. */
const LABEL =
  /^(?:\*\*([^*]+?)[:.]\*\*|(?:\*\*([^*]+)\*\*|`([^`]+)`)(?: ?:| [–—-](?= )|$)|([\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)+):) ?/u;
const FIELD = /^(?:\*\*)?(check|match|from)(?:\*\*)?:(?:\*\*)? ?(.*)$/i;
/** A heading with nothing under it is a rule if it has this many words, and otherwise an empty section. */
const MIN_HEADING_WORDS = 3;

interface Entry {
  kind: Block["kind"];
  label?: string;
  lines: string[];
  leadIn?: string;
}

interface Section {
  /** The headings that lead to the section, with its own last. */
  headings: string[];
  /** True if the section's own heading may name a rule. */
  isNamed: boolean;
  hasSubsections: boolean;
  blocks: Block[];
}

const titleOf = ({ lines }: Block): string => lines.join(" ").replace(/\*\*|`/g, "");

export function isPlainHeading(heading: Block): boolean {
  return PLAIN_HEADING.test(wordsOf(titleOf(heading)));
}

function sectionsOf(blocks: readonly Block[]): Section[] {
  const sections: Section[] = [{ headings: [], isNamed: false, hasSubsections: false, blocks: [] }];
  let path: Block[] = [];
  for (const block of blocks) {
    const current = sections.at(-1);
    if (block.kind !== "heading") current?.blocks.push(block);
    else {
      if (current) current.hasSubsections = block.depth > (path.at(-1)?.depth ?? 0);
      path = [...path.filter(({ depth }) => depth < block.depth), block];
      const headings = path.filter((each) => !isPlainHeading(each)).map(titleOf);
      sections.push({ headings, isNamed: !isPlainHeading(block), hasSubsections: false, blocks: [] });
    }
  }
  return sections;
}

function entryOf({ kind, lines: [opening = "", ...rest] }: Block): Entry {
  const first = opening.replace(/^\[[ x]\] /i, "");
  const [found, ...labels] = FIELD.test(first) ? [] : (LABEL.exec(first) ?? []);
  const label = labels.find(Boolean)?.replaceAll("`", "");
  return { kind, label, lines: [first.slice(found?.length ?? 0), ...rest].filter(Boolean) };
}

function entriesOf({ blocks, isNamed }: Section): Entry[] {
  const entries: Entry[] = [];
  let leadIn: string | undefined;
  for (const [at, block] of blocks.entries()) {
    const [entry, last] = [entryOf(block), entries.at(-1)];
    const text = block.lines.join(" ");
    const isProse = block.kind === "paragraph";
    const continues =
      block.kind === "code" ||
      block.lines.every((line) => FIELD.test(line)) ||
      (isProse && !entry.label && last?.kind === "paragraph" && (isNamed || last.lines.length === 0));
    if (isProse && /:(?:\*\*)?$/.test(text) && blocks[at + 1]?.kind === "item") leadIn = text;
    else if (last && continues) last.lines.push(...block.lines);
    else entries.push({ ...entry, leadIn: isProse ? undefined : leadIn });
    if (isProse && leadIn !== text) leadIn = undefined;
  }
  return entries;
}

/** A field's values are its code spans, or else what stands between its commas. */
function valuesOf(lines: readonly string[], field: string): string[] {
  return lines.flatMap((line) => {
    const [, name = "", value = ""] = FIELD.exec(line) ?? [];
    if (name.toLowerCase() !== field) return [];
    const spans = [...value.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
    return (spans.length > 0 ? spans : value.split(",")).flatMap((each) => each.trim() || []);
  });
}

function ruleOf({ label, lines, leadIn }: Entry, headings: readonly string[]): TeamRule[] {
  const [[id], matches] = [valuesOf(lines, "check"), valuesOf(lines, "match")];
  // A check alone is not enough, so that a mistyped "Match" cannot switch the check off everywhere.
  const check = id && matches.length > 0 ? { id: id.toLowerCase(), matches } : undefined;
  const isField = (line: string, at: number): boolean => (check ? FIELD.test(line) : at > 0 && /^from:/i.test(line));
  const words = lines.filter((line, at) => !isField(line, at)).join(" ");
  // A label in ordinary words may be part of the meaning, as in "**Never:** ask for a rollback plan".
  const isOnlyName = label === undefined || (words !== "" && /^[^\s\p{Lu}]+$/u.test(label));
  const text = isOnlyName ? words : [label, words].filter(Boolean).join(": ");
  if (!wordsOf(text) && !check) return [];
  const name = label && wordsOf(label) ? clip(label, MAX_NAME_LENGTH) : nameFrom(text || (id ?? ""));
  const context = [...headings, ...(leadIn ? [leadIn] : [])].join(" / ");
  return [{ name, text, ...(context && { context }), ...(check && { check }) }];
}

function rulesOf(section: Section): TeamRule[] {
  const { headings, isNamed, hasSubsections } = section;
  const entries = entriesOf(section);
  const [heading = "", above] = [headings.at(-1), headings.slice(0, -1)];
  if (isNamed && entries.length === 0 && !hasSubsections && wordsOf(heading).split(" ").length >= MIN_HEADING_WORDS)
    return ruleOf({ kind: "heading", label: heading, lines: [] }, above);
  return entries.flatMap((entry, at) => {
    const takesHeading = isNamed && at === 0 && !entry.label && (entry.kind === "paragraph" || entries.length === 1);
    return takesHeading ? ruleOf({ ...entry, label: heading }, above) : ruleOf(entry, headings);
  });
}

/** Returns the rules of a rulings file, in order. `text` has LF line ends and no BOM, as `decodeText` gives it. */
export function parseRulings(text: string): TeamRule[] {
  return joinRulings(sectionsOf(blocksOf(text)).flatMap(rulesOf));
}
