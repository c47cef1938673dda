import { type Finding, lineLocations, raisedBy } from "../../findings/finding.js";
import { impactOf } from "../../findings/rank.js";
import type { LineRange } from "../quote.js";
import type { Opinion } from "./ask.js";
import { locationOf } from "./raise.js";
import { CAPS, capped, type Reply } from "./reply.js";
import type { Round } from "./round.js";
import { findSection } from "./verify.js";

type Judgement = Reply["judgements"][number];

/** A reviewer who says both has not closed it. */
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

/** An earlier finding at its place in the present text. One whose passage is gone has no location. */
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

/** Where its passage is gone, a finding takes the reviewer's new quote, or else stays near its old line. */
function located(round: Round, finding: Finding, judgements: readonly Judgement[]): Finding {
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

/** Undefined once it is fixed. */
function carried(round: Round, opinions: readonly Opinion[], finding: Finding): Finding | undefined {
  const canClose = finding.trace?.judgedOn !== round.judgedOn;
  const views = raisedBy(finding).map((reviewer) => {
    const opinion = opinions.find((each) => each.reviewer === reviewer);
    return { reviewer, heard: opinion?.reply !== undefined, judgement: judgementOf(opinion, finding.id) };
  });
  const someoneClosed = canClose && views.some(({ judgement }) => judgement?.status === "fixed");
  const holders = views.filter(({ heard, judgement }) => !someoneClosed || !heard || judgement?.status === "open");
  const [source, ...others] = holders.map(({ reviewer }) => reviewer);
  if (source === undefined) return undefined;
  const judgements = holders.flatMap(({ judgement }) => judgement ?? []);
  const open = { ...located(round, finding, judgements), source, alsoRaisedBy: others.length > 0 ? others : undefined };
  const isConfirmed = judgements.length === holders.length;
  const trace = open.trace && isConfirmed ? { ...open.trace, judgedOn: round.judgedOn } : open.trace;
  return { ...open, trace, impact: impactOf(open) };
}

/** The earlier findings, judged: a finding is fixed only if a reviewer who raised it says so and none disagrees or failed. */
export function carryFindings(round: Round, opinions: readonly Opinion[]): { open: Finding[]; fixed: Finding[] } {
  const results = round.open.map((finding) => carried(round, opinions, finding));
  return {
    open: results.filter((finding) => finding !== undefined),
    fixed: round.open.filter((_, index) => !results[index]),
  };
}

/** The ids of the guidance that most of the reviewers who judged it found met. */
export function guidanceMet(round: Round, opinions: readonly Opinion[]): string[] {
  return round.guidance
    .map(({ id }) => id)
    .filter((id) => {
      const judgements = opinions.flatMap((opinion) => judgementOf(opinion, id) ?? []);
      return judgements.filter(({ status }) => status === "fixed").length * 2 > judgements.length;
    });
}
