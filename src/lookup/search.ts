// Searches a snapshot line by line. The pattern comes from a model that has read untrusted text, so it runs on RE2,
// whose time is linear in the text. The result always says what was left out: a model takes "no match" as proof.
import { setImmediate as nextTurn } from "node:timers/promises";
import { RE2JS } from "re2js";
import { messageOf, ProblemError } from "../problem.js";
import { isTest } from "../repository/code-files.js";
import { clip } from "../text/clip.js";
import { counted } from "../text/counted.js";
import { maskSecrets } from "../text/secrets.js";
import { scopeOf } from "./paths.js";
import { requiredWordsOf } from "./required-words.js";
import { isSearchable, type Snapshot } from "./snapshot.js";

const MAX_HITS = 50;
const MAX_MATCHING_FILES = 100;
const MAX_LINE = 180;
/** RE2 takes time in proportion to the size of the compiled pattern too. */
const MAX_PROGRAM_SIZE = 1000;
const MAX_SECONDS = 10;
/** A server must go on answering during a search, so the search pauses this often. */
const SLICE_MS = 25;

const PROSE = /\.(?:md|mdx|txt|rst|adoc|lock|sum|svg|snap|map)$|-lock\.\w+$|\.min\.\w+$|(?:^|\/)(?:vendor|dist)\//i;

interface Matches {
  path: string;
  lines: string[];
}

function compile(pattern: string): RE2JS {
  const fix =
    "Use RE2 syntax, which has no look-around or back-references, and put a backslash before a literal bracket.";
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(pattern, RE2JS.MULTILINE);
  } catch (error) {
    throw new ProblemError({ problem: "Nothing was searched.", cause: `${clip(messageOf(error), 200)}.`, fix });
  }
  if (compiled.programSize() <= MAX_PROGRAM_SIZE) return compiled;
  throw new ProblemError({ problem: "Nothing was searched.", cause: "The pattern is too large.", fix: "Simplify it." });
}

/** Code comes first, then tests, then prose and generated files, so that a cut list keeps what matters most. */
function rankOf(path: string): number {
  return PROSE.test(path) ? 2 : Number(isTest(path));
}

function hitsIn(path: string, text: string, pattern: RE2JS): string[] {
  return text.split("\n").flatMap((line, at) => {
    if (!pattern.test(line)) return [];
    const matcher = line.length > MAX_LINE ? pattern.matcher(line) : undefined;
    const start = matcher?.find() ? Math.max(0, matcher.start() - MAX_LINE / 3) : 0;
    return `${path}:${at + 1}: ${start > 0 ? "…" : ""}${clip(line.slice(start).trim(), MAX_LINE)}`;
  });
}

/** Shares the hits out among the files, so that one file cannot hide the others, and counts the rest. */
function listOf(found: readonly Matches[]): string[] {
  const shownWith = (each: number): number => found.reduce((sum, { lines }) => sum + Math.min(lines.length, each), 0);
  let each = MAX_HITS;
  while (each > 1 && shownWith(each) > MAX_HITS) each -= 1;
  return found.flatMap(({ path, lines }, at) => {
    if (at >= MAX_HITS) return `${path}: ${counted(lines.length, "hit")}, not shown`;
    const rest = lines.length - each;
    return [...lines.slice(0, each), ...(rest > 0 ? [`  (${rest} more in this file)`] : [])];
  });
}

export async function search(snapshot: Snapshot, pattern: string, scope: string): Promise<string> {
  const compiled = compile(pattern);
  const hasWords = requiredWordsOf(pattern);
  const mayMatch = (text: string): boolean =>
    hasWords(text) && text.split("\n").some((line) => hasWords(line) && compiled.test(line));
  const isInScope = scopeOf(scope);
  const inScope = [...(await snapshot.files()).values()].filter((file) => isInScope(file.path));
  if (inScope.length === 0) {
    const cause = `No file is at or under ${clip(scope, 200) || "the root"}.`;
    throw new ProblemError({
      problem: "Nothing was searched.",
      cause,
      fix: "Check the path with list, or leave it out.",
    });
  }
  const missed = (await snapshot.load()).filter(isInScope);
  const ranked = inScope.filter(isSearchable).map(({ path }) => ({ path, rank: rankOf(path) }));

  const found: Matches[] = [];
  const deadline = performance.now() + MAX_SECONDS * 1000;
  let pauseAt = performance.now() + SLICE_MS;
  let stopped: string | undefined;
  for (const { path } of ranked.sort((a, b) => a.rank - b.rank)) {
    if (performance.now() > pauseAt) pauseAt = await nextTurn().then(() => performance.now() + SLICE_MS);
    if (pauseAt > deadline) stopped = `after ${MAX_SECONDS} s`;
    if (found.length === MAX_MATCHING_FILES) stopped = `at ${MAX_MATCHING_FILES} files`;
    if (stopped) break;
    const text = snapshot.unmasked(path);
    // Masking is too slow to do for every file. It is done for each file that may match, and only the masked text
    // counts, so no pattern can learn anything about a secret.
    const lines = text !== undefined && mayMatch(text) ? hitsIn(path, maskSecrets(text), compiled) : [];
    if (lines.length > 0) found.push({ path, lines });
  }
  return [
    ...(found.length > 0 ? listOf(found) : ["No match."]),
    stopped && `The search stopped ${stopped}. Narrow the pattern or the path to see the rest.`,
    missed.length > 0 &&
      `Not searched, as too large, not text or not fetched: ${counted(missed.length, "file")}, such as ${missed.slice(0, 3).join(", ")}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
