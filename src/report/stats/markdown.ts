// The figures of a repository as a page, for a job summary.
import type { Recurring } from "../../gate/stats/recurring.js";
import type { NamedTally, Week } from "../../gate/stats/stats.js";
import { cell, code, codeBlock, prose } from "../../text/escape.js";
import { bullets, folded, paragraphs } from "../layout.js";
import { problemText } from "../pull-request/problem.js";
import { dollars } from "../pull-request/spend.js";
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

/** With more weeks than this, the labels of the chart run into each other. */
const MAX_CHART_WEEKS = 16;

/** The first column holds names, and the others numbers. */
function table(headings: readonly string[], rows: readonly string[][]): string {
  const rule = headings.map((_, column) => (column === 0 ? "---" : "--:"));
  return [headings, rule, ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

function tallySection(title: string, tallies: readonly NamedTally[]): string | false {
  const rows = tallies.map((tally) => [code(tally.name), ...tallyCells(tally)]);
  return (
    rows.length > 0 && paragraphs(`### Blockers by ${title.toLowerCase()}`, table([title, ...TALLY_HEADINGS], rows))
  );
}

/** The chart holds only dates and numbers, so no untrusted text reaches Mermaid. */
function chart(weeks: readonly Week[]): string {
  const series = (value: (week: Week) => string | number): string => `[${weeks.map(value).join(", ")}]`;
  const lines = [
    'title "Blockers raised, and those fixed"',
    `x-axis "Week of" ${series(({ start }) => `"${start.slice(5)}"`)}`,
    `y-axis "Blockers" 0 --> ${Math.max(1, ...weeks.map(({ blockers }) => blockers))}`,
    `bar ${series(({ blockers }) => blockers)}`,
    `line ${series(({ fixed }) => fixed)}`,
  ];
  return codeBlock(["xychart-beta", ...lines].join("\n  "), "mermaid");
}

function weeksSection(weeks: readonly Week[]): string {
  const rows = weeks.map((week) => [week.start, String(week.pulls), ...tallyCells(week), dollars(week.costUsd)]);
  const which = weeks.length > MAX_CHART_WEEKS ? `each of the last ${MAX_CHART_WEEKS} weeks` : "each week";
  return paragraphs(
    "### Weeks",
    `The bars are the blockers on the pull requests that were opened in ${which}. The line is how many of them were fixed.`,
    chart(weeks.slice(-MAX_CHART_WEEKS)),
    folded("The figures of each week", table(["Week of", "Pull requests", ...TALLY_HEADINGS, "Cost"], rows)),
  );
}

function recurringText(each: Recurring): string {
  const { how, command } = remedyOf(each);
  const where = pullNumbers(each.pulls.map(({ number }) => number));
  return paragraphs(
    `${prose(recurringTitle(each))} was dismissed ${each.pulls.length} times, on ${where}. ${how}`,
    codeBlock(command, "text"),
  );
}

export function statsPage(view: StatsView): string {
  const { reviewers, rules, weeks, recurring } = view.stats;
  const heading = `## Design Gate in ${code(view.repository)}`;
  const notes = bullets(notesOf(view).map(prose));
  const emptiness = emptinessOf(view);
  if (emptiness) return paragraphs(heading, problemText(emptiness), notes);
  return paragraphs(
    heading,
    scopeText(view),
    bullets(headlines(view).map(([label, text]) => `**${label}:** ${text}`)),
    tallySection("Reviewer", reviewers),
    tallySection("Rule", rules),
    weeksSection(weeks),
    "### Rulings to adopt",
    ...recurring.slice(0, MAX_RECURRING).map(recurringText),
    recurring.length === 0 && "No dismissal recurs.",
    recurring.length > MAX_RECURRING && `\`--json\` lists ${recurring.length - MAX_RECURRING} more.`,
    notes && paragraphs("### Notes", notes),
  );
}
