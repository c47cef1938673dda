import { type Finding, lineLocations, pageLocations } from "../src/findings/finding.js";
import { findingLabels, findingReasons } from "../src/report/pull-request/finding.js";
import { cell, code, codeBlock, prose } from "../src/text/escape.js";
import type { Match } from "./match.js";
import { matchedFindings, type Score, type Share } from "./score.js";
import type { Trial } from "./trial.js";

export interface Results {
  model: string;
  documents: Record<string, Score>;
  pages: Record<string, Score>;
  trials: Trial[];
}

function table(head: readonly string[], rows: readonly string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

export function section(heading: string, parts: readonly string[], separator = "\n\n"): string[] {
  return parts.length > 0 ? [`## ${heading}`, parts.join(separator)] : [];
}

function shareText({ count, of }: Share = { count: 0, of: 0 }): string {
  return of === 0 ? "not measured" : `${count} of ${of} (${Math.round((100 * count) / of)}%)`;
}

export function scoreTable(arms: Record<string, Score>): string[] {
  const scores = Object.values(arms);
  if (!scores[0]) return [];
  const row = (name: string, text: (score: Score) => string): string[] => [name, ...scores.map(text)];
  const rows = [
    ...Object.keys(scores[0].figures).map((name) => row(name, ({ figures }) => shareText(figures[name]))),
    row("Model calls", ({ usage }) => String(usage.calls)),
    row("Tokens in / out", ({ usage }) => `${usage.inputTokens} / ${usage.outputTokens}`),
    row("Cost", ({ usage }) => `${usage.costUsd.toFixed(2)} USD`),
  ];
  return [table(["Figure", ...Object.keys(arms)], rows)];
}

export function trialName(trial: Trial): string {
  return `${trial.case}/${trial.version}${trial.kind === "document" ? `-${trial.arm}` : ""}`;
}

export function summaryMarkdown({ model, documents, pages, trials }: Results): string {
  const cases = [...new Set(trials.map((trial) => trial.case))];
  const unfinished = trials.flatMap((trial) =>
    trial.failures.slice(0, 1).map((failure) => `- ${code(trialName(trial))}: ${prose(failure)}`),
  );
  return `${[
    "# Review quality",
    `Model: ${code(model)}. Cases: ${cases.join(", ")}.`,
    "The set is model-written and model-labelled. Code matches findings to labels by place and keyword: see eval/README.md.",
    ...section("Documents", scoreTable(documents)),
    ...section("Pages", scoreTable(pages)),
    ...section("Unfinished reviews", unfinished, "\n"),
  ].join("\n\n")}\n`;
}

export function findingItem(finding: Finding, index: number): string {
  const places = [
    ...lineLocations(finding).map(({ line }) => `line ${line}`),
    ...pageLocations(finding).map(({ selector }) => code(selector)),
  ];
  return [
    `${index + 1}. **${prose(finding.title)}**`,
    [...(finding.blocking ? ["blocks"] : []), ...new Set(places), ...findingLabels(finding)].join(" · "),
    ...(finding.evidence ? [`**Evidence:** ${prose(finding.evidence)}`] : []),
    ...findingReasons({ repositoryUrl: "" }, finding),
  ].join("  \n   ");
}

function matching(trial: Trial): string[] {
  if (trial.labels.length === 0) return [];
  const list = (holds: (match: Match) => boolean): string =>
    trial.matches
      .filter(holds)
      .map(({ finding, keywords }) => `${code(finding)} ${prose(keywords.join(", "))}`.trim())
      .join("; ") || "none";
  const rows = trial.labels.map((label) => [
    `${code(label.id)}: ${prose(label.summary)}`,
    "lines" in label
      ? label.lines.map(({ line, endLine }) => (endLine > line ? `${line}-${endLine}` : line)).join(", ")
      : label.elements.map(code).join(", "),
    list((match) => match.label === label.id),
    list((match) => match.label !== label.id && match.at.includes(label.id)),
  ]);
  return [table(["Label", "Place", "Matched, by these keywords", "In that place, not matched"], rows)];
}

/** The review as its recipient would read it, then how code matched it. */
export function trialMarkdown(trial: Trial): string {
  const document = trial.kind === "document" ? trial : undefined;
  const { questions = [], fixed = [], scope } = document?.review ?? {};
  const bullets = (heading: string, lines: readonly string[]): string[] =>
    section(
      heading,
      lines.map((line) => `- ${prose(line)}`),
      "\n",
    );
  const numbered = document?.text.split("\n").map((line, index) => `${String(index + 1).padStart(3)} ${line}`);
  return `${[
    `# ${trialName(trial)}`,
    ...(document ? [`State: ${[document.verdict.state, ...document.verdict.waits].map(code).join(", ")}`] : []),
    ...bullets("Unfinished", trial.failures),
    ...section("Findings", matchedFindings(trial).map(findingItem)),
    ...bullets(
      "Questions",
      questions.map(({ source, text, required }) => `${source}${required ? " (required)" : ""}: ${text}`),
    ),
    ...bullets(
      "Fixed",
      fixed.map(({ title }) => title),
    ),
    ...bullets("Scope", scope ? [`${scope.answer}: ${scope.reason}`, ...scope.unrequested] : []),
    ...bullets("Notes", trial.review?.notes ?? []),
    ...section("Matching", matching(trial)),
    ...section("The document", numbered ? [codeBlock(numbered.join("\n"))] : []),
  ].join("\n\n")}\n`;
}
