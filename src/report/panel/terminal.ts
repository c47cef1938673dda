// A preview's review as text for a terminal.

import type { Finding } from "../../findings/finding.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import { viewsOf } from "../../findings/votes.js";
import { counted } from "../../text/counted.js";
import { silencedTally } from "../silenced.js";
import { hanging, inline, type Terminal } from "../terminal.js";
import { CHANGES_HEADING, changePlace, coverageText, leftOutText, otherNotes, panelOpinion } from "./changes.js";
import type { PanelRun } from "./run.js";
import {
  fixedGroups,
  originText,
  panelLine,
  rankingBasis,
  scoresText,
  setupHints,
  stepsText,
  tally,
  VIEW_TEXT,
  verdictSentence,
  warnings,
  whereText,
  withoutFindings,
} from "./wording.js";

const INDENT = "      ";
const MAX_CHANGES = 20;

function entry(finding: Finding, rank: number, seenBefore: boolean, terminal: Terminal): string[] {
  const { bold, dim, red, yellow, cyan } = terminal.colors;
  const severity = (finding.severity === "medium" ? yellow : red)(
    finding.severity + (finding.blocking ? ", blocks" : ""),
  );
  const facts = [
    originText(finding),
    finding.id,
    ...(finding.votes?.length ? [`impact ${finding.impact.toFixed(1)} (${scoresText(finding)})`] : []),
    ...(seenBefore ? ["seen before"] : []),
  ];
  return [
    hanging(`${String(rank).padStart(4)}. `, `${severity}  ${bold(inline(finding.title))}`, terminal),
    hanging(INDENT, cyan(inline(whereText(finding))), terminal),
    ...(finding.steps?.length ? [hanging(`${INDENT}Steps: `, inline(stepsText(finding.steps)), terminal)] : []),
    ...(finding.evidence ? [hanging(`${INDENT}Evidence: `, inline(finding.evidence), terminal)] : []),
    hanging(`${INDENT}Fix: `, inline(finding.fix), terminal),
    hanging(INDENT, dim(inline(facts.join(" · "))), terminal),
  ];
}

function changesBlock(review: PreviewReview, locate: (picture: string) => string, terminal: Terminal): string[] {
  if (!review.changes) return [];
  const { bold, dim, cyan } = terminal.colors;
  const lines = review.changes.slice(0, MAX_CHANGES).flatMap((change) => {
    const opinion = panelOpinion(review, change);
    return [
      hanging(
        "    - ",
        `${cyan(inline(`${change.route} ${changePlace(change)}`))}: ${inline(change.description)}`,
        terminal,
      ),
      ...(opinion ? [hanging(`${INDENT}Judged: `, inline(opinion), terminal)] : []),
      ...(change.picture ? [dim(`${INDENT}Before and after: ${inline(locate(change.picture))}`)] : []),
    ];
  });
  const leftOut = leftOutText(review);
  const more = review.changes.length - MAX_CHANGES;
  return [
    hanging("", `${bold(CHANGES_HEADING)}  ${dim(inline(coverageText(review)))}`, terminal),
    ...lines,
    ...(more > 0 ? [dim(`    The report has ${counted(more, "more change")}.`)] : []),
    ...(leftOut ? [dim(hanging("    ", inline(leftOut), terminal))] : []),
  ];
}

function blocks(groups: readonly string[][]): string {
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** `locate` turns the path of a picture in the evidence folder into one that the user can open. */
export function terminalReport(
  { review, state, seenIn }: Pick<PanelRun, "review" | "state" | "seenIn">,
  locate: (picture: string) => string,
  terminal: Terminal,
): string {
  const { bold, dim, yellow } = terminal.colors;
  const { vote, top, dissent, personaOnly } = viewsOf(review);
  const line = (text: string): string => hanging("  ", inline(text), terminal);
  const list = (heading: string, findings: readonly Finding[]): string[] => {
    const entries = findings.flatMap((one) => entry(one, review.findings.indexOf(one) + 1, one.id in seenIn, terminal));
    return entries.length === 0 ? [] : [heading, ...entries];
  };
  const view = (heading: string, findings: Finding[], none: string): string[] =>
    findings.length > 0 ? list(bold(heading), findings) : [`${bold(heading)}  ${dim(none)}`];
  const blockers = review.findings.filter((finding) => finding.blocking && !top.includes(finding));
  const shown = new Set([...top, ...blockers, ...dissent, ...personaOnly]);
  const more = review.findings.length - shown.size;
  const silenced = silencedTally(review, inline);
  return blocks([
    [
      hanging("", `${bold(verdictSentence(review, state))} ${tally(review)}`, terminal),
      dim(inline([review.appType, panelLine(review), ...review.tags].join(" · "))),
      ...warnings(review).map((warning) => yellow(hanging("", inline(warning), terminal))),
    ],
    silenced ? [hanging("", silenced, terminal)] : [],
    changesBlock(review, locate, terminal),
    list(`${bold("Top 5")}  ${dim(rankingBasis(review))}`, top),
    list(bold("Also blocking"), blockers),
    ...fixedGroups(review).map(({ heading, findings }) => [bold(heading), ...findings.map(({ title }) => line(title))]),
    vote === "full" ? view("Dissent watch", dissent, VIEW_TEXT.noDissent) : [],
    vote === "directional" ? [dim(VIEW_TEXT.directional)] : [],
    vote === "none" ? [] : view("Persona-only signal", personaOnly, VIEW_TEXT.noPersonaOnly),
    [
      ...(more > 0 ? [`The report has ${counted(more, "more finding")}.`] : []),
      ...otherNotes(review),
      ...setupHints(review, "cli"),
    ].map((note) => dim(hanging("- ", inline(note), terminal))),
  ]);
}

/** The last lines of the output: where the files are and, unless `reportOnly` is set, what to do first. */
export function terminalEnding(
  { review, state }: Pick<PanelRun, "review" | "state">,
  paths: { report: string; fixPlan: string; html: string },
  reportOnly: boolean,
  terminal: Terminal,
): string {
  const files = [
    `Report:   ${inline(paths.report)}`,
    `Visual:   ${inline(paths.html)}`,
    `Fix plan: ${inline(paths.fixPlan)}`,
  ];
  const [first] = viewsOf(review).top;
  if (reportOnly) return blocks([files]);
  if (!first) return blocks([files, [hanging("Next step: ", withoutFindings(review, state), terminal)]]);
  const next = "work through the fix plan, or hand it to a coding agent, then run the panel again.";
  return blocks([
    files,
    [
      hanging("Top finding: ", terminal.colors.bold(inline(first.title)), terminal),
      hanging("Next step:   ", next, terminal),
    ],
  ]);
}
