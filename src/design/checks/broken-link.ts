// Reports links to files and headings that do not exist. Web addresses are never fetched, and a link that cannot be
// checked is not reported.
import { posix } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import { markdown } from "../../text/markdown.js";
import type { Document } from "../document.js";
import type { Files } from "./files.js";
import type { Hit, Rule } from "./rule.js";

/** Matches link targets that are web addresses, templates or placeholders. */
const NOT_A_FILE = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.)|[{}<>$*…]|\.\.\.$|^(?:url|link|path|todo|tbd)$/i;
/** Anchors that GitHub adds itself: the top, source lines, footnotes and text fragments. */
const BUILT_IN_ANCHOR = /^(?:|top|readme|l\d+(?:c\d+)?(?:-l\d+(?:c\d+)?)?|fn(?:ref)?[-:].*|:~:.*)$/;
/** Documentation sites link to a page without its extension, or by the name of its HTML. */
const PAGE_ENDINGS = [".md", ".mdx"];
/** No real path or anchor is longer than this, so longer targets are not checked. */
const MAX_LENGTH = 2000;
/** Only the first few faults get a suggested correction, because working one out searches every anchor. */
const MAX_HINTS = 5;
const OUT_OF_PLACE =
  "None of the files that it links to is here. If it was copied out of its repository, review it there.";

function decoded(text: string): string {
  return markdown.utils.lib.mdurl.decode(text, "").normalize();
}

/** If the anchors are unknown, no anchor is said to be missing. */
function lacksAnchor(anchors: ReadonlySet<string> | undefined, fragment: string): anchors is ReadonlySet<string> {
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
  // A link from the root, such as `/pricing`, is more often a page of the product than a file. It is checked only if it
  // has an extension and starts with a name that the repository has.
  if (fromRoot && !(/\.\w+$/.test(path) && (await files.has(path.split("/")[0] ?? "")))) return false;
  const page = path.replace(/\.html?$/, "");
  for (const candidate of [path, ...PAGE_ENDINGS.map((ending) => page + ending)]) {
    if ((await files.has(candidate)) !== false) return false;
  }
  return true;
}

/** Suggests a correction if exactly one file elsewhere in the repository has the same name. */
async function fileFix(path: string, folder: string, files: Files): Promise<string | undefined> {
  const [only, ...others] = await files.named(posix.basename(path));
  if (!only || others.length > 0) return undefined;
  return `There is no \`${path}\`. Did you mean \`${posix.relative(`/${folder}`, `/${only}`)}\`?`;
}

type Fault = Omit<Hit, "line"> & { kind: "file" | "anchor" };

/**
 * Checks one link. Returns its fault, "found" if a relative link reaches another file, or undefined if the link is
 * neither broken nor proof that the document is in its own repository.
 */
async function checkLink(
  target: string,
  document: Document,
  files: Files,
  hint: boolean,
): Promise<Fault | "found" | undefined> {
  const [address = "", ...afterHash] = target.split("#");
  const written = decoded(address.split("?")[0] ?? "");
  if (NOT_A_FILE.test(written)) return undefined;
  const folder = posix.dirname(document.path);
  const fromRoot = written.startsWith("/");
  const path = written ? posix.join(fromRoot ? "." : folder, written).replace(/\/$/, "") : document.path;
  const isSelf = path.normalize() === document.path.normalize();
  // A path that climbs above the root leads to GitHub's own pages, as in `../../issues/1`.
  if (!isSelf && /^\.\.?(?:\/|$)/.test(path)) return undefined;
  if (!isSelf && (await isMissing(path, fromRoot, files))) {
    return {
      kind: "file",
      key: path,
      name: `\`${written}\``,
      fix: hint ? await fileFix(path, folder, files) : undefined,
    };
  }
  const fragment = decoded(afterHash.join("#"));
  const isReadable = fragment !== "" && /\.(?:md|markdown)$/i.test(path);
  const anchors = isSelf ? document.anchors : isReadable ? await files.anchorsOf(path) : undefined;
  if (!lacksAnchor(anchors, fragment)) return isSelf || fromRoot ? undefined : "found";
  const fix = hint ? anchorFix(anchors, fragment) : undefined;
  return { kind: "anchor", key: `${path}#${fragment}`, name: `\`${written}#${fragment}\``, fix };
}

async function find(document: Document, files: Files): Promise<Hit[]> {
  const faults = new Map<string, Fault>();
  let reachesAFile = false;
  for (const target of new Set(document.links.map((link) => link.target))) {
    const result =
      target.length > MAX_LENGTH ? undefined : await checkLink(target, document, files, faults.size < MAX_HINTS);
    if (result === "found") reachesAFile = true;
    else if (result) faults.set(target, result);
  }
  const missing = [...faults.values()].filter(({ kind }) => kind === "file");
  // A document at the top level that reaches none of its files was probably copied out of its repository. That is one
  // fault, so all those links get the same key.
  if (!document.path.includes("/") && !reachesAFile && missing.length > 1) {
    for (const fault of missing) Object.assign(fault, { key: "", fix: OUT_OF_PLACE });
  }
  return document.links.flatMap(({ line, target }) => {
    const fault = faults.get(target);
    return fault ? [{ ...fault, line, written: target }] : [];
  });
}

export const brokenLink: Rule = {
  id: "broken-link",
  severity: "medium",
  title: (names, count) => `${count === 1 ? "A link leads" : `${count} links lead`} nowhere: ${names}`,
  why: "A reader cannot reach what the design refers to.",
  fix: "Correct the link, or add what it points to.",
  find,
};
