import { posix } from "node:path";
import { CONFIG_PATHS, loadConfig } from "../config/load.js";
import { type Config, DEFAULT_CONFIG } from "../config/schema.js";
import { loadReviewers } from "../design/reviewers.js";
import type { ChangedFile, SettingsIds } from "../github/github.js";
import { PERSONAS_FOLDER } from "../personas/load.js";
import type { Persona } from "../personas/persona.js";
import { type Problem, UsageError } from "../problem.js";
import type { Repository } from "../repository/repository.js";
import { hashOf } from "../text/hash.js";
import type { PullContext } from "./context.js";

type OrBroken<Value> = Value & { broken?: Problem };

/** Returns a mistake in the repository's settings as `broken`, for the gate to show. Any other error is rethrown. */
async function orBroken<Value>(read: () => Promise<Value>, fallback: Value): Promise<OrBroken<Value>> {
  try {
    return { ...(await read()), broken: undefined };
  } catch (error) {
    if (error instanceof UsageError) return { ...fallback, broken: error.details };
    throw error;
  }
}

export function readConfig(trusted: Repository): Promise<OrBroken<{ config: Config }>> {
  return orBroken(async () => ({ config: await loadConfig(trusted) }), { config: DEFAULT_CONFIG });
}

export function readReviewers(
  config: Config,
  trusted: Repository,
): Promise<OrBroken<{ reviewers: Persona[]; setup: string }>> {
  return orBroken(() => loadReviewers(config, trusted), { reviewers: [], setup: "" });
}

const SETTINGS_FOLDER = posix.dirname(PERSONAS_FOLDER);
const EMPTY: Repository = { list: async () => ({ files: [], complete: true }), read: async () => undefined };

/** Changes exactly when the default branch's config or personas do. */
export function settingsVersion({ ids }: SettingsIds): string {
  return hashOf([...CONFIG_PATHS, SETTINGS_FOLDER].map((path) => ids[path]));
}

/** Reads the default branch's config, without asking GitHub for a file that is known not to exist. */
export function readTrustedConfig(context: PullContext, settings: SettingsIds): ReturnType<typeof readConfig> {
  const trusted = context.files(settings.commit);
  const read: Repository["read"] = async (path, maxBytes) =>
    CONFIG_PATHS.includes(path) && !settings.ids[path] ? undefined : trusted.read(path, maxBytes);
  return context.once(`config ${settingsVersion(settings)}`, () => readConfig({ ...trusted, read }));
}

/** Reads the default branch's reviewers. Finding personas takes a list of all files, which most repositories are spared. */
export function readTrustedReviewers(
  context: PullContext,
  settings: SettingsIds,
  config: Config,
): ReturnType<typeof readReviewers> {
  const trusted = settings.ids[SETTINGS_FOLDER] ? context.files(settings.commit) : EMPTY;
  return context.once(`reviewers ${settingsVersion(settings)}`, () => readReviewers(config, trusted));
}

/** Says what would break if this pull request's changes to the settings were merged. They are checked, never used. */
export async function proposedSettingsProblem(
  files: readonly ChangedFile[],
  head: Repository,
): Promise<Problem | undefined> {
  const paths = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
  if (!paths.some((path) => CONFIG_PATHS.includes(path) || path.startsWith(`${PERSONAS_FOLDER}/`))) return undefined;
  const proposed = await readConfig(head);
  const broken = proposed.broken ?? (await readReviewers(proposed.config, head)).broken;
  return broken && { ...broken, problem: `This pull request would break the gate's settings. ${broken.problem}` };
}
