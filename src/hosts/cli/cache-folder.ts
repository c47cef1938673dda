import { join } from "node:path";
import type { Environment } from "../../environment.js";

/** A folder in the user's cache, or undefined if the environment names neither a cache nor a home. */
export function cacheFolder(env: Environment, name: string): string | undefined {
  const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && join(env.HOME, ".cache"));
  return cache ? join(cache, "design-gate", name) : undefined;
}
