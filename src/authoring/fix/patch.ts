import { formatPatch, structuredPatch } from "diff";

/** Makes a unified diff that `git apply` accepts. If there is no `before`, the diff creates the file. */
export function patchOf(path: string, before: string | undefined, after: string): string {
  const patch = structuredPatch("", "", before ?? "", after, undefined, undefined, { context: 3 });
  const hunks = formatPatch(patch).replace(/^[\s\S]*?^(?=@@ )/m, "");
  return `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ b/${path}\n${hunks}`;
}
