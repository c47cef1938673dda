// The JSON of `design-gate stats`. Scripts depend on it, so fields may be added but not renamed or removed.
import { OUTCOMES, type PullFigures } from "../../gate/stats/pull.js";
import type { Recurring } from "../../gate/stats/recurring.js";
import type { Spread, Tally } from "../../gate/stats/stats.js";
import { SCHEMA_VERSION, usageJson } from "../json.js";
import type { StatsView } from "./view.js";
import { emptinessOf, notesOf, remedyOf } from "./wording.js";

const rounded = (value: number): number => Number(value.toFixed(6));

/** A share of no blockers is null. */
function withShares<Counts extends Tally>(tally: Counts): Counts & { shares: object } {
  const shares = OUTCOMES.map((name) => [name, tally.blockers > 0 ? rounded(tally[name] / tally.blockers) : null]);
  return { ...tally, shares: Object.fromEntries(shares) };
}

function spreadJson(spread?: Spread): Spread | null {
  return spread ? { median: rounded(spread.median), p90: rounded(spread.p90) } : null;
}

function pullJson({ number, url, openedAt, isMerged, state, blockers, approval, usage }: PullFigures): object {
  return {
    number,
    url,
    opened_at: openedAt,
    merged: isMerged,
    state: state ?? null,
    blockers: blockers.map(({ finding: { id, source, rule, title }, outcome }) => ({
      id,
      source,
      rule,
      title,
      outcome,
    })),
    rounds_to_approval: approval?.rounds ?? null,
    hours_to_approval: approval ? rounded(approval.hours) : null,
    cost_usd: rounded(usage.costUsd),
  };
}

function recurringJson(each: Recurring): object {
  const { source, rule, title } = each.finding;
  const pulls = each.pulls.map(({ number }) => number);
  return { source, rule, title, reason: each.reason, count: pulls.length, pulls, command: remedyOf(each).command };
}

export function statsJson(view: StatsView): object {
  const { stats, reading } = view;
  return {
    schema_version: SCHEMA_VERSION,
    repository: view.repository,
    since: view.since ?? null,
    pull_requests: {
      read: reading.pulls,
      reviewed: stats.pulls.length,
      approved: stats.approval?.pulls ?? 0,
      merged: stats.pulls.filter(({ isMerged }) => isMerged).length,
      merged_without_passing: stats.mergedUnpassed.length,
    },
    total: withShares(stats.total),
    reviewers: stats.reviewers.map(withShares),
    rules: stats.rules.map(withShares),
    rounds_to_approval: spreadJson(stats.approval?.rounds),
    hours_to_approval: spreadJson(stats.approval?.hours),
    usage: usageJson(stats.usage),
    cost_usd_per_pull_request: spreadJson(stats.cost),
    recurring_dismissals: stats.recurring.map(recurringJson),
    weeks: stats.weeks.map(({ costUsd, ...week }) => ({ ...week, cost_usd: rounded(costUsd) })),
    pulls: stats.pulls.map(pullJson),
    logins: reading.logins,
    not_counted: { foreign_records: reading.foreign.length, damaged_records: reading.damaged.length },
    notes: notesOf(view),
    empty: emptinessOf(view),
  };
}
