import { RE2JS } from "re2js";
import { ProblemError } from "../problem.js";
import { clip } from "../text/clip.js";

/** Turns a path as a model writes it into a path from the root, which is empty for the root itself. */
export function pathFromRoot(written: string): string {
  const parts = written.trim().split("/");
  if (/^\/./.test(written.trim()) || parts.includes("..")) {
    throw new ProblemError({
      problem: `${clip(written, 200)} cannot be used.`,
      cause: "Nothing outside the repository can be reached.",
      fix: 'Give a path from the repository\'s root, with no leading slash and no "..".',
    });
  }
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

/**
 * Tells which paths a file, a folder or a glob covers. A glob with no slash matches names at any depth. Glob libraries
 * compile to backtracking expressions, which a model's glob could hang, so this one compiles to RE2.
 */
export function scopeOf(scope: string): (path: string) => boolean {
  const isInside = (path: string): boolean => scope === "" || `${path}/`.startsWith(`${scope}/`);
  if (!/[*?{]/.test(scope)) return isInside;
  const source = scope.replace(/\*\*\/?|\{[^{}]*\}|[^\w/]/gu, (token) => {
    if (token.startsWith("**")) return token === "**" ? ".*" : "(?:.*/)?";
    if (token === "*" || token === "?") return token === "*" ? "[^/]*" : "[^/]";
    const choices = token.length > 2 ? token.slice(1, -1).split(",") : [token];
    return `(?:${choices.map((choice) => RE2JS.quote(choice)).join("|")})`;
  });
  const glob = RE2JS.compile(`^${scope.includes("/") ? "" : "(?:.*/)?"}${source}(?:/.*)?$`);
  return (path) => isInside(path) || glob.test(path);
}
