import { type Codebase, openCodebase } from "../lookup/codebase.js";
import { openSnapshot } from "../lookup/snapshot.js";
import { mergeBaseOf, type PullContext } from "./context.js";
import type { Facts } from "./facts.js";

/** Opens both sides of the pull request. Every step of a run shares the base, so its archive is fetched at most once. */
export function codebaseOf(context: PullContext, { pull, head, files }: Facts): Promise<Codebase> {
  return context.once(`codebase ${pull.base.sha} ${head}`, async () => {
    const base = await mergeBaseOf(context, pull);
    const snapshot = await context.once(`snapshot ${base}`, async () => openSnapshot(context.files(base)));
    const changed = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]));
    return { ...openCodebase(snapshot, context.files(head), [...changed]), commits: { base, head } };
  });
}
