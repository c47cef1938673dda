// The sentences and table rows that the terminal, the Markdown page and the JSON of `design-gate stats` share. They are
// plain text with code spans, and each of those formats escapes them.
import { pageLocations } from "../../findings/finding.js";
import { OUTCOMES } from "../../gate/stats/pull.js";
import type { Recurring } from "../../gate/stats/recurring.js";
import type { Spread, Tally } from "../../gate/stats/stats.js";
import type { Problem } from "../../problem.js";
import { ruleAgainst } from "../../rulings/silence.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { dollars } from "../pull-request/spend.js";
import type { StatsView } from "./view.js";

const MAX_LISTED = 8;
/** With a finding's title, this fits in the text that `/remember` takes. */
const MAX_REASON = 250;
/** The terminal and the page show this many recurring dismissals. The JSON has them all. */
export const MAX_RECURRING = 10;

export const TALLY_HEADINGS = ["Blockers", "Fixed", "Dismissed", "Overridden", "Withdrawn", "Open"];

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

export function tallyCells(tally: Tally): string[] {
  const shares = OUTCOMES.map((name) =>
    tally[name] === 0 ? "-" : `${percent(tally[name], tally.blockers)} (${tally[name]})`,
  );
  return [String(tally.blockers), ...shares];
}

/** Lists the first few of some names, each once, and counts the rest. */
function some(names: readonly (string | number)[]): string {
  const all = [...new Set(names)];
  const rest = all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : "";
  return all.slice(0, MAX_LISTED).join(", ") + rest;
}

export function pullNumbers(numbers: readonly number[]): string {
  return `${new Set(numbers).size === 1 ? "pull request" : "pull requests"} ${some([...numbers].sort((a, b) => a - b))}`;
}

function period({ since }: StatsView): string {
  return since ? ` opened since ${since.replace("T00:00:00.000Z", "").replace(".000Z", "Z")}` : "";
}

export function scopeText(view: StatsView): string {
  const { stats, reading } = view;
  return `The gate reviewed ${stats.pulls.length} of ${counted(reading.pulls, "pull request")}${period(view)}.`;
}

function spreadText({ median, p90 }: Spread, format: (value: number) => string): string {
  return `median ${format(median)}, 90th percentile ${format(p90)}`;
}

/** The figures of the whole period, each with its label. */
export function headlines({ stats }: StatsView): [label: string, text: string][] {
  const { total, approval, usage, cost, mergedUnpassed } = stats;
  const decimal = (value: number): string =>
    value > 0 && value < 0.05 ? "under 0.1" : String(Number(value.toFixed(1)));
  const shares = OUTCOMES.filter((name) => total[name] > 0).map(
    (name) => `${percent(total[name], total.blockers)} ${name}`,
  );
  const merged = stats.pulls.filter(({ isMerged }) => isMerged).length;
  const unpassed = mergedUnpassed.length > 0 ? ` (${pullNumbers(mergedUnpassed.map(({ number }) => number))})` : "";
  const lines: ([string, string] | undefined)[] = [
    ["Blockers", total.blockers === 0 ? "none" : `${total.blockers}, of which ${shares.join(", ")}`],
    ["Designs approved", approval ? `on ${counted(approval.pulls, "pull request")}` : "none yet"],
    approval && ["Rounds to approval", spreadText(approval.rounds, decimal)],
    approval && ["Hours to approval", spreadText(approval.hours, decimal)],
    ["Merged without passing", `${mergedUnpassed.length} of ${merged} merged${unpassed}`],
    ["Cost", `${dollars(usage.costUsd)}, in ${counted(usage.calls, "model call")}`],
    cost && ["Cost of a pull request", spreadText(cost, dollars)],
  ];
  return lines.filter((line) => line !== undefined);
}

/** A check may word its title anew each time, so a measured finding goes by its rule. */
export function recurringTitle({ finding }: Recurring): string {
  return finding.rule ? `The check \`${finding.rule}\`` : `"${finding.title}" (${finding.source})`;
}

/** Says how to stop a dismissal from recurring. Only a reviewer follows a rule in words, so a check needs another way. */
export function remedyOf({ finding, reason }: Recurring): { how: string; command: string } {
  const why = clip(reason.replace(/\s+/g, " "), MAX_REASON);
  if (finding.basis === "judged")
    return {
      how: "To adopt it, comment on any open pull request:",
      command: `/remember ${ruleAgainst(finding)} ${why}`,
    };
  const orIgnore = pageLocations(finding).length > 0 ? "List it under `preview.ignore`, or the" : "The";
  return { how: `${orIgnore} next time that it is raised, comment:`, command: `/dismiss ID ${why} --always` };
}

/** Says what was left out of the figures, and what could not be checked. */
export function notesOf({ reading }: StatsView): string[] {
  const { foreign, damaged, incomplete, logins } = reading;
  const where = (posts: readonly { pull: number }[]): string => pullNumbers(posts.map(({ pull }) => pull));
  const named = (names: readonly string[]): string => some(names.map((name) => `\`${name}\``));
  const fault = reading.hasSecret ? "damaged, or not signed with this state secret" : "damaged or edited";
  return [
    foreign.length > 0 &&
      `Not counted: ${counted(foreign.length, "record")} by ${named(foreign.map(({ login }) => login))}, on ${where(foreign)}. Records count only from ${named(logins)}. If the gate posts under another login, name it with \`--login\`.`,
    damaged.length > 0 &&
      `Not counted: ${counted(damaged.length, "record that is", "records that are")} ${fault}, on ${where(damaged)}.`,
    incomplete.length > 0 && `Records were deleted from ${pullNumbers(incomplete)}. Those that are left are counted.`,
    reading.hasUncheckedSignatures &&
      "Signed records were trusted for their author alone. Set `DESIGN_GATE_STATE_SECRET` to check their signatures too.",
    reading.isCut && `Only the newest ${reading.pulls} pull requests were read. Give \`--since\` to choose the period.`,
  ].filter((note) => note !== false);
}

/** Explains why there are no figures, or returns undefined if there are some. */
export function emptinessOf(view: StatsView): Problem | undefined {
  const { repository, stats, reading, since } = view;
  if (stats.pulls.length > 0) return undefined;
  const problem = `There are no records of the gate to count in ${repository}.`;
  const earlier = since ? "Give an earlier `--since`, or run" : "Run";
  const fix = `${earlier} \`design-gate doctor\` there to check the set-up. Only a pull request with something to review gets records.`;
  if (reading.pulls === 0) return { problem, cause: `It has no pull request${period(view)}.`, fix };
  if (reading.damaged.length > 0 && reading.hasSecret)
    return {
      problem,
      cause: "None of its records is signed with the secret in `DESIGN_GATE_STATE_SECRET`.",
      fix: "Set that variable to the gate's state secret, or unset it.",
    };
  const cause = `No genuine record is on its ${counted(reading.pulls, "pull request")}${period(view)}.`;
  return {
    problem,
    cause,
    fix: reading.foreign.length > 0 ? "If the gate posts under another login, name it with `--login`." : fix,
  };
}
