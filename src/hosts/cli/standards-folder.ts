import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { StandardsCache } from "../../design/request.js";
import { standardsCache } from "../../design/standards.js";
import { type Standards, standardsSchema } from "../../findings/design-review.js";
import type { Environment } from "../../repository/git.js";

/** Keeps each version's rules in the user's cache folder. One that cannot be read or written only costs a call. */
export function standardsFolder(env: Environment): StandardsCache {
  const inMemory = standardsCache();
  const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && join(env.HOME, ".cache"));
  if (!cache) return inMemory;
  const folder = join(cache, "design-gate", "standards");
  return (version, extract) =>
    inMemory(version, async (): Promise<Standards> => {
      const file = join(folder, `${version}.json`);
      const kept = await readFile(file, "utf8")
        .then((text) => standardsSchema.parse(JSON.parse(text)))
        .catch(() => undefined);
      if (kept) return kept;
      const standards = await extract();
      await mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => writeFile(file, JSON.stringify(standards)))
        .catch(() => undefined);
      return standards;
    });
}
