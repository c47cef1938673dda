import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Environment } from "../../environment.js";
import { decodeText } from "../../text/decode.js";

export function envFileIn(folder: string): string {
  return join(folder, ".env");
}

/** The variables of the folder's `.env` file, or none if there is no such file. */
export function readEnvFile(folder: string): Environment {
  try {
    // Lines are trimmed first, because Node 20's parser takes the spaces before a name for a part of that name.
    return { ...parseEnv(decodeText(readFileSync(envFileIn(folder)), ".env").replace(/^[^\S\n]+|[^\S\n]+$/gm, "")) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return {};
    throw error;
  }
}

/**
 * Merges `.env` with the process's variables, which win. A blank variable counts as unset, because Compose files pass
 * unset variables as blank ones.
 */
export function variablesOf(env: Environment, folder: string): Environment {
  const entries = [readEnvFile(folder), env].flatMap((source) => Object.entries(source));
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}
