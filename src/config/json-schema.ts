import { z } from "zod";
import { kebabCase } from "./normalise.js";
import { configSchema, shorthands } from "./schema.js";

/** Returns the text of config.schema.json, which tells editors the config's keys and the short forms to allow. */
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
      // The loader accepts a single string in place of a list, or of a section that has a shorthand.
      if (items || shorthands.has(zodSchema)) Object.assign(jsonSchema, { type: [type, "string"].flat() });
      if (Array.isArray(jsonSchema.type)) Object.assign(jsonSchema, { type: [...new Set(jsonSchema.type)] });
    },
  });
  return `${JSON.stringify({ title: "Design Gate configuration", ...schema }, null, 2)}\n`;
}
