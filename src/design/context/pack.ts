// Chooses what a model is shown of the repository: its standards, the files that the document cites, and its tree. Each
// part has a size limit, and whatever is cut or left out is named in a note.
import pLimit from "p-limit";
import type { Config } from "../../config/schema.js";
import type { FileEntry, Repository } from "../../repository/repository.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { decodeText } from "../../text/decode.js";
import { maskSecrets } from "../../text/secrets.js";
import { isDesignPath } from "../subjects.js";
import { citedFiles, holdsCredentials } from "./cited-files.js";
import { standardFiles } from "./standard-files.js";
import { fileTree } from "./tree.js";

export interface ContextFile {
  path: string;
  /** The file's text, with its secrets masked. */
  text: string;
  /** Whether the file was too long, so that `text` holds only its start. */
  cut: boolean;
}

/** A context pack is what reviewers and writers are shown of the repository. */
export interface ContextPack {
  standards: ContextFile[];
  cited: ContextFile[];
  tree: string;
  /** Sentences that tell the reader of a review what was cut or not found. */
  notes: string[];
}

interface Limits {
  files: number;
  fileBytes: number;
  tokens: number;
}

const STANDARDS: Limits = { files: 40, fileBytes: 50_000, tokens: 25_000 };
const CITED: Limits = { files: 20, fileBytes: 24_000, tokens: 25_000 };
/** A file's size is known before it is read and its tokens are not. Code and most scripts come to about this ratio. */
const BYTES_PER_TOKEN = 3.5;
const MAX_READ_BYTES = 1_000_000;
const READS_AT_ONCE = 10;

function listed(paths: readonly string[]): string {
  const more = paths.length > 5 ? ` and ${paths.length - 5} more` : "";
  return clip(paths.slice(0, 5).join(", "), 400) + more;
}

/** Takes files in order while they fit. A file that is too large is skipped, and later ones may still fit. */
function filesThatFit(entries: readonly FileEntry[], limits: Limits): FileEntry[] {
  const chosen: FileEntry[] = [];
  let room = limits.tokens * BYTES_PER_TOKEN;
  for (const entry of entries) {
    const size = Math.min(entry.size, limits.fileBytes);
    if (chosen.length === limits.files || size > room || entry.size > MAX_READ_BYTES) continue;
    chosen.push(entry);
    room -= size;
  }
  return chosen;
}

async function readFile(repository: Repository, path: string, maxBytes: number): Promise<ContextFile | undefined> {
  const bytes = await repository.read(path, MAX_READ_BYTES);
  let text: string;
  try {
    if (!bytes) return undefined;
    text = maskSecrets(decodeText(bytes, path));
  } catch {
    return undefined;
  }
  const encoded = Buffer.from(text);
  if (encoded.length <= maxBytes) return { path, text, cut: false };
  // Cutting at a byte can split a character, which then decodes as U+FFFD.
  return { path, text: encoded.toString("utf8", 0, maxBytes).replace(/\uFFFD$/, ""), cut: true };
}

async function readAll(
  repository: Repository,
  entries: readonly FileEntry[],
  limits: Limits,
  noun: string,
): Promise<{ files: ContextFile[]; notes: string[] }> {
  const chosen = filesThatFit(entries, limits);
  const read = await pLimit(READS_AT_ONCE).map(chosen, ({ path }) => readFile(repository, path, limits.fileBytes));
  const files = read.filter((file) => file !== undefined);
  const note = (which: readonly { path: string }[], what: string): string[] =>
    which.length > 0 ? [`${counted(which.length, noun)} ${what}: ${listed(which.map(({ path }) => path))}.`] : [];
  const leftOut = entries.filter((entry) => !chosen.includes(entry));
  const unreadable = chosen.filter((_, index) => !read[index]);
  const cut = files.filter((file) => file.cut);
  return {
    // Files with the same text go in once, because CLAUDE.md is often a copy of AGENTS.md.
    files: files.filter((file, index) => files.findIndex(({ text }) => text === file.text) === index),
    notes: [
      ...note(leftOut, "did not fit the context"),
      ...note(cut, `went in cut to ${limits.fileBytes / 1000} KB`),
      ...note(unreadable, "could not be read as text"),
    ],
  };
}

/**
 * Builds the pack for one document. Standards come from `trusted`, so that a change cannot rewrite the rules that it is
 * held to. Cited files and the tree come from `head`.
 */
export async function contextPack(request: {
  path: string;
  text: string;
  config: Config;
  head: Repository;
  trusted: Repository;
}): Promise<ContextPack> {
  const { path, text, config, head, trusted } = request;
  const [headList, trustedList] = await Promise.all([head.list(), trusted.list()]);
  const isDesign = isDesignPath(config);
  const standardEntries = standardFiles(trustedList.files).filter((file) => file.path !== path && !isDesign(file.path));
  const named = citedFiles(path, text, headList.files).filter(
    (file) => !standardEntries.some((standard) => standard.path === file.path),
  );
  const withheld = named.map((file) => file.path).filter(holdsCredentials);
  const citedEntries = named.filter((file) => !holdsCredentials(file.path));
  const [standards, cited] = await Promise.all([
    readAll(trusted, standardEntries, STANDARDS, "standards file"),
    readAll(head, citedEntries, CITED, "cited file"),
  ]);
  const tree = fileTree(
    headList.files.map((file) => file.path),
    named.map((file) => file.path),
  );
  const notes = [
    standardEntries.length === 0 && "No standards were found (AGENTS.md, CONTRIBUTING.md, a style guide or the like).",
    ...standards.notes,
    ...cited.notes,
    withheld.length > 0 && `Files that hold credentials are never sent to a model: ${listed(withheld)}.`,
    !tree.whole && `The tree of ${headList.files.length} files was folded to fit the context.`,
    !(headList.complete && trustedList.complete) &&
      "The repository is too large to list whole, so standards and cited files may have been missed.",
  ].filter((note) => note !== false);
  return { standards: standards.files, cited: cited.files, tree: maskSecrets(tree.text), notes };
}
