// This file lists the states of a subject and of the gate, and decides which of them let a pull request merge.

/** The states, from worst to best. The gate takes the worst state among its subjects. */
export const STATES = [
  "cancelled",
  "deferred",
  "escalated",
  "needs_revision",
  "incomplete",
  "reviewing",
  "waiting_for_preview",
  "awaiting_approval",
  "overridden",
  "approved",
  "not_applicable",
] as const;
export type State = (typeof STATES)[number];

export function worst(states: readonly State[]): State {
  return STATES.find((state) => states.includes(state)) ?? "not_applicable";
}

export function passes(state: State): boolean {
  return SIGNALS[state].status === "success";
}

export function isUnderWay(state: State): boolean {
  return SIGNALS[state].conclusion === undefined;
}

export interface Signal {
  /** A check that is in progress has none. It is never `neutral` or `skipped`, because both pass a required check. */
  conclusion?: "success" | "failure" | "action_required" | "cancelled";
  status: "success" | "pending" | "failure" | "error";
}

/** How each state shows as a check run and as a commit status. */
export const SIGNALS: Record<State, Signal> = {
  not_applicable: { conclusion: "success", status: "success" },
  approved: { conclusion: "success", status: "success" },
  overridden: { conclusion: "success", status: "success" },
  reviewing: { status: "pending" },
  waiting_for_preview: { status: "pending" },
  awaiting_approval: { conclusion: "action_required", status: "pending" },
  needs_revision: { conclusion: "failure", status: "failure" },
  escalated: { conclusion: "action_required", status: "failure" },
  incomplete: { conclusion: "action_required", status: "error" },
  deferred: { conclusion: "action_required", status: "failure" },
  cancelled: { conclusion: "cancelled", status: "failure" },
};
