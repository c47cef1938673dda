// GitHub's own descriptions of its API, cut down by scripts/extract-github-api.mjs.
import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { memoize, memoizeWeakly } from "../../../src/memoize.js";

export const api = JSON.parse(readFileSync(new URL("fixtures/api.json", import.meta.url), "utf8"));

const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
}).addSchema({ $id: "api", definitions: api.definitions });
const validators = new Map();

/** How a value departs from a schema, or undefined. */
export function mismatch(schema, value): string | undefined {
  if (!validators.has(schema)) {
    validators.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'))));
  }
  const validate = validators.get(schema);
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

const definitionAt = memoize((reference: string) => api.definitions[reference.split("/").pop()]);
const resolve = (schema) => (schema.$ref ? definitionAt(schema.$ref) : schema);
const typesOf = memoizeWeakly((schema: any) => [schema.type ?? (schema.properties ? "object" : [])].flat());

/** The first key of a request, at any depth, that its schema does not have. */
export function unknownKey(reference, value): string | undefined {
  const schema = resolve(reference);
  if (Array.isArray(value)) return value.map((item) => unknownKey(schema.items ?? {}, item)).find(Boolean);
  if (!schema.properties || !value || typeof value !== "object") return undefined;
  return Object.keys(value)
    .map((key) => (schema.properties[key] ? unknownKey(schema.properties[key], value[key]) : key))
    .find(Boolean);
}

function choose(choices, value) {
  const options = choices.map(resolve);
  if (value === undefined) return options.find((option) => typesOf(option).includes("null")) ?? options[0];
  if (typeof value !== "object") return {};
  const fitting = options.filter((option) => typesOf(option).includes(Array.isArray(value) ? "array" : "object"));
  const knowsAll = (option) => Object.keys(value).every((key) => option.properties?.[key]);
  return fitting.find(knowsAll) ?? fitting.find((option) => option.properties || option.items) ?? {};
}

function blank(schema) {
  const types = typesOf(schema);
  if (types.includes("null") || types.length === 0) return null;
  if (schema.enum) return schema.enum[0];
  if (schema.format === "date-time") return "2026-01-01T00:00:00Z";
  return { string: "", integer: 0, number: 0, boolean: false, array: [], object: {} }[types[0]];
}

/** The value in the schema's shape: what is required and missing is added blank, and what GitHub lacks is dropped. */
export function shaped(reference, given) {
  const schema = resolve(reference);
  if (given === null) return null;
  if (schema.anyOf && !schema.properties) return shaped(choose(schema.anyOf, given), given);
  const value = given ?? blank(schema);
  if (Array.isArray(value)) return value.map((item) => shaped(schema.items ?? {}, item));
  if (!schema.properties || !value || typeof value !== "object") return value;
  const result = {};
  for (const key of schema.required ?? [])
    if (value[key] === undefined) result[key] = shaped(schema.properties[key] ?? {});
  for (const key in value) {
    const known = schema.properties[key] ?? (schema.required?.includes(key) && {});
    if (known && value[key] !== undefined) result[key] = shaped(known, value[key]);
  }
  return result;
}
