// Tells from a path alone which layout it belongs to, and which subject.
import type { LayoutId } from "../../config/schema.js";
import { adr } from "./adr.js";
import { kiro } from "./kiro.js";
import { ARCHIVE, type Layout } from "./layout.js";
import { openspec } from "./openspec.js";
import { specKit } from "./spec-kit.js";

/** spec-kit comes after the two whose folders may also hold one named `specs`. */
export const LAYOUTS: readonly Layout[] = [openspec, kiro, specKit, adr];

/** A spec below one of these folders is a sample or someone else's. */
const NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|(?:__)?fixtures(?:__)?|testdata|examples?|templates?)\/.*\//;

/** A subject that a layout defines. */
export interface Placed {
  layout: Layout;
  /** A feature's folder, with no slash at its end, or a single file. */
  path: string;
}

/** Finds the subject that a file belongs to. A folder's path must end in a slash. */
export function placeOf(path: string, layouts = LAYOUTS): Placed | undefined {
  for (const layout of layouts) {
    const subject = layout.subject.exec(path)?.[0];
    if (subject) return NOT_THE_PROJECT.test(subject) ? undefined : { layout, path: subject };
  }
  return undefined;
}

/** Returns the feature's folder that a file is in, or that a folder is, whatever the config says. */
export function featureAround(path: string): Placed | undefined {
  const placed = placeOf(/\.md$/i.test(path) ? path : `${path}/`);
  return placed?.layout.files.length ? placed : undefined;
}

export function isArchived(folder: string): boolean {
  return featureAround(folder) !== undefined && new RegExp(`/${ARCHIVE}[^/]+$`).test(folder);
}

/** Lists the layouts that these files show to be in use. Only a tool's own names for files count as a sign. */
export function layoutsIn(paths: readonly string[]): LayoutId[] {
  const used = paths.map((path) => {
    const placed = placeOf(path);
    const isUsual = placed?.path === path || placed?.layout.files.includes(path.slice(placed.path.length + 1));
    return isUsual ? placed?.layout : undefined;
  });
  return LAYOUTS.filter((layout) => used.includes(layout)).map(({ id }) => id);
}
