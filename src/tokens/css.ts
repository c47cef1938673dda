import type { Container, Declaration, Document } from "postcss";
import parse from "postcss/lib/parse";
import { checkCount, MAX_ALIAS_DEPTH, MAX_NESTING, MAX_VALUE, type Token, TokenError } from "./token.js";

/** CSS has a limit of its own, because its syntax tree takes a few hundred times its size in memory. */
const MAX_CSS = 1024 * 1024;
const EVERYWHERE = /^((:root|:host|html|body|\*)(, ?|$))+$|^@(theme|layer)\b/i;

/** Returns the selectors and at-rules around a property, such as `.dark`. The scope of the whole page is empty. */
function scopeOf(declaration: Declaration): string {
  const scopes: string[] = [];
  for (let node: Container | Document | undefined = declaration.parent; node; node = node.parent) {
    if (scopes.length > MAX_NESTING) throw new TokenError("Its rules are nested too deeply.");
    if ("selector" in node) scopes.unshift(String(node.selector));
    else if ("params" in node && "name" in node) scopes.unshift(`@${node.name} ${node.params}`);
  }
  if (scopes.some((scope) => scope.length > MAX_VALUE))
    throw new TokenError(`A selector is over ${MAX_VALUE} characters.`);
  return scopes
    .map((scope) => scope.replace(/\s+/g, " ").trim())
    .filter((scope) => !EVERYWHERE.test(scope))
    .join(" ");
}

function nameOf(property: string, scope: string): string {
  return scope ? `${property} (${scope})` : property;
}

/** Reads a stylesheet's custom properties as tokens. As in a browser, the last declaration of a name wins. */
export function cssTokens(text: string): Token[] {
  if (text.length > MAX_CSS) throw new TokenError("It is not JSON, and CSS may have only 1 MB.");
  const declared = new Map<string, { value: string; scope: string }>();
  try {
    // `prev: false` keeps PostCSS from opening a source map that the file names.
    parse(text, { map: { prev: false } }).walkDecls(/^--/, (declaration) => {
      const scope = scopeOf(declaration);
      const value = declaration.value.replace(/\/\*(?:(?!\/\*).)*?\*\//gs, "").trim();
      declared.set(nameOf(declaration.prop, scope), { value, scope });
      checkCount(declared.size);
    });
  } catch (error) {
    if (!(error instanceof Error && "reason" in error && "line" in error)) throw error;
    throw new TokenError(`It is neither JSON nor valid CSS. Line ${error.line}: ${error.reason}.`);
  }

  /** Resolves a value that is only `var(--name)`, looking first in its own scope and then in the whole page's. */
  function follow(value: string, scope: string, depth: number): string {
    const alias = /^var\(\s*(--[^\s,)]+)\s*\)$/.exec(value)?.[1];
    const target = alias && (declared.get(nameOf(alias, scope)) ?? declared.get(alias));
    if (depth > MAX_ALIAS_DEPTH) throw new TokenError(`The aliases of ${alias} go round in a circle.`);
    return target ? follow(target.value, scope, depth + 1) : value;
  }
  return [...declared].map(([name, { value, scope }]) => ({ name, value: follow(value, scope, 0) }));
}
