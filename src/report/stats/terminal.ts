import type { Recurring } from "../../gate/stats/recurring.js";
import type { NamedTally } from "../../gate/stats/stats.js";
import { clip } from "../../text/clip.js";
import { paragraphs } from "../layout.js";
import { hanging, inline, problemLines, type Terminal } from "../terminal.js";
import type { StatsView } from "./view.js";
import {
  emptinessOf,
  headlines,
  MAX_RECURRING,
  notesOf,
  pullNumbers,
  recurringTitle,
  remedyOf,
  scopeText,
  TALLY_HEADINGS,
  tallyCells,
} from "./wording.js";

const MAX_NAME = 32;

function table(title: string, tallies: readonly NamedTally[], { colors }: Terminal): string | false {
  const rows = [
    [title, ...TALLY_HEADINGS],
    ...tallies.map((tally) => [clip(inline(tally.name), MAX_NAME), ...tallyCells(tally)]),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const [heading = "", ...lines] = rows.map((row) =>
    row.map((text, column) => (column === 0 ? text.padEnd(width(column)) : text.padStart(width(column)))).join("  "),
  );
  return tallies.length > 0 && [colors.bold(heading), ...lines].join("\n");
}

function recurringLines(each: Recurring, terminal: Terminal): string {
  const { how, command } = remedyOf(each);
  const where = pullNumbers(each.pulls.map(({ number }) => number));
  const text = `${recurringTitle(each)} was dismissed ${each.pulls.length} times, on ${where}. ${how}`;
  // The command stays on one line, so that it can be copied.
  return `${hanging("- ", inline(text), terminal)}\n    ${terminal.colors.cyan(inline(command))}`;
}

export function statsReport(view: StatsView, terminal: Terminal): string {
  const { bold, yellow } = terminal.colors;
  const { reviewers, rules, recurring } = view.stats;
  const notes = notesOf(view).map((note) => yellow(hanging("! ", inline(note), terminal)));
  const emptiness = emptinessOf(view);
  if (emptiness) return paragraphs(problemLines(emptiness, terminal).join("\n"), notes.join("\n"));
  const figures = headlines(view);
  const labelWidth = Math.max(...figures.map(([label]) => label.length)) + 2;
  const shown = recurring.slice(0, MAX_RECURRING).map((each) => recurringLines(each, terminal));
  return paragraphs(
    `${bold(inline(view.repository))}\n${scopeText(view)}`,
    figures.map(([label, text]) => hanging(label.padEnd(labelWidth), text, terminal)).join("\n"),
    table("Reviewer", reviewers, terminal),
    table("Rule", rules, terminal),
    shown.length > 0 ? [bold("Rulings to adopt"), ...shown].join("\n") : "No dismissal recurs.",
    recurring.length > shown.length && `\`--json\` lists ${recurring.length - shown.length} more.`,
    notes.join("\n"),
  );
}
