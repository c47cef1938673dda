// Gives front matter, and a feature's contracts in YAML or JSON, a form that does not depend on quotes or indentation.
import { isAlias, isMap, isNode, isPair, isScalar, isSeq, parseDocument } from "yaml";
import { withoutTrailingBlanks } from "./blocks.js";
import type { FieldFilter } from "./metadata.js";

/** Parsing YAML is slow, so a longer text is compared as it is written. */
const MAX_LENGTH = 200_000;

function commentsOf(node: { commentBefore?: string | null; comment?: string | null }): string[] {
  return [node.commentBefore, node.comment].flatMap((comment) => comment?.trim().split(/\s+/) ?? []);
}

function formOf(node: unknown): unknown {
  if (isPair(node)) return [formOf(node.key), formOf(node.value)];
  if (!isNode(node)) return null;
  const notes = [node.tag, "anchor" in node ? node.anchor : undefined, ...commentsOf(node)];
  if (isAlias(node)) return { alias: node.source, notes };
  if (isMap(node)) return { map: node.items.map(formOf), notes };
  if (isSeq(node)) return { list: node.items.map(formOf), notes };
  // A number is compared as it is typed, since version 1.10 is not version 1.1.
  return typeof node.value === "string" ? { text: node.value, notes } : { typed: node.source, notes };
}

/** Returns the form of a YAML or JSON text, without the top-level fields that `drops` picks. */
export function yamlForm(text: string, drops: FieldFilter): unknown {
  const document = text.length <= MAX_LENGTH ? parseDocument(text, { uniqueKeys: false }) : undefined;
  if (!document || document.errors.length > 0) return withoutTrailingBlanks(text);
  const { contents } = document;
  const pairs = isMap(contents) ? contents.items : undefined;
  const kept = pairs?.flatMap((pair): unknown[] => {
    const { key, value } = pair;
    const isDropped = isScalar(key) && isScalar(value) && drops(`${key.source}: ${value.source}`);
    return isDropped ? [...commentsOf(key), ...commentsOf(value)] : [formOf(pair)];
  });
  return [...commentsOf(document), ...(contents && kept ? [...commentsOf(contents), ...kept] : [formOf(contents)])];
}

/** Returns the lines of TOML front matter, without the fields above its first table that `drops` picks. */
export function tomlForm(text: string, drops: FieldFilter): string[] {
  const lines = withoutTrailingBlanks(text).split("\n");
  const firstTable = lines.findIndex((line) => line.startsWith("[") || /"""|'''/.test(line));
  const isDropped = (line: string): boolean => drops(line.replace(/^([\w-]+) *= *(["']?)(.*)\2$/, "$1: $3"));
  return lines.filter((line, at) => (firstTable !== -1 && at >= firstTable) || !isDropped(line));
}
