import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { StandardsCache } from "../../design/request.js";
import { standardsCache } from "../../design/standards.js";
import type { Environment } from "../../environment.js";
import { type Standards, standardsSchema } from "../../findings/design-review.js";
import { cacheFolder } from "./cache-folder.js";

/**
 * Keeps the rules extracted from each version of the standards in the user's cache folder. Errors are ignored, because
 * a cache file that cannot be read or written costs only one more model call.
 */
export function standardsFolder(env: Environment): StandardsCache {
  const inMemory = standardsCache();
  const folder = cacheFolder(env, "standards");
  if (!folder) return inMemory;
  const fileOf = (version: string): string => join(folder, `${version}.json`);
  const known: StandardsCache["known"] = (version) =>
    readFile(fileOf(version), "utf8")
      .then((text) => standardsSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
  const keep = async (standards: Standards): Promise<Standards> => {
    await mkdir(folder, { recursive: true, mode: 0o700 })
      .then(() => writeFile(fileOf(standards.version), JSON.stringify(standards)))
      .catch(() => undefined);
    return standards;
  };
  return {
    known,
    get: (version, extract) => inMemory.get(version, async () => (await known(version)) ?? keep(await extract())),
  };
}
