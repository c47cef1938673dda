// Decides whether two texts of a design mean the same. A change that keeps the meaning is housekeeping: it needs no new
// review and no new approval. Housekeeping is a change of formatting, a new date or known status word in the metadata,
// or a ticked task of a feature. Whatever else differs is taken to change the meaning, since a needless review costs
// little and a missed one lets an unread design through.
import { hashOf } from "../text/hash.js";
import { frontMatterOf } from "./document.js";
import { type DesignFile, featureLayoutOf, filesOf, isProse, withoutTicks } from "./feature/files.js";
import { adr } from "./layouts/adr.js";
import { type Block, blocksOf, withoutTrailingBlanks } from "./meaning/blocks.js";
import { tomlForm, yamlForm } from "./meaning/data.js";
import { isBookkeeping, saysAccepted, statusIn } from "./meaning/fields.js";
import { unwrapped } from "./meaning/inline.js";
import { type FieldFilter, withoutFields } from "./meaning/metadata.js";

/** A document or a feature's folder, with its text as `readDocument` gives it. */
export interface DesignText {
  path: string;
  text: string;
}

interface Reading {
  /** A hash of the parsed text without its bookkeeping. */
  meaning: string;
  /** A hash of the whole parsed text. Joining the lines of metadata can hide a field, and this still matches then. */
  wording: string;
  /** Only a decision record has this. It `binds` later designs unless its status says that it is not in force. */
  record?: { binds: boolean; isAccepted: boolean; status?: string };
  /** A hash of the status words and the number of ticked tasks. */
  progress: string;
}

const keepsAll: FieldFilter = () => false;

function treeOf({ kind, text, exact, children }: Block): unknown {
  // A ticked box may be written with either case of the letter.
  return [kind, text && unwrapped(text).replace(/^\[X\] /, "[x] "), exact, children.map(treeOf)];
}

/** Parses a Markdown file, and returns a function that gives its form without the fields that a filter picks. */
function markdownForm(text: string): (drops: FieldFilter) => unknown {
  const lines = text.split("\n");
  const front = frontMatterOf(lines);
  const blocks = blocksOf(lines.slice(front?.endLine ?? 0).join("\n"));
  if (!blocks) return () => text;
  const frontForm = text.startsWith("+++") ? tomlForm : yamlForm;
  return (drops) => [front ? frontForm(front.text, drops) : [], withoutFields(blocks, drops).map(treeOf)];
}

/** In any format but Markdown, YAML and JSON, indentation and line breaks may matter, so they are kept. */
function fileForm({ path, name, text }: DesignFile): (drops: FieldFilter) => unknown {
  if (isProse({ name: name || path })) return markdownForm(name ? withoutTicks(text) : text);
  const form = /\.(?:ya?ml|json)$/i.test(path) ? yamlForm(text, keepsAll) : withoutTrailingBlanks(text);
  return () => form;
}

/** A record is known by its path or its title, whether or not the config has the `adr` layout. */
function isDecisionRecord({ path, text }: DesignText): boolean {
  if (featureLayoutOf(text)) return false;
  return adr.subject.test(path) || /(?:^|\/)adrs?[-_/\d]/i.test(path) || /^# +ADR\b/m.test(text);
}

function read(design: DesignText): Reading {
  const { path, text } = design;
  const isRecord = isDecisionRecord(design);
  const forms = filesOf(path, text).map((file) => ({ name: file.name, form: fileForm(file) }));
  const hashWithout = (drops: FieldFilter): string =>
    hashOf(
      featureLayoutOf(text)?.id,
      forms.map(({ name, form }) => [name, form(drops)]),
    );
  const bookkeeping: string[] = [];
  const meaning = hashWithout((field) => {
    const isDropped = isBookkeeping(field, isRecord);
    if (isDropped) bookkeeping.push(field);
    return isDropped;
  });
  const statuses = bookkeeping.flatMap((field) => statusIn(field) ?? []);
  const isAccepted = bookkeeping.some(saysAccepted);
  return {
    meaning,
    wording: hashOf(isRecord, hashWithout(keepsAll)),
    record: isRecord ? { binds: adr.binds(path, text), isAccepted, status: statuses[0] } : undefined,
    progress: hashOf(statuses, text.match(/\[[xX~-]\]/g)?.length),
  };
}

// A run reads its facts again after every step, so the latest readings are kept. Each is a few short values.
const MAX_READINGS = 1000;
const readings = new Map<string, Reading>();

function readingOf(design: DesignText): Reading {
  const key = hashOf(design.path, design.text);
  const reading = readings.get(key) ?? read(design);
  if (readings.size >= MAX_READINGS) readings.clear();
  readings.set(key, reading);
  return reading;
}

/** Hashes what a design says. Formatting, bookkeeping and the design's place leave the hash as it is. */
export function meaningOf(design: DesignText): string {
  return readingOf(design).meaning;
}

/**
 * Names the version of a design, to which verdicts and approvals are bound. A decision record's status is a part of it,
 * and `isHousekeeping` says which changes of status may keep a verdict.
 */
export function versionOf(design: DesignText): string {
  const { meaning, record } = readingOf(design);
  return hashOf(meaning, record);
}

/**
 * Tells whether a review of `before` also speaks for `after`. The order matters for a decision record: one that comes
 * into force binds later designs and so needs a review, while one that is deprecated or superseded does not.
 */
export function isHousekeeping(before: DesignText, after: DesignText): boolean {
  const [was, is] = [readingOf(before), readingOf(after)];
  if (was.wording === is.wording) return true;
  const comesIntoForce = (is.record?.binds && !was.record?.binds) || (is.record?.isAccepted && !was.record?.isAccepted);
  return !comesIntoForce && (was.meaning === is.meaning || before.text === after.text);
}

/** Tells whether housekeeping reports on the work itself, with a ticked task or a new status. */
export function showsProgress(before: DesignText, after: DesignText): boolean {
  return readingOf(before).progress !== readingOf(after).progress;
}
