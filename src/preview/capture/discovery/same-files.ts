// Proves from two built folders that a page cannot have changed, so that it needs no browser.

import { readdirSync, readFileSync } from "node:fs";
import { memoize } from "../../../memoize.js";
import type { ServedFolder } from "../target/serve-folder.js";

const PAGE = /\.html?$/i;
/** No page loads these files, and they change whenever any page does. */
const FOR_OTHERS = /(^|\/)(sitemap[^/]*\.xml(\.gz)?|robots\.txt)$|\.map$/;

export interface FolderComparison {
  /** The routes of the pages that either folder holds. */
  pages: string[];
  isSame(route: string): boolean;
}

function filesOf({ path, fileAt }: ServedFolder): Map<string, string> {
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return new Map(
    names.sort().flatMap((name) => {
      const file = FOR_OTHERS.test(name) ? undefined : fileAt(name);
      return file ? [[name, file]] : [];
    }),
  );
}

/** Lists the routes of a folder's pages, without its error pages and the pages of packages that it holds. */
export function pagesOf(folder: ServedFolder, files = filesOf(folder)): string[] {
  return [...files.keys()]
    .filter((name) => PAGE.test(name) && !/(^|\/)(node_modules\/|(200|404|500)(\.html?|\/index\.html?)$)/.test(name))
    .map(
      (name) =>
        `/${name
          .replace(/(^|\/)index\.html$/, "$1")
          .split("/")
          .map(encodeURIComponent)
          .join("/")}`,
    )
    .sort((a, b) => a.split("/").length - b.split("/").length);
}

/**
 * A page is the same only if its document is, and every file other than a page is too, since a script can load any of
 * them. An identical shell alone therefore proves nothing.
 */
export function compareFolders(preview: ServedFolder, baseline: ServedFolder): FolderComparison {
  const [now, old] = [filesOf(preview), filesOf(baseline)];
  const text = memoize((file: string) => readFileSync(file, "utf8"));
  const isEqual = (a: string | undefined, b: string | undefined): boolean =>
    !!a && !!b && readFileSync(a).equals(readFileSync(b));
  const differing = [...new Set([...now.keys(), ...old.keys()])].filter(
    (name) => !isEqual(now.get(name), old.get(name)),
  );
  // A fragment of HTML is something that other pages fetch.
  const isPage = (name: string): boolean =>
    PAGE.test(name) &&
    [now.get(name), old.get(name)].every((file) => !file || /<(!doctype|html|title)/i.test(text(file)));
  const onlyPagesDiffer = differing.every(isPage);
  const stem = (name: string): string => name.replace(/(\/?index)?\.html?$/, "").replace(/.*\//, "");
  const removed = differing.filter((name) => !now.has(name)).map(stem);
  const stems = differing.map(stem).filter(Boolean);
  return {
    pages: [...new Set([...pagesOf(preview, now), ...pagesOf(baseline, old)])],
    isSame(route) {
      const [file, oldFile] = [preview, baseline].map((folder) => folder.documentAt(route.replace(/[?#].*/, "")));
      if (!onlyPagesDiffer || !file || !isEqual(file, oldFile)) return false;
      // A page may link to one that was removed, or show in a frame one that changed.
      const frames =
        text(file)
          .match(/<(iframe|object|embed)\b[^>]*/gi)
          ?.join() ?? "";
      return !removed.some((name) => text(file).includes(name)) && !stems.some((name) => frames.includes(name));
    },
  };
}
