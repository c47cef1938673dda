// A feature is a folder of files that is reviewed as one design. It travels as one text, so that versions, diffs and
// earlier rounds work as they do for a document. Each file follows a line that starts with NUL, which no decoded file
// can hold. That line names the file from the folder, so moving the folder leaves the text as it was.
import type { Layout } from "../layouts/layout.js";
import { LAYOUTS } from "../layouts/layouts.js";

const SEPARATOR = /^\0([a-z-]+) ([^\n]+)\n/gm;
const TICK = /^([ \t>]*(?:[-*+]|\d+[.)]|#{1,6}) +)\[[xX~-]\](?=[\s*]|$)/gm;

/** One file of a design. */
export interface DesignFile {
  path: string;
  /** The file's path inside its feature. It is empty for a document that stands alone. */
  name: string;
  text: string;
  /** The number of lines before the file's first one in the design's whole text. */
  offset: number;
}

/** Every file ends in a line break afterwards, so a missing last one makes no new version. */
export function joinFiles(layout: Layout, files: readonly Pick<DesignFile, "name" | "text">[]): string {
  return files.map(({ name, text }) => `\0${layout.id} ${name}\n${text.replace(/\n?$/, "\n")}`).join("");
}

/** Returns the layout of a feature's text. A document's text has none. */
export function featureLayoutOf(text: string): Layout | undefined {
  return LAYOUTS.find(({ id }) => text.startsWith(`\0${id} `));
}

/** Splits the text of the design at `path` into its files, the main one first. A document is its own only file. */
export function filesOf(path: string, text: string): [DesignFile, ...DesignFile[]] {
  const parts = featureLayoutOf(text) ? text.split(SEPARATOR) : [];
  const files: DesignFile[] = [];
  // The pattern has two groups, so each file gives a layout, a name and a text in turn.
  for (let [at, offset] = [2, 1]; at < parts.length; at += 3) {
    const [name = "", body = ""] = parts.slice(at, at + 2);
    files.push({ path: path ? `${path}/${name}` : name, name, text: body, offset });
    offset += body.split("\n").length;
  }
  const [main = { path, name: "", text, offset: 0 }, ...others] = files;
  return [main, ...others];
}

/** A feature's contracts may be YAML, JSON or code, in which Markdown's rules mean nothing. */
export function isProse({ name }: Pick<DesignFile, "name">): boolean {
  return name === "" || /\.(?:md|markdown|mdx)$/i.test(name);
}

export function withoutTicks(text: string): string {
  return text.replace(TICK, "$1[ ]");
}

/** Tells whether a file is the design at `subject`, or one of its files. */
export function isPartOf(subject: string, path: string): boolean {
  return path === subject || path.startsWith(`${subject}/`);
}
