import {
  checkCount,
  hexColor,
  isObject,
  MAX_ALIAS_DEPTH,
  MAX_NESTING,
  MAX_VALUE,
  type Token,
  TokenError,
} from "./token.js";

// Reads the Design Tokens Community Group's format, and its forerunner with no `$` before `value` and `type`.

interface Entry {
  value: unknown;
  type?: string;
}

/** Adds the tokens under a group to `entries`, by their dotted paths. A token with no type inherits its group's. */
function collect(node: unknown, path: string[], inherited: string | undefined, entries: Map<string, Entry>): void {
  if (!isObject(node)) return;
  if (path.length > MAX_NESTING) throw new TokenError(`Its groups are nested more than ${MAX_NESTING} deep.`);
  const declared = node.$type ?? node.type;
  const type = typeof declared === "string" ? declared : inherited;
  // In the older format, `value` can also be the name of a token inside a group.
  const isOldToken = "value" in node && (!isObject(node.value) || typeof node.type === "string");
  const value = "$ref" in node ? node : (node.$value ?? (isOldToken ? node.value : undefined));
  if (value !== undefined && value !== null && path.length > 0) {
    entries.set(path.join("."), { value, type });
    checkCount(entries.size);
    return;
  }
  for (const [key, child] of Object.entries(node)) {
    if (!key.startsWith("$") || key === "$root") collect(child, [...path, key], type, entries);
  }
}

function colorText({ colorSpace, components, alpha, hex }: Record<string, unknown>): string | undefined {
  if (
    typeof colorSpace !== "string" ||
    !Array.isArray(components) ||
    components.some((part) => typeof part === "object")
  )
    return undefined;
  const opacity = typeof alpha === "number" ? alpha : 1;
  if (typeof hex === "string" && opacity === 1) return hex;
  if (colorSpace === "srgb" && components.every((channel) => typeof channel === "number"))
    return hexColor(components, opacity);
  return `${colorSpace}(${components.join(" ")}${opacity < 1 ? ` / ${opacity}` : ""})`;
}

export function w3cTokens(root: unknown): Token[] {
  const entries = new Map<string, Entry>();
  collect(root, [], undefined, entries);
  // Tokens Studio puts tokens in sets, and leaves the set's name out of references.
  const inSets = new Map([...entries.keys()].map((name) => [name.slice(name.indexOf(".") + 1), name]));
  const resolved = new Map<string, string>();

  function follow(reference: string, depth: number): string {
    const name = [reference, reference.replace(/\.\$?value$/, "")]
      .map((key) => (entries.has(key) ? key : inSets.get(key)))
      .find(Boolean);
    // An unknown reference is kept as written, because another file of the same design system may define it.
    if (name === undefined) return `{${reference}}`;
    if (depth > MAX_ALIAS_DEPTH) throw new TokenError(`The aliases of ${name} go round in a circle.`);
    const text = resolved.get(name) ?? textOf(entries.get(name)?.value, name, depth + 1);
    if (text.length > MAX_VALUE) throw new TokenError(`The value of ${name} is over ${MAX_VALUE} characters.`);
    resolved.set(name, text);
    return text;
  }

  function textOf(value: unknown, name: string, depth: number): string {
    if (depth > MAX_ALIAS_DEPTH + MAX_NESTING) throw new TokenError(`The value of ${name} is nested too deeply.`);
    // An oversized value is returned unexpanded, for `follow` to refuse.
    if (typeof value === "string" && value.length > MAX_VALUE) return value;
    if (typeof value === "string")
      return value.replace(/\{([^{}]+)\}/g, (_, reference: string) => follow(reference, depth));
    if (Array.isArray(value)) return value.map((item) => textOf(item, name, depth + 1)).join(", ");
    if (value === null || value === undefined) throw new TokenError(`Part of the value of ${name} is missing.`);
    if (!isObject(value)) return String(value);
    if (typeof value.$ref === "string") return follow(value.$ref.replace(/^#\//, "").replaceAll("/", "."), depth);
    if (typeof value.unit === "string") return `${textOf(value.value, name, depth + 1)}${value.unit}`;
    return (
      colorText(value) ??
      Object.entries(value)
        .map(([key, part]) => `${key} ${textOf(part, name, depth + 1)}`)
        .join(", ")
    );
  }

  return [...entries].map(([name, { type }]) => ({
    name: name.replace(/\.\$root$/, ""),
    value: follow(name, 0),
    type,
  }));
}
