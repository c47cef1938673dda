import { formatPatch, structuredPatch } from "diff";

/** A unified diff that `git apply` takes. With no `before`, it creates the file. */
export function patchOf(path: string, before: string | undefined, after: string): string {
  const patch = structuredPatch("", "", before ?? "", after, undefined, undefined, { context: 3 });
  const hunks = formatPatch(patch).replace(/^[\s\S]*?^(?=@@ )/m, "");
  return `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ b/${path}\n${hunks}`;
}
