import { decodeSettingsFile, readSettingsFile } from "../config/settings-file.js";
import type { Repository } from "../repository/repository.js";
import { parseRulings } from "./parse.js";
import { RULINGS_PATH, type TeamRule } from "./rule.js";

/** Returns no rules if there is no such file. A file that is too large, or is not text, throws a `UsageError`. */
export async function loadRulings(repository: Repository, path = RULINGS_PATH): Promise<TeamRule[]> {
  const bytes = await readSettingsFile(repository, path);
  return bytes ? parseRulings(decodeSettingsFile(bytes, path)) : [];
}
