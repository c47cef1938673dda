// Turns the text of a reply into a value that fits its schema. Faults that code can mend are mended here, because
// asking the model again costs another call.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { memoizeWeakly } from "../memoize.js";
import { clip } from "../text/clip.js";
import { objectsIn } from "./answer-text.js";
import { CallFailure } from "./failure.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface ParsedReply<Reply> {
  reply: Reply;
  /** Each entry is a list that was longer than the schema allows, and was cut. */
  cuts: { field: string; had: number; kept: number }[];
}

/** The JSON Schema of what a zod schema accepts. Converting is slow, and the calls of a round share their schemas. */
export const jsonSchemaOf = memoizeWeakly((schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: "input" }));

const isJsonSchema = (shape: unknown): shape is JsonSchema => typeof shape === "object" && shape !== null;
const isRecord = (value: unknown): value is Record<string, unknown> => isJsonSchema(value) && !Array.isArray(value);

function literalsOf(shape: JsonSchema): unknown[] | undefined {
  return shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
}

function literalFor(value: unknown, literals: unknown[]): unknown {
  if (literals.includes(value)) return value;
  const lower = (text: unknown): unknown => (typeof text === "string" ? text.toLowerCase() : text);
  return literals.find((literal) => lower(literal) === lower(value));
}

/** Tells whether the model meant the value as this variant of a union, judging by its type and its tag fields. */
function matchesVariant(value: unknown, shape: JsonSchema): boolean {
  const literals = literalsOf(shape);
  if (literals) return literalFor(value, literals) !== undefined;
  if (Array.isArray(value)) return shape.type === "array";
  if (!isRecord(value)) return shape.type === typeof value;
  const tags = Object.entries(shape.properties ?? {}).filter(([, field]) => isJsonSchema(field) && "const" in field);
  return (
    shape.type === "object" && tags.every(([key, field]) => isJsonSchema(field) && matchesVariant(value[key], field))
  );
}

/** The APIs enforce neither length caps nor the letter case of enum values, so those are mended here. */
function conform(value: unknown, shape: unknown, field: string, cuts: ParsedReply<unknown>["cuts"]): unknown {
  if (!isJsonSchema(shape)) return value;
  const variant = (shape.anyOf ?? shape.oneOf)?.find((option) => matchesVariant(value, option));
  if (variant) return conform(value, variant, field, cuts);
  const literals = literalsOf(shape);
  if (literals) return literalFor(value, literals) ?? value;
  if (typeof value === "string") return clip(value, shape.maxLength ?? value.length);
  if (Array.isArray(value)) {
    const kept = value.slice(0, shape.maxItems);
    if (kept.length < value.length) cuts.push({ field, had: value.length, kept: kept.length });
    return kept.map((item) => conform(item, shape.items, field, cuts));
  }
  if (!isRecord(value)) return value;
  // OpenAI's strict mode has no optional fields, so there an absent one arrives as null.
  const given = Object.entries(value).filter(([key, item]) => item !== null || shape.required?.includes(key));
  return Object.fromEntries(given.map(([key, item]) => [key, conform(item, shape.properties?.[key], key, cuts)]));
}

/** Throws a `CallFailure` of the kind "invalid", whose message tells the model what to repair. */
export function parseReply<Reply>(text: string, schema: z.ZodType<Reply>): ParsedReply<Reply> {
  const shape = jsonSchemaOf(schema);
  const readings = objectsIn(text).map((value) => {
    const cuts: ParsedReply<Reply>["cuts"] = [];
    return { cuts, parsed: schema.safeParse(conform(value, shape, "items", cuts)) };
  });
  const answers = readings.flatMap(({ cuts, parsed }) => (parsed.success ? { reply: parsed.data, cuts } : []));
  // Of two different answers, one is a draft or is quoted from the material, and nothing says which.
  if (answers.some(({ reply }) => !isDeepStrictEqual(reply, answers[0]?.reply)))
    throw new CallFailure("invalid", "it holds more than one answer");
  if (answers[0]) return answers[0];
  const error = readings[0]?.parsed.error;
  if (!error) throw new CallFailure("invalid", "it is not JSON");
  const issues = error.issues.slice(0, 5).map((issue) => `${issue.path.join(".") || "reply"}: ${issue.message}`);
  throw new CallFailure("invalid", clip(issues.join("; "), 1000));
}

/** Adds the schema to a system prompt, for a server that cannot be relied on to show it to the model. */
export function withSchema(system: string, schema: object): string {
  return `${system}\n\nAnswer with JSON that fits this schema:\n${JSON.stringify(schema)}`;
}
