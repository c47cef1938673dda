import type { Repository } from "../repository/repository.js";
import { readSettings } from "./normalise.js";
import { type Config, configSchema, DEFAULT_CONFIG } from "./schema.js";
import { decodeSettingsFile, readSettingsFile } from "./settings-file.js";
import { parseYaml } from "./yaml.js";

/** The first of these files that exists is the config. */
export const CONFIG_PATHS = [".github/design-gate.yml", ".github/design-gate.yaml"];

/** Parses a config file. Every mistake in it throws a `UsageError`. */
export function parseConfig(bytes: Uint8Array, path: string): Config {
  return readSettings(parseYaml(decodeSettingsFile(bytes, path), path), configSchema);
}

export async function loadConfig(repository: Repository): Promise<Config> {
  for (const path of CONFIG_PATHS) {
    const bytes = await readSettingsFile(repository, path);
    if (bytes) return parseConfig(bytes, path);
  }
  return DEFAULT_CONFIG;
}
