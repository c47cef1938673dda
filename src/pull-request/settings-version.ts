// Hashes the settings for the fingerprint. A repository's own are known from Git's ids, which come with every look at a
// pull request. Shared ones cost requests, so they are hashed apart, and only where they are in use.
import { posix } from "node:path";
import { CONFIG_PATHS } from "../config/load.js";
import { layerName, type Settings } from "../config/settings.js";
import type { SettingsIds } from "../github/github.js";
import { PERSONAS_FOLDER } from "../personas/load.js";
import { hashOf } from "../text/hash.js";

/** This folder holds the personas and the rulings. */
export const SETTINGS_FOLDER = posix.dirname(PERSONAS_FOLDER);

/** Changes exactly when the default branch's config, personas or rulings do. */
export function settingsVersion({ ids }: SettingsIds): string {
  return hashOf([...CONFIG_PATHS, SETTINGS_FOLDER].map((path) => ids[path]));
}

export function hasConfig({ ids }: SettingsIds): boolean {
  return CONFIG_PATHS.some((path) => ids[path]);
}

/** Whether the App has an organisation's config to give, and the repository has none of its own. */
export function takesOrganisationConfig(settings: SettingsIds): boolean {
  return settings.hasOrganisationConfig === true && !hasConfig(settings);
}

/** Changes when a shared config, persona or ruling does, and with no other commit. It is empty where nothing is shared. */
export async function sharedVersion({ extended, shared }: Settings): Promise<string> {
  if (extended.length === 0) return "";
  const listings = await Promise.all(shared.map(({ files }) => files.list()));
  return hashOf(
    extended.map((layer) => [layerName(layer), layer.written]),
    listings.map(({ files }) => files.filter(({ path }) => path.startsWith(`${SETTINGS_FOLDER}/`))),
  );
}
