import { posix } from "node:path";
import type { FileEntry } from "../../repository/repository.js";

const NOT_FOR_READING =
  /(?:\.(?:png|jpe?g|gif|webp|svg|ico|pdf|zip|gz|woff2?|ttf|mp[34]|wasm|lock|sum|map|min\.js)|-lock\.(?:json|yaml))$/i;

/** Lists everything in a text that could be a path. The caller keeps only the names that match a real file. */
function namesIn(text: string): string[] {
  const words = text.match(/[\p{L}\p{M}\p{N}_@$+./-]+/gu) ?? [];
  // Paths with spaces or brackets stand in code spans and link targets.
  const enclosed = [...text.matchAll(/`([^`\n]{3,200})`|\]\(<?([^)>#\n]{3,200})/g)].map(
    (match) => match[1] ?? match[2] ?? "",
  );
  // In scripts without spaces a path runs into the words around it, so runs of ASCII are tried on their own too.
  const ascii = text.match(/[\w@$+./-]+/g) ?? [];
  return [...enclosed, ...words, ...ascii]
    .filter((name) => name.length <= 300 && /[./]/.test(name))
    .map((name) => name.replaceAll("%20", " ").replace(/:\d+(?:-\d+)?$|\.+$/, ""));
}

/**
 * Finds the tracked files that the document at `path` names. A name may be a path from the root, a path from the
 * document's folder, or the end of a path that only one file has.
 */
export function citedFiles(path: string, text: string, files: readonly FileEntry[]): FileEntry[] {
  const byName = new Map<string, FileEntry[]>();
  for (const file of files) {
    const name = posix.basename(file.path);
    const sameName = byName.get(name);
    if (sameName) sameName.push(file);
    else byName.set(name, [file]);
  }
  const cited = [...new Set(namesIn(text))].flatMap((name) => {
    const sameName = byName.get(posix.basename(name)) ?? [];
    const paths = [name.replace(/^\.?\//, ""), posix.join(posix.dirname(path), name)];
    const exact = sameName.find((file) => paths.includes(file.path));
    const endings = exact ? [exact] : sameName.filter((file) => file.path.endsWith(`/${name}`));
    return endings.length === 1 ? endings : [];
  });
  return [...new Set(cited)].filter((file) => file.path !== path && !file.isLink && !NOT_FOR_READING.test(file.path));
}
