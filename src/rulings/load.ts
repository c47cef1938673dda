import { decodeSettingsFile, readSettingsFile } from "../config/settings-file.js";
import { readingFrom, type Trusted } from "../config/shared.js";
import type { Repository } from "../repository/repository.js";
import { parseRulings } from "./parse.js";
import { joinRulings, RULINGS_PATH, type TeamRule } from "./rule.js";

async function rulesIn(repository: Repository): Promise<TeamRule[]> {
  const bytes = await readSettingsFile(repository, RULINGS_PATH);
  return bytes ? parseRulings(decodeSettingsFile(bytes, RULINGS_PATH)) : [];
}

/** A shared repository's files have been listed already, so one with no rulings file is not asked for it. */
async function sharedRulesIn(files: Repository): Promise<TeamRule[]> {
  const listing = await files.list();
  return listing.complete && !listing.files.some(({ path }) => path === RULINGS_PATH) ? [] : rulesIn(files);
}

/**
 * Returns a repository's own rules, and then those of the repositories that it extends. A file that is too large, or is
 * not text, throws a `UsageError`.
 */
export async function loadRulings(trusted: Trusted): Promise<TeamRule[]> {
  const shared = (trusted.shared ?? []).map((source) => readingFrom(source, () => sharedRulesIn(source.files)));
  return joinRulings(...(await Promise.all([rulesIn(trusted), ...shared])));
}
