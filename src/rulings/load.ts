import { decodeSettingsFile, readSettingsFile } from "../config/settings-file.js";
import { readingFrom, type SharedSource, type Trusted } from "../config/shared.js";
import type { Repository } from "../repository/repository.js";
import { parseRulings } from "./parse.js";
import { joinRulings, RULINGS_PATH, type TeamRule } from "./rule.js";

async function rulesIn(repository: Repository): Promise<TeamRule[]> {
  const bytes = await readSettingsFile(repository, RULINGS_PATH);
  return bytes ? parseRulings(decodeSettingsFile(bytes, RULINGS_PATH)) : [];
}

/** A shared repository's files have been listed already, which spares a request for a file that it lacks. */
async function sharedRules(source: SharedSource): Promise<TeamRule[]> {
  const { files, complete } = await source.files.list();
  if (complete && !files.some(({ path }) => path === RULINGS_PATH)) return [];
  return readingFrom(source, () => rulesIn(source.files));
}

/**
 * Returns the repository's own rules, and then those of the repositories that it extends. A missing file has no rules. A
 * file that is too large, or is not text, throws a `UsageError`.
 */
export async function loadRulings(trusted: Trusted): Promise<TeamRule[]> {
  return joinRulings(...(await Promise.all([rulesIn(trusted), ...(trusted.shared ?? []).map(sharedRules)])));
}
