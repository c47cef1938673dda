import { z } from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/**
 * These keywords are moved into the description, because some endpoints reject them and local ones build a huge grammar
 * from them. `parseReply` enforces them instead.
 */
const LIMIT_KEYWORDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "pattern"] as const;

function strict(given: JsonSchema | boolean): JsonSchema {
  const shape: JsonSchema = typeof given === "boolean" ? {} : given;
  // Zod gives every integer the bounds of a safe integer, which would tell the model nothing.
  const limits = LIMIT_KEYWORDS.filter(
    (name) => shape[name] !== undefined && Math.abs(Number(shape[name])) !== Number.MAX_SAFE_INTEGER,
  ).map((name) => `${name}: ${shape[name]}`);
  // Strict mode requires every field, so an optional field becomes one that may be null.
  const fields = Object.entries(shape.properties ?? {}).map(([name, field]): [string, JsonSchema] => [
    name,
    shape.required?.includes(name) ? strict(field) : { anyOf: [strict(field), { type: "null" }] },
  ]);
  return {
    type: shape.type,
    description:
      [shape.description, limits.length > 0 && `(${limits.join(", ")})`].filter(Boolean).join(" ") || undefined,
    enum: shape.const === undefined ? shape.enum : [shape.const],
    anyOf: (shape.anyOf ?? shape.oneOf)?.map(strict),
    items: shape.items && !Array.isArray(shape.items) ? strict(shape.items) : undefined,
    ...(shape.type === "object" && {
      properties: Object.fromEntries(fields),
      required: fields.map(([name]) => name),
      additionalProperties: false,
    }),
  };
}

/** Converts a schema to the form that OpenAI's strict mode takes. The SDK's own helper throws on an optional field. */
export function strictSchema(schema: z.ZodType): JsonSchema {
  return strict(z.toJSONSchema(schema, { io: "input", cycles: "throw" }));
}
