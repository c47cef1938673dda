import { z } from "zod";
import { kebabCase } from "./normalise.js";
import { configSchema, shorthands } from "./schema.js";

/** The text of config.schema.json. It describes the file's keys, and the short forms that editors should allow. */
export function configJsonSchema(): string {
  const schema = z.toJSONSchema(configSchema, {
    io: "input",
    target: "draft-7",
    override({ zodSchema, jsonSchema }) {
      const { properties, items, type } = jsonSchema;
      if (properties) {
        jsonSchema.properties = Object.fromEntries(
          Object.entries(properties).map(([key, value]) => [kebabCase(key), value]),
        );
      }
      if (items || shorthands.has(zodSchema)) Object.assign(jsonSchema, { type: [type, "string"].flat() });
      if (Array.isArray(jsonSchema.type)) Object.assign(jsonSchema, { type: [...new Set(jsonSchema.type)] });
    },
  });
  return `${JSON.stringify({ title: "Design Gate configuration", ...schema }, null, 2)}\n`;
}
