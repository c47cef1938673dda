// Decides which findings the team's rules silence. A silenced finding is kept in the review, apart from the open ones, so
// that it is counted under its rule and opens again if that rule is deleted. Code matches a measured finding afresh each
// time. A judged finding is matched in its round, and stays silenced for as long as the rule has the same words.
import { type Finding, isAtLeast, pageLocations, severitySchema } from "../findings/finding.js";
import { byRank } from "../findings/rank.js";
import { type TeamRule, versionOf, wordsOf } from "./rule.js";

export interface Review {
  findings: Finding[];
  silenced?: Finding[];
}

/** The opening of a rule that was made from a finding. The title cannot close the quotation marks around it. */
export function ruleAgainst({ title, basis, severity }: Finding): string {
  return `Do not raise "${title.replace(/["“”]/g, "'")}"${basis === "judged" ? ` (${severity})` : ""}:`;
}

/** Reads that opening. One that gives no severity is about a finding of any. */
export function findingIn({ text }: TeamRule): Pick<Finding, "title" | "severity"> | undefined {
  const [, title, given] = /^Do not raise "([^"]+)"(?: \((\w+)\))?/i.exec(text) ?? [];
  return title ? { title, severity: severitySchema.catch("critical").parse(given?.toLowerCase()) } : undefined;
}

/**
 * Whether a rule was made from a finding with this title, and no milder: remembering a small point must not silence a
 * grave one. Only a model can tell whether a heading limits a rule, so a rule that stands under one never matches.
 */
export function isAgainst(rule: TeamRule, { title, severity }: Pick<Finding, "title" | "severity">): boolean {
  const quoted = rule.context ? undefined : findingIn(rule);
  return quoted !== undefined && wordsOf(quoted.title) === wordsOf(title) && isAtLeast(quoted.severity, severity);
}

/** Selects the rules that are for the models. A model can never silence a finding with a rule about a check. */
export function rulesInWords(rules: readonly TeamRule[] = []): TeamRule[] {
  return rules.filter(({ check }) => !check);
}

/** Finds the rule that a model named. A name that no rule in words has counts for nothing. */
export function ruleNamed(rules: readonly TeamRule[] | undefined, named = ""): TeamRule | undefined {
  return named === "" ? undefined : rulesInWords(rules).find(({ name }) => wordsOf(name) === wordsOf(named));
}

function ruleOnTitle(finding: Finding, rules: readonly TeamRule[] | undefined): TeamRule | undefined {
  return rulesInWords(rules).find((rule) => isAgainst(rule, finding));
}

function silencedBy(rule: TeamRule, finding: Finding): Finding {
  return { ...finding, silencedBy: { name: rule.name, version: versionOf(rule) } };
}

/**
 * Notes on a judged finding the rule that excuses it: the one that a model `named`, if there is such a rule, or else one
 * that was made from a finding with the same title.
 */
export function excused(finding: Finding, rules: readonly TeamRule[] | undefined, named = ""): Finding {
  const rule = ruleNamed(rules, named) ?? ruleOnTitle(finding, rules);
  return rule ? silencedBy(rule, finding) : finding;
}

/**
 * Names each fault of a measured finding as a rule's `Match` does. On a page that is the route and the element. It
 * returns undefined if not all of them are known.
 */
export function marksOf(finding: Finding): string[] | undefined {
  const places = pageLocations(finding);
  if (places.length === 0) return finding.marks;
  const marks = places.map(({ route, element, selector }) => `${route} ${element?.split(".")[0] ?? selector}`);
  // A page must not be able to put a wildcard into a rule, or break out of a code span.
  const safe = marks.map((mark) => mark.replace(/[*`]/g, "_").replace(/\s+/g, " "));
  return finding.morePlaces ? undefined : [...new Set(safe)];
}

/** A `*` at the end of a match stands for any ending. */
export function isMatch(match: string, mark: string): boolean {
  return match.endsWith("*") ? mark.startsWith(match.replace(/\*+$/, "")) : match === mark;
}

/** A measured finding is silenced only if every one of its faults is matched, so a new fault always shows. */
function ruleOnMeasured(finding: Finding, rules: readonly TeamRule[]): TeamRule | undefined {
  const ruleFor = (mark: string): TeamRule | undefined =>
    rules.find(({ check }) => check && check.id === finding.rule && check.matches.some((each) => isMatch(each, mark)));
  const found = marksOf(finding)?.map(ruleFor) ?? [];
  if (found.length > 0 && found.every(Boolean)) return found[0];
  // A document's finding may also be matched by its id. A page's keeps its id when it gains an element, so it may not.
  const isByName = ({ check }: TeamRule): boolean =>
    check?.id === finding.rule &&
    !!check?.matches.some((each) => each === "*" || (each === finding.id && pageLocations(finding).length === 0));
  return rules.find(isByName);
}

function ruleOn(finding: Finding, rules: readonly TeamRule[]): TeamRule | undefined {
  if (finding.basis === "measured") return ruleOnMeasured(finding, rules);
  const version = finding.silencedBy?.version;
  const named = version ? rulesInWords(rules).find((rule) => versionOf(rule) === version) : undefined;
  return named ?? ruleOnTitle(finding, rules);
}

/** Sorts a review's findings into open and silenced ones by the rules as they are now, and drops the dismissed ones. */
export function withRules<Kind extends Review>(
  review: Kind,
  rules: readonly TeamRule[] = [],
  dismissed: readonly Finding[] = [],
): Kind {
  const all = [...review.findings, ...(review.silenced ?? [])].filter(
    ({ id }) => !dismissed.some((closed) => closed.id === id),
  );
  const [findings, silenced]: [Finding[], Finding[]] = [[], []];
  for (const finding of all) {
    const rule = ruleOn(finding, rules);
    if (rule) silenced.push(silencedBy(rule, finding));
    else findings.push(finding.silencedBy ? { ...finding, silencedBy: undefined } : finding);
  }
  const isReopened = review.silenced?.some(({ id }) => findings.some((open) => open.id === id));
  return {
    ...review,
    findings: isReopened ? findings.sort(byRank) : findings,
    silenced: silenced.length > 0 ? silenced : undefined,
  };
}

/**
 * Prepares the earlier review for a new round, which follows the silenced findings like any others, so that they keep
 * their ids and close when they are fixed. Those whose rule is gone no longer name it.
 */
export function withSilencedAmongOpen<Kind extends Review>(review: Kind, rules?: readonly TeamRule[]): Kind {
  const { findings, silenced = [] } = withRules(review, rules);
  return { ...review, findings: [...findings, ...silenced], silenced: undefined };
}

/** Groups a review's silenced findings under the names of their rules. */
export function silencedByRule({ silenced = [] }: Review): { rule: string; findings: Finding[] }[] {
  const names = new Set(silenced.flatMap(({ silencedBy }) => silencedBy?.name ?? []));
  return [...names].map((rule) => ({ rule, findings: silenced.filter(({ silencedBy }) => silencedBy?.name === rule) }));
}
