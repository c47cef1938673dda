// Reads the tokens in the YAML front matter of a DESIGN.md. Its references, such as `{colors.primary}`, are those of the
// W3C format, so the front matter is rewritten in that format and read by the same code.
import { isMap, isScalar } from "yaml";
import { parseYaml } from "../config/yaml.js";
import type { Token } from "./token.js";
import { w3cTokens } from "./w3c.js";

const FRONT_MATTER = /^\s*---[^\S\n]*\n.*?(?=^---)/ms;

/** A file with no front matter has no tokens. Invalid YAML throws a `ProblemError` that names its line. */
export function designMdTokens(text: string, path: string): Token[] {
  const front = text.trimStart().startsWith("---") ? FRONT_MATTER.exec(text)?.[0] : undefined;
  if (!front) return [];
  const asGroup = (node: unknown): unknown =>
    isMap(node)
      ? Object.fromEntries(node.items.map(({ key, value }) => [String(key), asGroup(value)]))
      : { $value: isScalar(node) ? node.value : undefined };
  return w3cTokens(asGroup(parseYaml(front, path).root));
}
