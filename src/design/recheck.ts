// Brings a review up to date after housekeeping, with no model. The text still says the same, so the reviewers' findings
// stand and only move to their new lines. The measured checks run again, since a move can break a relative link.
import type { Config } from "../config/schema.js";
import type { DesignReview } from "../findings/design-review.js";
import { type Finding, isAtLeast, type LineLocation, lineLocations } from "../findings/finding.js";
import { byRank } from "../findings/rank.js";
import { memoize } from "../memoize.js";
import type { Repository } from "../repository/repository.js";
import { RULES, runChecks } from "./checks/run.js";
import { type DesignFile, filesOf, isPartOf } from "./feature/files.js";
import { lineFollower } from "./meaning/lines.js";
import type { DesignText } from "./meaning.js";
import { type LineRange, quoteFinder } from "./quote.js";
import { layoutOf } from "./subjects.js";

/** A design, with the files among which it stands. */
export interface DesignInPlace extends DesignText {
  repository: Repository;
}

/** A review, and the design that it was made on. The text is missing if its commit can no longer be read. */
export interface Reviewed extends Omit<DesignInPlace, "text"> {
  text?: string;
  review: DesignReview;
}

function check({ path, text, repository }: DesignInPlace, config: Config, baseText?: string): Promise<Finding[]> {
  return runChecks({ path, text }, { head: repository, baseText, layout: layoutOf(config, path, text) });
}

/**
 * The ways to tell that two measured findings are one fault, the surest first. An id depends on the path, and a title
 * may depend on the wrapping. Only a rule that reports each fault apart and never blocks needs one of those to match.
 */
const SAME_FAULT: readonly ((one: Finding, other: Finding) => boolean)[] = [
  (one, other) => one.id === other.id,
  (one, other) => one.title === other.title,
  ({ rule, severity }) => isAtLeast(severity, "high") || RULES.some(({ id, grouped }) => id === rule && grouped),
];

/** Returns the findings that have no counterpart among the others. Each of those stands for one finding only. */
function unmatched(findings: readonly Finding[], others: readonly Finding[]): Finding[] {
  const left = new Set(others);
  return SAME_FAULT.reduce(
    (rest, isSame) =>
      rest.filter((finding) => {
        const twin = [...left].find((other) => other.rule === finding.rule && isSame(finding, other));
        return !(twin && left.delete(twin));
      }),
    [...findings],
  );
}

/** Reviews housekeeping on a design that is merged already. Only the faults that the change brings are reported. */
export async function checkHousekeeping(
  before: DesignInPlace,
  now: DesignInPlace,
  config: Config,
): Promise<DesignReview> {
  const found = before.path === now.path && before.text === now.text ? [] : await check(now, config);
  const findings = found.length > 0 ? unmatched(found, await check(before, config)) : [];
  return { reviewers: [], findings, fixed: [], guidanceMet: [], questions: [], coverage: [], notes: [] };
}

function linesAt(text: string | undefined, { line, endLine = line }: LineLocation): string | undefined {
  return text
    ?.split("\n")
    .slice(line - 1, endLine)
    .join("\n");
}

/** Moves everything in a review that points into the design to its place in the present text. */
function moved({ review, ...was }: Reviewed, now: DesignText): DesignReview {
  const [files, oldFiles] = [filesOf(now.path, now.text), was.text === undefined ? [] : filesOf(was.path, was.text)];
  const fileNow = (path: string): DesignFile | undefined =>
    isPartOf(was.path, path) ? files.find(({ name }) => name === path.slice(was.path.length + 1)) : undefined;
  const oldText = (path: string): string | undefined => oldFiles.find((file) => file.path === path)?.text;
  const followerOf = memoize((path: string): ((range: LineRange, quote?: string) => LineRange) => {
    const [before, text] = [oldText(path), fileNow(path)?.text ?? ""];
    if (before === text) return (range) => range;
    if (before !== undefined) return lineFollower(before, text);
    const [find, last] = [quoteFinder(text), text.trimEnd().split("\n").length];
    return ({ line }, quote = "") => find(quote, line) ?? { line: Math.min(line, last), endLine: Math.min(line, last) };
  });
  const place = (from: LineLocation, quote?: string): LineLocation => {
    const path = fileNow(from.path)?.path;
    if (path === undefined) return from;
    const { line, endLine } = followerOf(from.path)({ line: from.line, endLine: from.endLine ?? from.line }, quote);
    return { path, line, ...(endLine > line && { endLine }) };
  };
  const finding = (old: Finding): Finding => {
    const locations = lineLocations(old).map((each) => place(each, old.evidence));
    const [[from], [to]] = [lineLocations(old), locations];
    // A replacement is for whole lines, so it fits only while those are the same.
    const fits = from && to && linesAt(oldText(from.path), from) === linesAt(fileNow(from.path)?.text, to);
    return { ...old, locations, replacement: fits ? old.replacement : undefined };
  };
  const entry = <Entry extends { line?: number; path?: string }>(old: Entry): Entry => {
    if (old.line === undefined) return old;
    const { path, line } = place({ path: old.path ?? was.path, line: old.line });
    return { ...old, line, path: old.path && path };
  };
  return {
    ...review,
    findings: review.findings.map(finding),
    silenced: review.silenced?.map(finding),
    overruled: review.overruled?.map((each) => ({ ...each, finding: finding(each.finding) })),
    coverage: review.coverage.map(entry),
    outline: review.outline && { ...review.outline, phases: review.outline.phases.map(entry) },
  };
}

/**
 * Returns a review as it stands for the present text. A measured suggestion goes once its fault does. A blocker always
 * stays, because formatting can hide a fault from a check, as when it turns conflict markers into a quote.
 */
export async function recheck(
  reviewed: Reviewed,
  now: DesignInPlace,
  { config, baseText, dismissed }: { config: Config; baseText?: string; dismissed: readonly Finding[] },
): Promise<DesignReview> {
  const { text } = reviewed;
  const review = moved(reviewed, now);
  // With both texts at hand, all their faults are compared. Otherwise the review says which ones were known.
  const found = await check(now, config, text === undefined ? baseText : undefined);
  const known =
    text === undefined
      ? [...review.findings, ...(review.silenced ?? []), ...dismissed]
      : await check({ ...reviewed, text }, config);
  const suggestions = review.findings.filter(
    ({ basis, severity }) => basis === "measured" && !isAtLeast(severity, "high"),
  );
  const gone = unmatched(suggestions, found);
  const kept = review.findings.filter((finding) => !gone.includes(finding));
  const fresh = unmatched(found, known).filter(({ id }) => !kept.some((finding) => finding.id === id));
  return { ...review, findings: [...kept, ...fresh].sort(byRank), fixed: [] };
}
