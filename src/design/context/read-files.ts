// Reads files for a prompt, within a size limit. Whatever is cut or left out is named in a note.
import pLimit from "p-limit";
import type { FileEntry, Repository } from "../../repository/repository.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { decodeText } from "../../text/decode.js";
import { maskSecrets } from "../../text/secrets.js";

export interface ContextFile {
  path: string;
  /** The file's text, with its secrets masked. */
  text: string;
  /** Whether the file was too long, so that `text` holds only its start. */
  cut: boolean;
}

export interface ContextFiles {
  files: ContextFile[];
  /** Sentences that tell the reader of a review what was cut or left out. */
  notes: string[];
}

export interface Limits {
  files: number;
  fileBytes: number;
  tokens: number;
}

/** A file's size is known before it is read and its tokens are not. Code and most scripts come to about this ratio. */
const BYTES_PER_TOKEN = 3.5;
const MAX_READ_BYTES = 1_000_000;
const READS_AT_ONCE = 10;

export function listed(paths: readonly string[], limit = 5): string {
  const more = paths.length > limit ? ` and ${paths.length - limit} more` : "";
  return clip(paths.slice(0, limit).join(", "), limit * 80) + more;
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

export async function readFiles(
  repository: Repository,
  entries: readonly FileEntry[],
  limits: Limits,
  noun: string,
  isWanted: (entry: FileEntry, file: ContextFile) => boolean = () => true,
): Promise<ContextFiles> {
  const chosen = filesThatFit(entries, limits);
  const read = await pLimit(READS_AT_ONCE).map(chosen, ({ path }) => readFile(repository, path, limits.fileBytes));
  const files = chosen.flatMap((entry, at) => {
    const file = read[at];
    return file && isWanted(entry, file) ? [file] : [];
  });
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
