import type { Colors } from "picocolors/types.js";
import wrapAnsi from "wrap-ansi";
import { type Citation, type Finding, raisedBy } from "../findings/finding.js";
import type { State } from "../gate/state.js";
import type { Problem } from "../problem.js";
import { counted } from "../text/counted.js";
import { plain } from "../text/escape.js";
import type { Usage } from "../usage.js";

// These are the parts that every terminal report is made of.

export interface Terminal {
  colors: Colors;
  /** The width to wrap at. It is infinite in a pipe, where lines stay whole. */
  columns: number;
  /** Turns a repository path into one that opens from the working folder. */
  pathOf?: (path: string) => string;
}

/** Puts untrusted text on one line, so that it cannot pose as a line of the report. */
export function inline(text: string): string {
  return plain(text.replace(/\s+/g, " ").trim());
}

/** Writes `text` after `lead` with a hanging indent, so that wrapped lines start under the text's first word. */
export function hanging(lead: string, text: string, { columns }: Terminal): string {
  if (!Number.isFinite(columns)) return `${lead}${text}`;
  return lead + wrapAnsi(text, columns - lead.length).replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}

/** Writes a titled list, or nothing if it has no items. */
export function listLines(title: string, items: readonly string[], terminal: Terminal): string[] {
  if (items.length === 0) return [];
  return [`  ${terminal.colors.bold(title)}`, ...items.map((item) => hanging("    - ", inline(item), terminal))];
}

export function stateLabel(state: State, { colors }: Terminal): string {
  const isGood = ["approved", "overridden", "not_applicable"].includes(state);
  const isWaiting = ["awaiting_approval", "reviewing", "waiting_for_preview"].includes(state);
  const paint = isGood ? colors.green : isWaiting ? colors.yellow : colors.red;
  return colors.bold(paint(state.replaceAll("_", " ")));
}

function placeOf(location: Finding["locations"][number], terminal: Terminal): string {
  if ("path" in location) return `${terminal.pathOf?.(location.path) ?? location.path}:${location.line}`;
  return `${location.route} (${location.viewport}) ${location.selector}`;
}

export function findingLines(finding: Finding, rank: number, terminal: Terminal): string[] {
  const { bold, dim, red, yellow, cyan } = terminal.colors;
  const indent = "      ";
  const detail = (label: string, text?: string): string[] =>
    text ? [hanging(`${indent}${label}: `, inline(text), terminal)] : [];
  const origin = [
    finding.rule ? `${finding.basis}: ${finding.rule}` : `${finding.basis} by ${raisedBy(finding).join(", ")}`,
    ...(finding.unverified ? ["evidence not verified"] : []),
    ...(finding.existing ? ["not new in this change"] : []),
    finding.id,
  ];
  const severity = (finding.severity === "medium" ? yellow : red)(finding.severity);
  return [
    hanging(`${String(rank).padStart(4)}. `, `${severity}  ${bold(inline(finding.title))}`, terminal),
    ...finding.locations.map((location) => indent + cyan(inline(placeOf(location, terminal)))),
    ...detail("Evidence", finding.evidence),
    ...(finding.citations ?? []).flatMap((citation) => detail("Code", citationText(citation, terminal))),
    ...detail("Why", finding.why),
    ...detail("Standard", finding.standard && `${finding.standard.path}: "${finding.standard.quote}"`),
    ...detail("Fix", finding.fix),
    indent + dim(inline(origin.join(" · "))),
  ];
}

export function citationText({ path, line, side, quote }: Citation, terminal: Terminal): string {
  return `${placeOf({ path, line }, terminal)}${side === "head" ? " (as changed)" : ""}: ${quote}`;
}

export function problemLines({ problem, cause, fix }: Problem, terminal: Terminal): string[] {
  return [
    hanging("  ", terminal.colors.red(inline(problem)), terminal),
    hanging("  Cause: ", inline(cause), terminal),
    hanging("  Fix:   ", inline(fix), terminal),
  ];
}

export function usageLine(usage: Usage, seconds: number): string {
  const time = `${seconds.toFixed(1)}s`;
  if (usage.calls === 0) return `No model calls · ${time}`;
  const [input, cached, output] = [usage.inputTokens, usage.cachedTokens, usage.outputTokens].map((tokens) =>
    tokens.toLocaleString("en"),
  );
  const tokens = `${input} tokens in (${cached} cached), ${output} out`;
  return `${counted(usage.calls, "model call")} · ${tokens} · $${usage.costUsd.toFixed(3)} · ${time}`;
}
