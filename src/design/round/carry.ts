// Decides which findings of the earlier round are still open, and where they are in the present text. Silence never
// closes a finding, and neither does asking again about the same text, source and answers.

import { type Finding, lineLocations, raisedBy } from "../../findings/finding.js";
import { impactOf } from "../../findings/rank.js";
import { excused, ruleNamed } from "../../rulings/silence.js";
import type { LineRange } from "../quote.js";
import type { Opinion } from "./ask.js";
import { locationOf } from "./raise.js";
import { CAPS, capped, type Judgement } from "./reply.js";
import type { Round } from "./round.js";
import { findSection } from "./verify.js";

/** Returns a reviewer's judgement of an item. If the reviewer called it both fixed and open, it is open. */
export function judgementOf(opinion: Opinion | undefined, id: string): Judgement | undefined {
  const said = opinion?.reply?.judgements.filter((judgement) => judgement.id.trim() === id) ?? [];
  return said.find(({ status }) => status === "open") ?? said[0];
}

function placeOf({ document, find }: Round, finding: Finding): LineRange | undefined {
  const near = lineLocations(finding)[0]?.line;
  if (finding.trace?.section === undefined) return find(finding.evidence ?? "", near);
  const line = findSection(document, finding.trace.section, near)?.line;
  return line === undefined ? undefined : { line, endLine: line };
}

function linesAt(text: string, { line, endLine = line }: { line: number; endLine?: number }): string {
  return text
    .split("\n")
    .slice(line - 1, endLine)
    .join("\n");
}

/**
 * Moves an earlier finding to its place in the present text. If its passage is gone, it gets no location. Its
 * replacement text is kept only while the lines that it would replace are unchanged.
 */
export function relocated(round: Round, finding: Finding): Finding {
  const { path, text, earlier } = round.request;
  const range = placeOf(round, finding);
  const [before, ...others] = lineLocations(finding);
  const sameLines =
    range && before && earlier?.text !== undefined && linesAt(earlier.text, before) === linesAt(text, range);
  return {
    ...finding,
    locations: range
      ? [locationOf(path, range), ...(earlier?.text === text ? others : []).map((other) => ({ ...other, path }))]
      : [],
    replacement: sameLines ? finding.replacement : undefined,
  };
}

/** Gives a finding a location even if its passage is gone: the reviewer's new quote, or else near its old line. */
function withLocation(round: Round, finding: Finding, judgements: readonly Judgement[]): Finding {
  const moved = relocated(round, finding);
  if (moved.locations.length > 0) return moved;
  const near = Math.min(lineLocations(finding)[0]?.line ?? 1, round.document.lines.length);
  const quote = judgements.find((judgement) => round.find(judgement.quote, near))?.quote;
  const range = (quote && round.find(quote, near)) || { line: near, endLine: near };
  const requoted = quote && {
    evidence: capped(quote, CAPS.quote),
    trace: finding.trace && { ...finding.trace, section: undefined },
  };
  return { ...moved, ...requoted, locations: [locationOf(round.request.path, range)] };
}

/** Returns the finding as it stands after this round, or undefined if it is fixed. */
function carryFinding(round: Round, opinions: readonly Opinion[], finding: Finding): Finding | undefined {
  const canClose = finding.trace?.judgedOn !== round.judgedOn;
  const { teamRules } = round.request;
  const isExcused = (judgement: Judgement): boolean => ruleNamed(teamRules, judgement.excusedBy) !== undefined;
  const views = raisedBy(finding).map((reviewer) => {
    const opinion = opinions.find((each) => each.reviewer === reviewer);
    const said = judgementOf(opinion, finding.id);
    // A rule fixes nothing. The finding is kept, so that it can open again if the rule is deleted.
    const judgement = said && isExcused(said) ? { ...said, status: "open" as const } : said;
    return { reviewer, replied: opinion?.reply !== undefined, judgement };
  });
  const someoneClosed = canClose && views.some(({ judgement }) => judgement?.status === "fixed");
  // Once a reviewer calls the finding fixed, it stays open only for those who disagree or gave no reply.
  const holders = views.filter(({ replied, judgement }) => !someoneClosed || !replied || judgement?.status === "open");
  const [source, ...others] = holders.map(({ reviewer }) => reviewer);
  if (source === undefined) return undefined;
  const judgements = holders.flatMap(({ judgement }) => judgement ?? []);
  const open = {
    ...withLocation(round, finding, judgements),
    source,
    alsoRaisedBy: others.length > 0 ? others : undefined,
  };
  const isConfirmed = judgements.length === holders.length;
  const trace = open.trace && isConfirmed ? { ...open.trace, judgedOn: round.judgedOn } : open.trace;
  const named = judgements.every(isExcused) ? judgements[0]?.excusedBy : undefined;
  return excused({ ...open, trace, impact: impactOf(open) }, teamRules, named);
}

/**
 * Splits the earlier findings into open and fixed. A finding is fixed only if a reviewer who raised it says so, and no
 * other reviewer who raised it disagrees or failed.
 */
export function carryFindings(round: Round, opinions: readonly Opinion[]): { open: Finding[]; fixed: Finding[] } {
  const results = round.open.map((finding) => carryFinding(round, opinions, finding));
  return {
    open: results.filter((finding) => finding !== undefined),
    fixed: round.open.filter((_, index) => !results[index]),
  };
}

/** Returns the ids of the guidance that is met, according to more than half of the reviewers who judged it. */
export function guidanceMet(round: Round, opinions: readonly Opinion[]): string[] {
  return round.guidance
    .map(({ id }) => id)
    .filter((id) => {
      const judgements = opinions.flatMap((opinion) => judgementOf(opinion, id) ?? []);
      return judgements.filter(({ status }) => status === "fixed").length * 2 > judgements.length;
    });
}
