// Reads a design's primary source, which is the request that the design answers. A person must name it, and it is never
// guessed. Only issues and files of the same repository are read; any other address is only recorded.
import { posix } from "node:path";
import type { Config } from "../config/schema.js";
import { type Problem, UsageError } from "../problem.js";
import { holdsCredentials } from "../repository/credentials.js";
import { readText } from "../repository/read-text.js";
import type { Repository } from "../repository/repository.js";
import { clip } from "../text/clip.js";
import { hashOf } from "../text/hash.js";
import { maskSecrets } from "../text/secrets.js";
import { filesOf } from "./feature/files.js";
import type { PrimarySource } from "./request.js";
import { sourceLineOf } from "./source-line.js";
import { isDesignPath } from "./subjects.js";

/** The source is limited in size because it goes into every prompt whole. */
const MAX_SOURCE_BYTES = 200_000;
/** Matches an empty value or a placeholder, such as "TBD" or "<link>". */
const UNDECIDED = /^(?:tbd|tbc|todo|unknown|pending|\?+|-+|\.{3}|…|<[^>]*>|\[[^\]]*\]|\{[^}]*\})?$/i;
/** Splits a value into its first reference (an issue, a link, a quoted name or a word) and the text after it. */
const REFERENCE =
  /^(?:see +)?(?:(?:github +)?issue +#?(?<issue>\d+)|\[[^\]]*\]\(<?(?<link>[^)>]+)>?\)|[`<"](?<quoted>[^`>"]+)[`>"]|(?<word>\S+?))(?:[.,;:]?(?:\s+|$))(?<rest>[\s\S]*)$/i;

/** Gives access to the files and issues in which a source is looked up. */
export interface SourceReader {
  repository: Repository;
  config: Config;
  /** The path of the document that names the source, so that a path can start from the document's folder. */
  path?: string;
  /** The repository's web address, which is used to recognise links to its own issues and files. */
  url?: string;
  readIssue(number: number): Promise<{ title: string; body: string } | undefined>;
}

/**
 * Returns the source that the first of these texts names in a `Primary source:` line. Placeholders are skipped. Of a
 * feature only the main file counts, since its research may use the same words for something else.
 */
export function namedSource(...texts: string[]): string | undefined {
  return texts
    .map((text) => sourceLineOf(filesOf("", text)[0].text)?.value)
    .find((value) => value !== undefined && !isUndecided(value));
}

export function isUndecided(named: string): boolean {
  return UNDECIDED.test(named.trim().replace(/^[*_`]+|[*_`]+$|(?<!\.)\.$/g, ""));
}

function unusable(name: string, cause: string, fix: string): UsageError {
  return new UsageError({ problem: `${clip(maskSecrets(name), 200)} cannot be the primary source.`, cause, fix });
}

async function issueSource(number: number, reader: SourceReader): Promise<PrimarySource> {
  const issue = await reader.readIssue(number);
  if (!issue) throw unusable(`#${number}`, "This repository has no such issue.", "Check the number.");
  return { kind: "issue", name: `#${number}`, text: `${issue.title}\n\n${issue.body}`.trim() };
}

async function fileSource(written: string, reader: SourceReader): Promise<PrimarySource | undefined> {
  const name = written.replace(/#.*$/, "");
  const fromRoot = posix.normalize(name).replace(/^\//, "");
  const fromDocument = posix.join(posix.dirname(reader.path ?? ""), name);
  for (const path of new Set(name.startsWith(".") ? [fromDocument, fromRoot] : [fromRoot, fromDocument])) {
    if (path.startsWith("../")) continue;
    const text = await readText(reader.repository, path, MAX_SOURCE_BYTES);
    if (text === undefined) continue;
    const instead = "Name the issue, file or words in which the work was asked for.";
    if (path === reader.path || isDesignPath(reader.config)(path)) {
      throw unusable(path, "It is a design document: an answer to a request, not the request.", instead);
    }
    if (holdsCredentials(path)) throw unusable(path, "Files that hold credentials are never sent to a model.", instead);
    if (!text.trim()) throw unusable(path, "It is empty.", instead);
    return { kind: "file", name: path, text };
  }
  return undefined;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Reads the issue or file that a reference leads to, or records it as a URL. Any other word gives undefined. */
async function resolveReference(reference: string, reader: SourceReader): Promise<PrimarySource | undefined> {
  const [, repository, number] = /^(?:([\w.-]+\/[\w.-]+)?#|GH-)(\d{1,9})$/i.exec(reference) ?? [];
  const own = reader.url?.toLowerCase();
  if (number) {
    const isOwn = !repository || own?.endsWith(`/${repository.toLowerCase()}`);
    return isOwn ? issueSource(Number(number), reader) : { kind: "url", name: reference };
  }
  if (!/^https?:\/\//i.test(reference)) {
    return /[./]/.test(reference) && reference.length <= 300 ? fileSource(decoded(reference), reader) : undefined;
  }
  const inside = own && reference.toLowerCase().startsWith(`${own}/`) ? reference.slice(own.length + 1) : "";
  const issue = /^issues\/(\d{1,9})\/?(?:[?#]|$)/.exec(inside)?.[1];
  if (issue) return issueSource(Number(issue), reader);
  const file = /^blob\/[^/]+\/([^?#]+)/.exec(inside)?.[1];
  return (file && (await fileSource(`/${decoded(file)}`, reader))) || { kind: "url", name: maskSecrets(reference) };
}

/**
 * Reads what a person named: "none", an issue, a file, a URL or a paragraph. Words after a reference are added to its
 * text, which is how a request is widened and how a URL gets its text. What cannot be a source throws a `UsageError`.
 */
export async function resolveSource(named: string, reader: SourceReader): Promise<PrimarySource> {
  const written = named.trim();
  if (isUndecided(written)) {
    throw unusable(`"${written}"`, "It names nothing.", 'Name an issue, a file, a URL or a paragraph, or say "none".');
  }
  if (/^[*_`"]*none[*_`"]*(?:\.?$| +[-–—(])/i.test(written)) return { kind: "none", name: "" };
  const { issue, link, quoted, word, rest = "" } = REFERENCE.exec(written)?.groups ?? {};
  const reference = issue ? `#${issue}` : (link ?? quoted ?? word ?? "");
  // A path with spaces looks like a reference followed by words, so the whole value is tried as a path first.
  const hasSpaces = rest !== "" && /^[^\n]{1,300}\.\w{1,8}$/.test(written);
  const whole = hasSpaces ? await fileSource(written, reader) : undefined;
  if (whole) return whole;
  const source = await resolveReference(reference, reader);
  if (source) return rest ? { ...source, text: [source.text, rest].filter(Boolean).join("\n\n") } : source;
  // A mistyped path must be an error, and must not be taken for the text of the request.
  const isPath = link !== undefined || (rest === "" && /^[^\s。]*(?:\/[^\s。]*|\.[a-z]{1,8})$/i.test(reference));
  if (isPath)
    throw unusable(reference, "This repository has no such file.", "Check the path, from the repository's root.");
  if (Buffer.byteLength(written) > MAX_SOURCE_BYTES) throw unusable("That text", "It is over 200 KB.", "Shorten it.");
  return { kind: "text", name: "", text: written };
}

/** Adds the source's text to the hash of what a verdict depends on, so that a change to it calls for a new round. */
export function withSourceText(setup: string, source?: PrimarySource): string {
  return source?.text === undefined ? setup : hashOf(setup, source.text);
}

export const SOURCE_NOT_NAMED = {
  problem: "The primary source is not named.",
  cause: "A design answers to one request, and that is never guessed.",
};

/**
 * Says why drafting and automatic fixing must wait for a source, or returns undefined if they can go ahead. `how` is
 * the command or option that names a source.
 */
export function sourceProblem(source: PrimarySource | undefined, how: string): Problem | undefined {
  if (!source) {
    return {
      ...SOURCE_NOT_NAMED,
      fix: `Use ${how} with an issue, a file, a URL, a paragraph or "none", or write a \`Primary source:\` line.`,
    };
  }
  if (source.kind !== "url" || source.text !== undefined) return undefined;
  return {
    problem: "The text of the primary source is missing.",
    cause: `${clip(source.name, 200)} is outside this repository, so it is recorded and not fetched.`,
    fix: `Use ${how} with that address, followed by its text.`,
  };
}
