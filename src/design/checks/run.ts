// Runs every rule on a document and turns the hits into measured findings. Each rule also runs on the text from before
// the change, because only what a pull request adds may block it.
import { posix } from "node:path";
import { CHECKS, type Finding, isAtLeast, SEVERITY_WEIGHT } from "../../findings/finding.js";
import type { Repository } from "../../repository/repository.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { withoutEmbeddedData } from "../../text/embedded.js";
import { hashOf } from "../../text/hash.js";
import { maskSecrets } from "../../text/secrets.js";
import { type Document, parseDocument } from "../document.js";
import { type DesignFile, featureLayoutOf, filesOf, isProse } from "../feature/files.js";
import type { Layout } from "../layouts/layout.js";
import { brokenLink } from "./broken-link.js";
import { conflictMarker } from "./conflict-marker.js";
import { emptyDocument } from "./empty-document.js";
import { emptySection } from "./empty-section.js";
import { expiredLink } from "./expired-link.js";
import { filesAround } from "./files.js";
import { hiddenInstruction } from "./hidden-instruction.js";
import { homePath } from "./home-path.js";
import { layoutFormat, openMarker, templateText, uncoveredRequirement, unknownRequirement } from "./layout-rules.js";
import { missingFile } from "./missing-file.js";
import { noProblemStatement } from "./no-problem-statement.js";
import { placeholder } from "./placeholder.js";
import type { Hit, Place, Rule } from "./rule.js";
import { secret } from "./secret.js";
import { securityUnaddressed } from "./security-unaddressed.js";
import { vaguePhrase } from "./vague-phrase.js";

export { coverageOf } from "./coverage.js";

/** The rules are listed from the most severe to the least, and their findings come out in this order. */
export const RULES: readonly Rule[] = [
  secret,
  conflictMarker,
  emptyDocument,
  openMarker,
  hiddenInstruction,
  brokenLink,
  expiredLink,
  missingFile,
  securityUnaddressed,
  noProblemStatement,
  layoutFormat,
  unknownRequirement,
  uncoveredRequirement,
  templateText,
  placeholder,
  emptySection,
  vaguePhrase,
  homePath,
];

const MAX_FINDINGS_PER_RULE = 5;
const MAX_LOCATIONS = 10;
const MAX_NAMES = 3;
const MAX_MARKS = 20;
const MAX_NAME_LENGTH = 60;

type Group = [Hit, ...Hit[]];

function rewritten(document: Document, rewrite: (text: string) => string): Document {
  const text = rewrite(document.text);
  return text === document.text ? document : parseDocument(document.path, text);
}

/**
 * Splits the hits into those that the change added and those that were there before. Each old hit accounts for one
 * present hit with the same key, preferring a hit whose line reads the same. A further copy is therefore new.
 */
function splitByAge(
  hits: Hit[],
  lines: string[],
  oldHits: Hit[],
  oldLines: string[],
  keyOf: (hit: Hit) => string,
): { fresh: Hit[]; old: Hit[] } {
  const place = (hit: Hit, text: string[]): string => `${keyOf(hit)}\n${text[hit.line - 1]?.slice(0, 200)}`;
  if (oldHits.length === 0) return { fresh: hits, old: [] };
  const left = new Map<string, number>();
  const add = (key: string, count: number): unknown => left.set(key, (left.get(key) ?? 0) + count);
  for (const hit of oldHits) for (const key of [keyOf(hit), place(hit, oldLines)]) add(key, 1);
  const old = new Set<Hit>();
  for (const exact of [true, false]) {
    for (const hit of hits) {
      const keys = exact ? [keyOf(hit), place(hit, lines)] : [keyOf(hit)];
      if (old.has(hit) || !keys.every((key) => left.get(key))) continue;
      for (const key of keys) add(key, -1);
      old.add(hit);
    }
  }
  return { fresh: hits.filter((hit) => !old.has(hit)), old: hits.filter((hit) => old.has(hit)) };
}

/** Groups the hits that will make one finding each. Past the limit, the last group takes all the remaining hits. */
function groupsOf(rule: Rule, hits: Hit[]): Group[] {
  const groups = new Map<string | undefined, Group>();
  for (const hit of hits) {
    const isFull = !groups.has(hit.key) && groups.size >= MAX_FINDINGS_PER_RULE - 1;
    const key = rule.grouped || isFull ? undefined : hit.key;
    const group = groups.get(key);
    if (group) group.push(hit);
    else groups.set(key, [hit]);
  }
  return [...groups.values()];
}

