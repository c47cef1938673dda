// Adds up the figures of many pull requests. They show a team whether the gate's blockers are worth being held by.
import { raisedBy } from "../../findings/finding.js";
import type { TeamRule } from "../../rulings/rule.js";
import { totalUsage, type Usage } from "../../usage.js";
import { passes } from "../state.js";
import { type Blocker, figuresOf, OUTCOMES, type Outcome, type PullFigures, type RecordedPull } from "./pull.js";
import { type Recurring, recurringIn } from "./recurring.js";

/** A number of blockers, and how many of them had each outcome. */
export type Tally = Record<"blockers" | Outcome, number>;
export type NamedTally = Tally & { name: string };

export interface Spread {
  median: number;
  /** Nine in ten values are at most this. */
  p90: number;
}

export interface Week extends Tally {
  /** The date of its Monday, in UTC. A pull request belongs to the week in which it was opened. */
  start: string;
  pulls: number;
  costUsd: number;
}

export interface Stats {
  /** Newest first. */
  pulls: PullFigures[];
  /** The pull requests that were merged in a state that an enforced check would have held. */
  mergedUnpassed: PullFigures[];
  total: Tally;
  /** A blocker that several reviewers raised counts for each of them. */
  reviewers: NamedTally[];
  rules: NamedTally[];
  approval?: { pulls: number; rounds: Spread; hours: Spread };
  usage: Usage;
  /** The cost of one pull request, in US dollars. */
  cost?: Spread;
  /** Every week from the first pull request's to the last one's. */
  weeks: Week[];
  recurring: Recurring[];
}

const DAY_MS = 86_400_000;

function tallyOf(blockers: readonly Blocker[]): Tally {
  const counts = OUTCOMES.map((name) => [name, blockers.filter(({ outcome }) => outcome === name).length]);
  return { blockers: blockers.length, ...Object.fromEntries(counts) };
}

function talliesBy(blockers: readonly Blocker[], namesOf: (blocker: Blocker) => string[]): NamedTally[] {
  return [...new Set(blockers.flatMap(namesOf))]
    .map((name) => ({ name, ...tallyOf(blockers.filter((blocker) => namesOf(blocker).includes(name))) }))
    .sort((a, b) => b.blockers - a.blockers || a.name.localeCompare(b.name));
}

function spreadOf(values: readonly number[]): Spread {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? 0;
  const middle = (sorted.length - 1) / 2;
  return { median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, p90: at(Math.ceil(0.9 * sorted.length) - 1) };
}

function mondayOf({ openedAt }: PullFigures): number {
  const day = new Date(openedAt);
  return day.setUTCHours(0, 0, 0, 0) - ((day.getUTCDay() + 6) % 7) * DAY_MS;
}

function weeksOf(pulls: readonly PullFigures[]): Week[] {
  const mondays = pulls.map(mondayOf);
  const weeks: Week[] = [];
  for (let monday = Math.min(...mondays); monday <= Math.max(...mondays); monday += 7 * DAY_MS) {
    const opened = pulls.filter((_, index) => mondays[index] === monday);
    weeks.push({
      start: new Date(monday).toISOString().slice(0, 10),
      pulls: opened.length,
      ...tallyOf(opened.flatMap(({ blockers }) => blockers)),
      costUsd: totalUsage(opened.map(({ usage }) => usage)).costUsd,
    });
  }
  return weeks;
}

export function statsOf(recorded: readonly RecordedPull[], rules: readonly TeamRule[]): Stats {
  const pulls = recorded.map(figuresOf).sort((a, b) => b.number - a.number);
  const blockers = pulls.flatMap((pull) => pull.blockers);
  const approvals = pulls.flatMap(({ approval }) => approval ?? []);
  const approval = {
    pulls: approvals.length,
    rounds: spreadOf(approvals.map(({ rounds }) => rounds)),
    hours: spreadOf(approvals.map(({ hours }) => hours)),
  };
  return {
    pulls,
    mergedUnpassed: pulls.filter(({ isMerged, state }) => isMerged && state && !passes(state)),
    total: tallyOf(blockers),
    reviewers: talliesBy(blockers, ({ finding }) => (finding.basis === "judged" ? raisedBy(finding) : [])),
    rules: talliesBy(blockers, ({ finding }) => (finding.basis === "measured" ? [finding.rule ?? finding.source] : [])),
    approval: approvals.length > 0 ? approval : undefined,
    usage: totalUsage(pulls.map(({ usage }) => usage)),
    cost: pulls.length > 0 ? spreadOf(pulls.map(({ usage }) => usage.costUsd)) : undefined,
    weeks: weeksOf(pulls),
    recurring: recurringIn(pulls, rules),
  };
}
