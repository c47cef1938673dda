import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";

/**
 * Returns the path of something that `npm run bundle` puts in dist/, such as `personas/design`. It works whether this
 * code runs from dist/ or from src/.
 */
export function assetPath(name: string, from: string = import.meta.url): string {
  // `from` is a parameter so that ncc cannot work out the folder and copy all of it into the bundle.
  const here = dirname(fileURLToPath(from));
  return resolve(here, basename(here) === "src" ? "../dist" : ".", name);
}

export function productVersion(): string {
  return z.object({ version: z.string() }).parse(JSON.parse(readFileSync(assetPath("package.json"), "utf8"))).version;
}
