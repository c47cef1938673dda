import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Environment } from "../../environment.js";
import { decodeText } from "../../text/decode.js";

export function envFileIn(folder: string): string {
  return join(folder, ".env");
}

export function readEnvFile(folder: string): Environment {
  try {
    // Node 20's parser takes an indented name, or one after a line of spaces, with the spaces in it.
    return { ...parseEnv(decodeText(readFileSync(envFileIn(folder)), ".env").replace(/^[^\S\n]+|[^\S\n]+$/gm, "")) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return {};
    throw error;
  }
}

/** The process's variables over those of `.env`. One that is blank counts as unset, as compose files leave them so. */
export function variablesOf(env: Environment, folder: string): Environment {
  const entries = [readEnvFile(folder), env].flatMap((source) => Object.entries(source));
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}
