// Lays one config file over another. Sections merge key by key, and any other value, a list too, replaces the shared one.
import { isExclusion } from "./globs.js";

function isSection(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isOnlyExclusions(value: unknown): value is string[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string" && isExclusion(item))
  );
}

/** Takes the settings as they were written, without defaults, so that a key which `own` leaves out keeps its shared value. */
export function mergeSettings(shared: unknown, own: unknown): unknown {
  // Exclusions alone narrow what would apply without them. As a replacement they would silently drop the shared paths.
  if (isOnlyExclusions(own) && Array.isArray(shared)) return shared.length > 0 ? [...shared, ...own] : shared;
  if (!isSection(shared) || !isSection(own)) return own;
  const merged = new Map(Object.entries(shared));
  for (const [key, value] of Object.entries(own)) merged.set(key, mergeSettings(merged.get(key), value));
  return Object.fromEntries(merged);
}
