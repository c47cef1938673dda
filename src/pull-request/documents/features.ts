// A feature's folder is one subject, so here its changed files become one entry in the list of a pull request's files.
// Renames, ids and base texts then work for it as they do for a document.
import { posix } from "node:path";
import type { Config } from "../../config/schema.js";
import { changedSubjects } from "../../design/feature/changed.js";
import { isPartOf } from "../../design/feature/files.js";
import { LAYOUTS } from "../../design/layouts/layouts.js";
import { configuredPlaceOf, designOf } from "../../design/subjects.js";
import { isAboutContent } from "../../github/errors.js";
import type { ChangedFile, Pull } from "../../github/github.js";
import { hashOf } from "../../text/hash.js";
import { mergeBaseOf, type PullContext } from "../context.js";

export interface ChangedDesigns {
  files: readonly ChangedFile[];
  /** Tells whether a path of those entries, or a path that one had before, is that of a design. */
  isDesign(path: string): boolean;
}

/**
 * Lists the folders outside the layouts that have gained a feature's main file. They are no designs, but a reviewed
 * feature may have moved to one, and it must not shed its blockers by that.
 */
function possibleHomes(files: readonly ChangedFile[]): ChangedFile[] {
  return files
    .filter(({ status }) => status === "added" || status === "renamed")
    .filter(({ path }) => path.includes("/") && LAYOUTS.some((layout) => layout.files[0] === posix.basename(path)))
    .map(({ path, blob }) => ({ path: posix.dirname(path), status: "added", blob }));
}

export async function withFeatures(
  context: PullContext,
  pull: Pull,
  files: readonly ChangedFile[],
  config: Config,
): Promise<ChangedDesigns> {
  const [place, design] = [configuredPlaceOf(config), designOf(config)];
  const isDocument = (path: string): boolean => design(path) === path;
  if (config.design.layouts.length === 0) return { files, isDesign: isDocument };
  const others = files.filter(({ path }) => !place(path));
  const sides = files.some(({ path, previousPath = path }) => place(path) ?? place(previousPath)) && {
    head: context.files(pull.head.sha),
    base: context.files(await mergeBaseOf(context, pull)),
  };
  const subjects = sides ? await changedSubjects(config, files, sides, isAboutContent) : [];
  const entries = subjects.map(({ path, basePath, meaning }): ChangedFile => {
    // An override of a subject that cannot be read is bound to this, so it must change whenever the files do.
    const blob =
      meaning ?? hashOf(files.filter((file) => isPartOf(path, file.path)).map((file) => [file.path, file.blob]));
    if (basePath === undefined) return { path, status: "added", blob };
    return basePath === path
      ? { path, status: "modified", blob }
      : { path, status: "renamed", previousPath: basePath, blob };
  });
  const known = new Set(subjects.flatMap(({ path, basePath = path }) => [path, basePath]));
  return {
    files: [...entries, ...others, ...possibleHomes(others)],
    isDesign: (path) => known.has(path) || isDocument(path),
  };
}