/** Shortens a name but keeps its closing quote or backtick, so the rest of the title is not read as part of it. */
function shortened(name: string): string {
  return name.length <= MAX_NAME_LENGTH ? name : clip(name, MAX_NAME_LENGTH - 1) + (/["`]$/.exec(name)?.[0] ?? "");
}

function listOf(names: string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => shortened(maskSecrets(name)));
  return shown.join(", ") + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}

/** Matches text that is short, holds no wildcard and fits in a code span. */
const READABLE = /^(?! )[\p{L}\p{M}\p{N} _./#:~'\\@()+-]{1,120}(?<! )$/u;

/**
 * Names a hit for the team's rules. A rule that matches the name silences this one fault, such as one link or one
 * secret, in any document. A fault of the document as a whole, or one whose key is local or private, is named with
 * the document's path, and so is silenced only there.
 */
function markOf(rule: Rule, { key, id = key }: Hit, { path }: Document): string {
  const shown = (text: string, isPrivate = false): string =>
    !isPrivate && READABLE.test(text) && !text.includes("  ") ? text : hashOf(text).slice(0, 10);
  if (id === "") return shown(path);
  const own = shown(id, rule.seesSecrets);
  return rule.hasLocalKeys || id !== key ? `${shown(path)}: ${own}` : own;
}

/** Picks one of the ids that a finding would have at the paths where its file has been. */
type IdPicker = (idAt: (path: string) => string) => string;

function findingOf(rule: Rule, hits: Group, document: Document, existing: boolean, pickId: IdPicker): Finding {
  const [first] = hits;
  const kinds = [...new Map(hits.map((hit) => [hit.key, hit])).values()];
  const names = [...new Set(hits.map((hit) => hit.name))];
  const places = [...new Map(hits.map((hit) => [hit.line, hit])).values()];
  const blocks = isAtLeast(rule.severity, "high");
  // Dismissing a blocker must not also dismiss a later one, so a blocker's id is made from all of its hits.
  const identity = rule.grouped && !blocks ? [] : kinds.map((hit) => hit.id ?? hit.key);
  const unlisted = places.length - MAX_LOCATIONS;
  return {
    id: pickId((path) => `${rule.id}-${hashOf(rule.id, path, identity, existing).slice(0, 4)}`),
    source: CHECKS,
    basis: "measured",
    rule: rule.id,
    marks: kinds.length <= MAX_MARKS ? [...new Set(kinds.map((hit) => markOf(rule, hit, document)))] : undefined,
    severity: rule.severity,
    blocking: blocks && !existing,
    impact: SEVERITY_WEIGHT[rule.severity],
    title: rule.title(listOf(names), Math.max(kinds.length, names.length)),
    why: unlisted > 0 ? `${rule.why} Also on ${counted(unlisted, "more line")}, not listed.` : rule.why,
    fix: clip(maskSecrets((kinds.length === 1 && first.fix) || rule.fix), 300),
    locations: places
      .slice(0, MAX_LOCATIONS)
      .map(({ line, endLine = line }) => ({ path: document.path, line, ...(endLine > line && { endLine }) })),
    evidence: clip(maskSecrets(first.evidence ?? document.lines[first.line - 1] ?? "").trim(), 200),
    ...(existing && { existing }),
  };
}

/** Numbers any ids that collide. That happens to one pair in 65,536, and `/dismiss` must still name one finding. */
function withDistinctIds(findings: Finding[]): Finding[] {
  return findings.map((finding, at) => {
    const earlier = findings.slice(0, at).filter((other) => other.id === finding.id).length;
    return earlier === 0 ? finding : { ...finding, id: `${finding.id}-${earlier + 1}` };
  });
}

/** A file as the rules read it: `written` still holds its secrets, and `safe` has them masked. */
interface Checked {
  written: Document;
  safe: Document;
  place: Place;
}

function checkedFiles(files: readonly DesignFile[], layout: Layout | undefined): Checked[] {
  const siblings = new Map<string, Document>();
  return files.map(({ path, name, text }) => {
    // The bytes of an image are no text, and by chance they can look like a key.
    const written = parseDocument(path, withoutEmbeddedData(text));
    const safe = rewritten(written, maskSecrets);
    if (name && isProse({ name })) siblings.set(name, safe);
    return { written, safe, place: { layout, name, siblings } };
  });
}

function appliesTo({ inFeature }: Rule, place: Place): boolean {
  return place.name === "" || inFeature === "all" || (inFeature !== "none" && isProse(place));
}

interface CheckOptions {
  head: Repository;
  base?: Repository;
  baseText?: string;
  /** Where `baseText` is in `base`, if not at the present path. Its relative links are resolved from there. */
  basePath?: string;
  layout?: Layout;
  /** The design's earlier paths and findings. An id is made from the path, and a move must not undo a dismissal. */
  known?: { paths: readonly string[]; findings: readonly Finding[] };
}

/**
 * Returns the measured findings on a document, or on each file of a feature, worst first. The text must still hold its
 * secrets. A fault that `baseText` had too never blocks: a blocking rule reports it as `existing`, and an advisory rule
 * leaves it out.
 */
export async function runChecks(
  { path, text }: Pick<Document, "path" | "text">,
  options: CheckOptions,
): Promise<Finding[]> {
  const { head, base, baseText, basePath = path, known, layout = featureLayoutOf(text) } = options;
  const files = filesAround(path, head, base);
  const isMoved = basePath !== path;
  const oldFiles = isMoved ? filesAround(basePath, base ?? head) : files;
  const keyOf = (hit: Hit): string => (isMoved ? (hit.written ?? hit.key) : hit.key);
  const present = checkedFiles(filesOf(path, text), layout);
  const earlier = baseText === undefined ? [] : checkedFiles(filesOf(basePath, baseText), layout);
  const findings: Finding[] = [];
  for (const rule of RULES) {
    const read = (file: Checked): Document => (rule.seesSecrets ? file.written : file.safe);
    for (const now of present.filter(({ place }) => appliesTo(rule, place))) {
      const before = earlier.find(({ place }) => place.name === now.place.name);
      const hits = await rule.find(read(now), files, now.place);
      const oldHits = before && hits.length > 0 ? await rule.find(read(before), oldFiles, before.place) : [];
      const { fresh, old } = splitByAge(hits, read(now).lines, oldHits, before ? read(before).lines : [], keyOf);
      const pickId: IdPicker = (idAt) => {
        const ids = [path, ...(known?.paths ?? [])].map((home) => idAt(posix.join(home, now.place.name)));
        return ids.find((id) => known?.findings.some((finding) => finding.id === id)) ?? idAt(now.safe.path);
      };
      findings.push(...groupsOf(rule, fresh).map((group) => findingOf(rule, group, now.safe, false, pickId)));
      if (isAtLeast(rule.severity, "high")) {
        findings.push(...groupsOf(rule, old).map((group) => findingOf(rule, group, now.safe, true, pickId)));
      }
    }
  }
  return withDistinctIds(findings);
}
