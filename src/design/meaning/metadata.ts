// Finds a document's metadata and takes the bookkeeping out of it. Metadata is what stands around the title before any
// prose, and the section named "Status". The same words further down, under "Rollout" for instance, are design.
import type { Block } from "./blocks.js";
import { isMetadataLabel } from "./fields.js";
import { EMPHASIS, plainText } from "./inline.js";

/** Is given a field as `label: value`, and returns true if the field is to be left out. */
export type FieldFilter = (field: string) => boolean;

const LABEL = `${EMPHASIS}\\p{L}[\\p{L} ()/_-]{0,30}${EMPHASIS} ?[:：]`;
const STARTS_WITH_LABEL = new RegExp(`^${LABEL}`, "u");
/** A field starts on a new line, after a separator, or with a bold label. */
const BETWEEN_FIELDS = new RegExp(`(?:[ \\n][·•|/][ \\n]|\\n| (?=\\0B))(?=${LABEL})`, "u");
const METADATA_HEADING = /^(?:\d\.? )?(?:(?:document )?status|metadata)$/i;

function paragraphWithout(block: Block, drops: FieldFilter): Block[] {
  if (!block.text || !STARTS_WITH_LABEL.test(block.text)) return [block];
  const kept = block.text.split(BETWEEN_FIELDS).filter((field) => !drops(plainText(field)));
  return kept.length > 0 ? [{ ...block, text: kept.join(" ") }] : [];
}

/** A table of metadata has a label and a value in each row, or a row of labels above one row of values. */
function tableWithout(table: Block, drops: FieldFilter): Block {
  const rows = table.children.flatMap(({ children }) => children);
  const words = (cell?: Block): string => plainText(cell?.text ?? "").replace(/[:：]$/, "");
  const isDropped = (label?: Block, value?: Block): boolean => drops(`${words(label)}: ${words(value)}`);
  const [labels, values] = rows;
  if (labels && values && rows.length === 2 && labels.children.every((cell) => isMetadataLabel(words(cell)))) {
    const kept = values.children.map((cell, at) =>
      isDropped(labels.children[at], cell) ? { ...cell, text: "" } : cell,
    );
    return { ...table, children: [labels, { ...values, children: kept }] };
  }
  return { ...table, children: rows.filter(({ children }) => children.length !== 2 || !isDropped(...children)) };
}

function blockWithout(block: Block, drops: FieldFilter): Block[] {
  if (block.kind === "p") return paragraphWithout(block, drops);
  if (block.kind === "table") return [tableWithout(block, drops)];
  // A list inside an item is about that item, and not about the document.
  const isFlatItem = block.kind === "li" && block.children.length === 1;
  if (block.kind !== "ul" && block.kind !== "blockquote" && !isFlatItem) return [block];
  const children = block.children.flatMap((child) => blockWithout(child, drops));
  return children.length > 0 ? [{ ...block, children }] : [];
}

/** A paragraph is prose unless it is made of fields or badges. "Launch:" alone introduces what follows it. */
function isProse({ kind, text = "" }: Block): boolean {
  if (kind !== "p" || /^(?:\0L[^\0]*\0"\0:)?\0[PH]/.test(text)) return false;
  return !STARTS_WITH_LABEL.test(text) || /[:：]$/.test(plainText(text));
}

function isHeading({ kind }: Block): boolean {
  return /^h\d$/.test(kind);
}

/** Returns the blocks without the fields of their metadata that `drops` picks. */
export function withoutFields(blocks: readonly Block[], drops: FieldFilter): Block[] {
  const [first, ...others] = blocks.filter(isHeading);
  const title = first && (first.kind === "h1" || others.every(({ kind }) => kind > first.kind)) ? first : undefined;
  let place: "top" | "status" | "body" = "top";
  return blocks.flatMap((block) => {
    const words = plainText(block.text ?? "");
    if (isHeading(block)) {
      if (block.kind <= "h2" && METADATA_HEADING.test(words)) place = "status";
      else place = block === title ? "top" : "body";
      return [block];
    }
    if (place === "status" && block.kind === "p" && drops(`status: ${words}`)) return [];
    if (isProse(block)) place = "body";
    return place === "body" ? [block] : blockWithout(block, drops);
  });
}
