import { isMap, isScalar, isSeq, type YAMLMap } from "yaml";
import { z } from "zod";
import { clip } from "../text/clip.js";
import { nearest } from "../text/nearest.js";
import { shorthands } from "./schema.js";
import { isBlank, type YamlFile } from "./yaml.js";

// Reads YAML as people write it: keys in any case, numbers and booleans as text, and one value for a list. A zod schema
// says what each value should be, so a new setting needs no code here.

export function kebabCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Reduces a word to a form in which `max-rounds`, `max_rounds` and `MaxRounds` are equal. */
function normalisedName(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? unwrapped(schema.unwrap()) : schema;
}

interface ReadContext {
  file: YamlFile;
  root: z.ZodObject;
  /** Holds the YAML node of each value read so far, by its path, so that an error can name the value's line. */
  nodes: Map<string, unknown>;
}
type Path = readonly PropertyKey[];

function nameOf(path: Path): string {
  return path.flatMap((key) => (typeof key === "string" ? [clip(kebabCase(key), 80)] : [])).join(".") || "The file";
}

function textOf(node: unknown): string | undefined {
  return isScalar(node) ? String(node.value ?? "").trim() : undefined;
}

function everyKey(schema: z.core.$ZodType, path: Path = []): Path[] {
  const section = unwrapped(schema);
  if (!(section instanceof z.ZodObject)) return [];
  return Object.entries(section.shape).flatMap(([key, inner]) => [[...path, key], ...everyKey(inner, [...path, key])]);
}

/** Words the fix for an unknown key: the section where that key belongs, or else the nearest key of this section. */
function unknownKeyFix(written: string, section: z.ZodObject, root: z.ZodObject): string {
  const homes = everyKey(root).filter((path) =>
    [nameOf(path), String(path.at(-1))].some((name) => normalisedName(name) === normalisedName(written)),
  );
  const places = homes.map((path) => (path.length > 1 ? `under "${nameOf(path.slice(0, -1))}:"` : "at the top level"));
  if (homes[0]) return `Put "${nameOf(homes[0].slice(-1))}" ${places.join(" or ")}.`;
  const keys = Object.keys(section.shape).map(kebabCase);
  return `Did you mean "${nearest(written, keys)}"? The keys here are ${keys.join(", ")}.`;
}

function readSection(context: ReadContext, map: YAMLMap, schema: z.ZodObject | z.ZodRecord, path: Path): object {
  const { file, root } = context;
  const section = new Map<string, unknown>();
  for (const pair of map.items) {
    const written = clip(textOf(file.resolve(pair.key)) ?? "", 80);
    if (written === "$schema") continue;
    let key = written.toLowerCase().replace(/[\s_]/g, "-");
    if (schema instanceof z.ZodObject) {
      const known = Object.keys(schema.shape).find((name) => normalisedName(name) === normalisedName(written));
      const where = path.length > 0 ? ` of ${nameOf(path)}` : "";
      if (!known)
        throw file.fault(pair.key, `"${written}" is not a key${where}.`, unknownKeyFix(written, schema, root));
      key = known;
    }
    const inner = [...path, key];
    if (section.has(key)) throw file.fault(pair.key, `${nameOf(inner)} is set twice.`, "Keep one of the two.");
    const valueSchema = schema instanceof z.ZodObject ? schema.shape[key] : schema.valueType;
    section.set(key, readValue(context, pair.value, valueSchema, inner));
  }
  return Object.fromEntries([...section].filter(([, value]) => value !== undefined));
}

/** Splits text at commas and line breaks. A comma inside brackets is kept, since it belongs to a glob or a selector. */
function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const sign of text) {
    depth += Number("{[(".includes(sign)) - Number("}])".includes(sign));
    if (sign === "\n" || (sign === "," && depth <= 0)) items.push("");
    else items[items.length - 1] += sign;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Converts text to the type that the schema expects. Text that does not fit is left for the schema to refuse. */
function readScalar(text: string, schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodArray) return splitList(text).map((item) => readScalar(item, unwrapped(schema.element)));
  if (schema instanceof z.ZodEnum)
    return schema.options.find((name) => normalisedName(`${name}`) === normalisedName(text)) ?? text;
  if (schema instanceof z.ZodNumber) return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
  if (schema instanceof z.ZodBoolean) {
    if (/^(true|yes|y|on|1)$/i.test(text)) return true;
    return /^(false|no|n|off|0)$/i.test(text) ? false : text;
  }
  const key = shorthands.get(schema)?.key;
  return key ? { [key]: text } : text;
}

function readValue(context: ReadContext, written: unknown, wrapped: z.core.$ZodType, path: Path): unknown {
  const node = context.file.resolve(written);
  const schema = unwrapped(wrapped);
  context.nodes.set(path.join("."), written);
  if (isBlank(node)) return undefined;
  const text = textOf(node);
  if (text !== undefined) return readScalar(text, schema);
  if (schema instanceof z.ZodArray) {
    const items = (isSeq(node) ? node.items : [node]).filter((item) => !isBlank(item));
    return items.map((item, index) => readValue(context, item, schema.element, [...path, index]));
  }
  if (isMap(node) && (schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) {
    return readSection(context, node, schema, path);
  }
  // The node is the wrong kind of collection. An empty one of its kind lets the schema word the error.
  return isSeq(node) ? [] : {};
}

const KINDS: Record<string, string> = {
  boolean: "true or false",
  number: "a plain number, such as 5 or 2.5",
  int: "a whole number",
  string: "a single piece of text",
  object: "a section of indented `key: value` lines",
  record: "a section of indented `key: value` lines",
};

function expectation(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_type") return KINDS[issue.expected] ?? issue.expected;
  if (issue.code === "invalid_value") return `one of ${issue.values.join(", ")}`;
  const unit = "origin" in issue && issue.origin === "array" ? " entries" : "";
  if (issue.code === "too_big") return `at most ${issue.maximum}${unit}`;
  if (issue.code === "too_small") return `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${unit}`;
  return issue.message;
}

function described(value: unknown): string {
  if (value === undefined) return "missing";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "a section" : `"${clip(String(value), 80)}"`;
}

/**
 * Reads a file's settings by a schema, or throws a `UsageError` that names the line of the first mistake. A custom
 * message in the schema must complete the sentence "Make it …".
 */
export function readSettings<Schema extends z.ZodObject>(file: YamlFile, schema: Schema): z.infer<Schema> {
  return schema.parse(writtenSettings(file, schema));
}

/** Checks a file as `readSettings` does, and returns only what the file says, with no default filled in. */
export function writtenSettings(file: YamlFile, schema: z.ZodObject): unknown {
  const context: ReadContext = { file, root: schema, nodes: new Map() };
  const written = readValue(context, file.root, schema, []) ?? {};
  const result = schema.safeParse(written, { reportInput: true });
  if (result.success) return written;
  const [issue] = result.error.issues;
  if (!issue) throw result.error;
  // A missing value has no node, so the error points at the nearest section around it.
  const enclosing = issue.path.map((_, index) => issue.path.slice(0, index + 1).join("."));
  const node = enclosing.map((path) => context.nodes.get(path)).findLast(Boolean) ?? file.root;
  throw file.fault(node, `${nameOf(issue.path)} is ${described(issue.input)}.`, `Make it ${expectation(issue)}.`);
}
