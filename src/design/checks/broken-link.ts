import { posix } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import { markdown } from "../../text/markdown.js";
import type { Document } from "../document.js";
import type { Files } from "./files.js";
import type { Hit, Rule } from "./rule.js";

const NOT_A_FILE = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.)|[{}<>$*…]|\.\.\.$|^(?:url|link|path|todo|tbd)$/i;
/** Anchors that GitHub adds itself: the top, source lines, footnotes and text fragments. */
const BUILT_IN_ANCHOR = /^(?:|top|readme|l\d+(?:c\d+)?(?:-l\d+(?:c\d+)?)?|fn(?:ref)?[-:].*|:~:.*)$/;
/** Documentation sites link to a page without its extension, or by the name of its HTML. */
const PAGE_ENDINGS = [".md", ".mdx"];
const MAX_HINTS = 5;
const OUT_OF_PLACE =
  "None of the files that it links to is here. If it was copied out of its repository, review it there.";

function decoded(text: string): string {
  return markdown.utils.lib.mdurl.decode(text, "").normalize();
}

function lacks(anchors: ReadonlySet<string> | undefined, fragment: string): anchors is ReadonlySet<string> {
  const anchor = fragment.toLowerCase().replace(/^user-content-/, "");
  return anchors !== undefined && !BUILT_IN_ANCHOR.test(anchor) && !anchors.has(anchor);
}

function anchorFix(anchors: ReadonlySet<string>, fragment: string): string {
  const typed = fragment.toLowerCase().slice(0, 100);
  const near = anchors.size > 0 ? closest(typed, [...anchors]) : "";
  return distance(typed, near) <= typed.length / 3
    ? `No heading has that anchor. The nearest is \`#${near}\`.`
    : "No heading has that anchor: link to one that exists, or add the section.";
}

async function isMissing(path: string, fromRoot: boolean, files: Files): Promise<boolean> {
  // From the root, `/pricing` is more often a page of the product than a file.
  if (fromRoot && !(/\.\w+$/.test(path) && (await files.has(path.split("/")[0] ?? "")))) return false;
  const page = path.replace(/\.html?$/, "");
  for (const candidate of [path, ...PAGE_ENDINGS.map((ending) => page + ending)]) {
    if ((await files.has(candidate)) !== false) return false;
  }
  return true;
}

async function fileFix(path: string, folder: string, files: Files): Promise<string | undefined> {
  const [only, ...others] = await files.named(posix.basename(path));
  if (!only || others.length > 0) return undefined;
  return `There is no \`${path}\`. Did you mean \`${posix.relative(`/${folder}`, `/${only}`)}\`?`;
}

async function find(document: Document, files: Files): Promise<Hit[]> {
  const folder = posix.dirname(document.path);
  const hits: Hit[] = [];
  const missing: Hit[] = [];
  let reachesAFile = false;
  for (const { line, target } of document.links) {
    const [address = "", ...afterHash] = target.split("#");
    const written = decoded(address.split("?")[0] ?? "");
    const fragment = decoded(afterHash.join("#"));
    if (NOT_A_FILE.test(written)) continue;
    const fromRoot = written.startsWith("/");
    const path = written ? posix.join(fromRoot ? "." : folder, written).replace(/\/$/, "") : document.path;
    const isSelf = path.normalize() === document.path.normalize();
    // Above the root lie GitHub's own pages, as in `../../issues/1`.
    if (!isSelf && /^\.\.?(?:\/|$)/.test(path)) continue;
    const wantsHint = hits.length < MAX_HINTS;
    if (!isSelf && (await isMissing(path, fromRoot, files))) {
      const fix = wantsHint ? await fileFix(path, folder, files) : undefined;
      const hit = { line, key: path, name: `\`${written}\``, fix };
      hits.push(hit);
      missing.push(hit);
      continue;
    }
    reachesAFile ||= !isSelf && !fromRoot;
    if (fragment && (isSelf || /\.(?:md|markdown)$/i.test(path))) {
      const anchors = isSelf ? document.anchors : await files.anchorsOf(path);
      if (!lacks(anchors, fragment)) continue;
      const fix = wantsHint ? anchorFix(anchors, fragment) : undefined;
      hits.push({ line, key: `${path}#${fragment}`, name: `\`${written}#${fragment}\``, fix });
    }
  }
  // A loose document that reaches none of its files has one fault, not one for each link.
  if (folder === "." && !reachesAFile && new Set(missing.map(({ key }) => key)).size > 1) {
    for (const hit of missing) Object.assign(hit, { key: "", fix: OUT_OF_PLACE });
  }
  return hits;
}

export const brokenLink: Rule = {
  id: "broken-link",
  severity: "medium",
  title: (names, count) => `${count === 1 ? "A link leads" : `${count} links lead`} nowhere: ${names}`,
  why: "A reader cannot reach what the design refers to.",
  fix: "Correct the link, or add what it points to.",
  find,
};
