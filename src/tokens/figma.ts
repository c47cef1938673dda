import { z } from "zod";
import { hexColor, isObject, MAX_ALIAS_DEPTH, type Token, TokenError } from "./token.js";

// Reads Figma variables. Figma's REST API keeps variables and collections in maps by id. Export plugins keep them in
// lists, write one collection to a file, or put each mode's variables inside the mode.

function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> {
  return z.preprocess((value) => (isObject(value) ? Object.values(value) : (value ?? [])), z.array(item));
}

const variableSchema = z.object({
  id: z.string().optional(),
  name: z.string(),
  resolvedType: z.string().optional(),
  type: z.string().optional(),
  valuesByMode: z.record(z.string(), z.unknown()).optional(),
  value: z.unknown().optional(),
  deletedButReferenced: z.boolean().optional(),
});
type Variable = z.infer<typeof variableSchema>;

const modesSchema = z.union([
  z.array(z.object({ modeId: z.string().optional(), name: z.string(), variables: listOf(variableSchema) })),
  z
    .record(z.string(), z.string())
    .transform((names) => Object.entries(names).map(([modeId, name]) => ({ modeId, name, variables: [] }))),
]);
const collectionSchema = z.object({ modes: modesSchema.default([]), variables: listOf(variableSchema) });
const exportSchema = collectionSchema.extend({
  variableCollections: listOf(collectionSchema),
  collections: listOf(collectionSchema),
});

const colorSchema = z.object({ r: z.number(), g: z.number(), b: z.number(), a: z.number().optional() });

/** Returns a token for each variable and mode, or an empty list if the JSON is not an export of Figma variables. */
export function figmaTokens(root: unknown): Token[] {
  const body = isObject(root) && isObject(root.meta) && "variables" in root.meta ? root.meta : root;
  const parsed = exportSchema.safeParse(
    Array.isArray(body) ? { [body[0]?.modes ? "collections" : "variables"]: body } : body,
  );
  if (!parsed.success) return [];
  const collections = [parsed.data, ...parsed.data.variableCollections, ...parsed.data.collections];
  const modeNames = new Map(collections.flatMap(({ modes }) => modes.map(({ modeId, name }) => [modeId, name])));
  const variables = collections.flatMap(({ variables, modes }): Variable[] => [
    ...variables,
    ...modes.flatMap((mode) =>
      mode.variables.map((variable) =>
        modes.length > 1 ? { ...variable, name: `${variable.name} (${mode.name})` } : variable,
      ),
    ),
  ]);
  const byKey = new Map(
    variables.flatMap((variable) => [
      [variable.name, variable],
      [variable.id, variable],
    ]),
  );

  function textOf(variable: Variable, mode: string, depth: number): string {
    if (depth > MAX_ALIAS_DEPTH) throw new TokenError(`The aliases of ${variable.name} go round in a circle.`);
    const { valuesByMode = {} } = variable;
    const value = valuesByMode[mode] ?? Object.values(valuesByMode)[0] ?? variable.value;
    // Figma keeps 32-bit floats, so 1.2 comes out as 1.2000000476837158.
    if (typeof value === "number") return String(Number(value.toFixed(4)));
    if (Array.isArray(value)) return JSON.stringify(value);
    if (!isObject(value)) return String(value ?? "");
    const color = colorSchema.safeParse(value).data;
    if (color) return hexColor([color.r, color.g, color.b], color.a);
    // An object with an id or a name is an alias of another variable.
    const key = value.id ?? value.name;
    if (typeof key !== "string") return JSON.stringify(value);
    const target = byKey.get(key);
    return target ? textOf(target, mode, depth + 1) : `{${key}}`;
  }

  return variables
    .filter((variable) => !variable.deletedButReferenced)
    .flatMap((variable) => {
      const modes = Object.keys(variable.valuesByMode ?? { "": undefined });
      return modes.map((mode) => ({
        name: modes.length > 1 ? `${variable.name} (${modeNames.get(mode) ?? mode})` : variable.name,
        value: textOf(variable, mode, 0),
        type: variable.resolvedType ?? variable.type,
      }));
    });
}
