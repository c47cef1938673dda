// Decides by their paths which files state a repository's standards, and which go first when not all of them fit.
import { posix } from "node:path";
import { matcherOf } from "../../config/globs.js";
import type { Config } from "../../config/schema.js";
import { holdsCredentials } from "../../repository/credentials.js";
import type { FileEntry } from "../../repository/repository.js";
import { RULINGS_PATH } from "../../rulings/rule.js";
import { adr } from "../layouts/adr.js";
import { LAYOUTS } from "../layouts/layouts.js";

const GATE_FOLDER = `${posix.dirname(RULINGS_PATH)}/`;
const PROSE = /\.(?:md|mdx|mdc|markdown|txt|rst|adoc)$/i;
/** Files in these folders are copied, generated, translated or only examples and plans, so they bind nobody. */
const IGNORED_FOLDERS =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|dist|build|fixtures|__fixtures__|testdata|examples?|templates?|archived?|plans|specs|i18n|locales|translations)\//i;

/**
 * The kinds of standards file, the most binding first. Each pattern is tested against the path in lower case, without
 * its extension.
 */
const KINDS = [
  /(?:^|\/)(?:agents|claude|gemini|copilot-instructions|constitution|\.cursorrules|\.windsurfrules|\.clinerules)$/,
  /(?:^|\/)(?:contributing|conventions|hacking|development|developing|developers)$/,
  /^\.(?:cursor\/rules|claude\/rules|github\/instructions|windsurf\/rules|clinerules|kiro\/steering)\//,
  /(?:^|\/)(?:[a-z]+[-_])?(?:architecture|testing|style|styleguide|standards|conventions|guidelines|principles)(?:[-_](?:guide|guidelines|overview|strategy|patterns))?$/,
  /(?:^|\/)(?:standards|conventions|guidelines|style-?guides?|architecture)\/[^/]+$/,
  /^(?:docs\/|\.github\/)?security$/,
];

/** Returns the index of the file's kind in `KINDS`, or -1 if it is not a standards file. */
function kindOf(path: string): number {
  if (IGNORED_FOLDERS.test(path) || !(PROSE.test(path) || /^(?:[A-Z]+|\.\w+rules)$/.test(posix.basename(path))))
    return -1;
  const name = path.toLowerCase().replace(PROSE, "");
  return KINDS.findIndex((kind) => kind.test(name));
}

/** Lists the files that may state the standards. Those for the whole repository come first, in order of their kind. */
function filesNamedAsStandards(files: readonly FileEntry[]): FileEntry[] {
  const isLocal = (path: string): boolean => path.includes("/") && !/^(?:docs?|\.[a-z]+)\//i.test(path);
  return files
    .map((file) => ({ file, kind: kindOf(file.path) }))
    .filter(({ file, kind }) => kind >= 0 && file.size > 0)
    .sort(
      (a, b) =>
        Number(isLocal(a.file.path)) - Number(isLocal(b.file.path)) ||
        a.kind - b.kind ||
        a.file.path.split("/").length - b.file.path.split("/").length ||
        a.file.path.localeCompare(b.file.path, "en"),
    )
    .map(({ file }) => file);
}

/**
 * Finds the standing rules of the configured layouts. Each comes with a test of whether its text is in force, which a
 * file that `design.standards` names always passes. Numbered records are listed newest first.
 */
export function layoutStandards(
  files: readonly FileEntry[],
  { layouts, standards }: Config["design"],
): Map<FileEntry, (text: string) => boolean> {
  const isNamed = matcherOf(standards);
  return new Map(
    LAYOUTS.filter(({ id }) => layouts.includes(id)).flatMap((layout) =>
      files
        .filter(({ path, isLink }) => layout.standards.test(path) && !IGNORED_FOLDERS.test(path) && !isLink)
        .sort((a, b) => b.path.localeCompare(a.path, "en"))
        .map((file) => [file, (text: string) => isNamed(file.path) || layout.binds(file.path, text)] as const),
    ),
  );
}

/**
 * Lists the standards: the files that `design.standards` names, those of the layouts, and those that have a usual name.
 * Decision records come last, since there may be more of them than fit.
 */
export function standardFiles(
  files: readonly FileEntry[],
  globs: readonly string[],
  ofLayouts: readonly FileEntry[] = [],
): FileEntry[] {
  const isConfigured = globs.length > 0 ? matcherOf(globs) : undefined;
  const configured = [...files, ...ofLayouts].filter(({ path }) => isConfigured?.(path));
  const rules = ofLayouts.filter(({ path }) => !adr.standards.test(path));
  return [...new Set([...configured, ...rules, ...filesNamedAsStandards(files), ...ofLayouts])].filter(
    ({ path }) => !holdsCredentials(path),
  );
}

/**
 * Lists the other documents, among which an investigation may find standards that no name gives away. Those that a
 * known standard mentions come first, and then those nearest to the root. The gate's own personas and rulings are left
 * out, since reviewers get those in another form.
 */
export function possibleStandards(files: readonly FileEntry[], mentioned: ReadonlySet<string>): FileEntry[] {
  const depthOf = ({ path }: FileEntry): number => (mentioned.has(path) ? 0 : path.split("/").length);
  return files
    .filter(({ path, size, isLink }) => PROSE.test(path) && size > 0 && !isLink && !path.startsWith(GATE_FOLDER))
    .filter(({ path }) => mentioned.has(path) || !IGNORED_FOLDERS.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b));
}
