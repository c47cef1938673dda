import { z } from "zod";

type Shape = z.core.JSONSchema.JSONSchema;

/** Some endpoints reject these, and local ones build a huge grammar from them. `parseReply` enforces them instead. */
const TOLD_IN_WORDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "pattern"] as const;

function strict(given: Shape | boolean): Shape {
  const shape: Shape = typeof given === "boolean" ? {} : given;
  const limits = TOLD_IN_WORDS.filter(
    (name) => shape[name] !== undefined && Math.abs(Number(shape[name])) !== Number.MAX_SAFE_INTEGER,
  ).map((name) => `${name}: ${shape[name]}`);
  const fields = Object.entries(shape.properties ?? {}).map(([name, field]): [string, Shape] => [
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

/** The schema as OpenAI's strict mode takes it. The SDK's own helper throws on an optional field. */
export function strictSchema(schema: z.ZodType): Shape {
  return strict(z.toJSONSchema(schema, { io: "input", cycles: "throw" }));
}
