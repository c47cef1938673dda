// Reads the settings that judge a pull request: those of the default branch, over any that they extend. A mistake in them
// is returned for the gate to show, and an outage is thrown.
import { CONFIG_PATHS, readConfigFile } from "../config/load.js";
import { type Config, DEFAULT_CONFIG } from "../config/schema.js";
import { loadSettings, type Settings } from "../config/settings.js";
import { type Neighbours, SharedSettingsError, type Trusted } from "../config/shared.js";
import { loadReviewers } from "../design/reviewers.js";
import type { GitHub, Pull, SettingsIds } from "../github/github.js";
import type { Persona } from "../personas/persona.js";
import { type Problem, UsageError } from "../problem.js";
import { NO_FILES, type Repository } from "../repository/repository.js";
import { hashOf } from "../text/hash.js";
import type { PullContext } from "./context.js";
import { SETTINGS_FOLDER, settingsVersion, sharedVersion } from "./settings-version.js";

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

export type PullSettings = OrBroken<Settings & { sharedVersion: string }>;

const NO_SETTINGS: PullSettings = { config: DEFAULT_CONFIG, shared: [], extended: [], sharedVersion: "" };

/**
 * Stands in for a config whose shared part cannot be read. What the repository itself says about enforcement and commands
 * would win over any shared value, so that much is known.
 */
async function configWithoutShared(own: Repository): Promise<Config> {
  const { enforce, commands } = (await readConfigFile(own))?.config ?? DEFAULT_CONFIG;
  return { ...DEFAULT_CONFIG, enforce, commands };
}

export async function readConfig(own: Repository, neighbours: Neighbours): Promise<PullSettings> {
  try {
    const settings = await loadSettings(own, neighbours);
    return { ...settings, sharedVersion: await sharedVersion(settings) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const broken = error.details;
    if (!(error instanceof SharedSettingsError)) return { ...NO_SETTINGS, broken };
    // The fault stands in for the version, so that the sweep notices when it is mended.
    return { ...NO_SETTINGS, config: await configWithoutShared(own), sharedVersion: hashOf(broken), broken };
  }
}

export function readReviewers(
  config: Config,
  trusted: Trusted,
): Promise<OrBroken<{ reviewers: Persona[]; setup: string }>> {
  return orBroken(() => loadReviewers(config, trusted), { reviewers: [], setup: "" });
}

/** The snapshot has already shown whether the organisation has a config, so GitHub is not asked for one that it lacks. */
export function neighboursAt({ neighbours }: GitHub, settings: SettingsIds): Neighbours {
  return { ...neighbours, fallsBack: settings.hasOrganisationConfig === true };
}

/** Reads the default branch's config, without asking GitHub for a file that is known not to exist. */
export function readConfigAt(github: GitHub, settings: SettingsIds): Promise<PullSettings> {
  const own = github.files(settings.commit);
  const read: Repository["read"] = async (path, maxBytes) =>
    CONFIG_PATHS.includes(path) && !settings.ids[path] ? undefined : own.read(path, maxBytes);
  return readConfig({ ...own, read }, neighboursAt(github, settings));
}

/** Like `readConfigAt`, but once in a run for each version of the settings. */
export function readTrustedConfig(context: PullContext, settings: SettingsIds): Promise<PullSettings> {
  const key = `config ${settingsVersion(settings)} ${settings.hasOrganisationConfig}`;
  return context.once(key, () => readConfigAt(context.host.github, settings));
}

/** Reads the default branch's reviewers. Finding personas takes a list of all files, which most repositories are spared. */
export async function readTrustedReviewers(
  context: PullContext,
  settings: SettingsIds,
  config: Config,
): ReturnType<typeof readReviewers> {
  const { shared, sharedVersion } = await readTrustedConfig(context, settings);
  const own = settings.ids[SETTINGS_FOLDER] ? context.files(settings.commit) : NO_FILES;
  const key = `reviewers ${settingsVersion(settings)} ${sharedVersion}`;
  return context.once(key, () => readReviewers(config, { ...own, shared }));
}

/** Finds out, after a run has failed, whether that may block a merge. It may, unless a config that can be read says no. */
export async function isEnforced(context: PullContext, pull: Pull): Promise<boolean> {
  const own = context.files(pull.defaultBranch);
  const known = context.latest()?.settings;
  const settings = known ? readTrustedConfig(context, known) : readConfig(own, context.host.github.neighbours);
  const config = settings.then(({ config }) => config).catch(() => configWithoutShared(own));
  return config.then(({ enforce }) => enforce).catch(() => true);
}
