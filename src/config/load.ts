import type { Repository } from "../repository/repository.js";
import { writtenSettings } from "./normalise.js";
import { type Config, configSchema } from "./schema.js";
import { decodeSettingsFile, readSettingsFile } from "./settings-file.js";
import { parseYaml } from "./yaml.js";

/** The first of these files that exists is the config. */
export const CONFIG_PATHS = [".github/design-gate.yml", ".github/design-gate.yaml"];

/** One config file, without those that it extends. `loadSettings` joins them. */
export interface ConfigFile {
  path: string;
  /** The keys that the file sets. */
  written: unknown;
  /** Those keys, and the defaults of the others. */
  config: Config;
}

/** Parses a config file. Every mistake in it throws a `UsageError`. */
export function parseConfigFile(bytes: Uint8Array, path: string): ConfigFile {
  const written = writtenSettings(parseYaml(decodeSettingsFile(bytes, path), path), configSchema);
  return { path, written, config: configSchema.parse(written) };
}

export function parseConfig(bytes: Uint8Array, path: string): Config {
  return parseConfigFile(bytes, path).config;
}

/** Reads the first of the paths that exists. */
export async function readConfigFile(
  repository: Repository,
  paths: readonly string[] = CONFIG_PATHS,
): Promise<ConfigFile | undefined> {
  for (const path of paths) {
    const bytes = await readSettingsFile(repository, path);
    if (bytes) return parseConfigFile(bytes, path);
  }
  return undefined;
}
