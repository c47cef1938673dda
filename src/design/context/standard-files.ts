import { posix } from "node:path";
import type { FileEntry } from "../../repository/repository.js";

const PROSE = /\.(?:md|mdx|mdc|markdown|txt|rst|adoc)$/i;
const NOT_OURS =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|dist|build|fixtures|__fixtures__|testdata|examples?|templates?|archived?|plans|specs|i18n|locales|translations)\//i;

/** The most binding first. Each is tested against the path in lower case, without a prose extension. */
const KINDS = [
  /(?:^|\/)(?:agents|claude|gemini|copilot-instructions|constitution|\.cursorrules|\.windsurfrules|\.clinerules)$/,
  /(?:^|\/)(?:contributing|conventions|hacking|development|developing|developers)$/,
  /^\.(?:cursor\/rules|claude\/rules|github\/instructions|windsurf\/rules|clinerules|kiro\/steering)\//,
  /(?:^|\/)(?:[a-z]+[-_])?(?:architecture|testing|style|styleguide|standards|conventions|guidelines|principles)(?:[-_](?:guide|guidelines|overview|strategy|patterns))?$/,
  /(?:^|\/)(?:standards|conventions|guidelines|style-?guides?|architecture)\/[^/]+$/,
  /^(?:docs\/|\.github\/)?security$/,
];

function kindOf(path: string): number {
  if (NOT_OURS.test(path) || !(PROSE.test(path) || /^(?:[A-Z]+|\.\w+rules)$/.test(posix.basename(path)))) return -1;
  const name = path.toLowerCase().replace(PROSE, "");
  return KINDS.findIndex((kind) => kind.test(name));
}

/** The files that may state the repository's standards: those for the whole repository first, then by kind. */
export function standardFiles(files: readonly FileEntry[]): FileEntry[] {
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
