// How the state of the gate is worded in the summary's heading and on the check.
import { blockersOf } from "../../findings/blockers.js";
import { type Gate, isAdvice } from "../../gate/gate.js";
import type { State } from "../../gate/state.js";
import { counted } from "../../text/counted.js";
import type { PullView } from "./view.js";

export const STATE_NAMES: Record<State, string> = {
  not_applicable: "Nothing to review",
  approved: "Approved",
  overridden: "Overridden",
  reviewing: "Reviewing",
  waiting_for_preview: "Waiting for the preview",
  awaiting_approval: "Awaiting approval",
  needs_revision: "Needs revision",
  escalated: "Escalated",
  incomplete: "Incomplete",
  deferred: "Deferred",
  cancelled: "Cancelled",
};

const STATE_ICONS: Record<State, string> = {
  not_applicable: "✅",
  approved: "✅",
  overridden: "☑️",
  reviewing: "⏳",
  waiting_for_preview: "⏳",
  awaiting_approval: "✋",
  needs_revision: "❌",
  escalated: "🚩",
  incomplete: "⚠️",
  deferred: "⏸️",
  cancelled: "🚫",
};

export function heading(state: State): string {
  return `## ${STATE_ICONS[state]} Design Gate: ${STATE_NAMES[state].toLowerCase()}`;
}

export const ADVICE_HEADING = "## ✅ Design Gate: advice only";

/** Whether the gate has nothing to judge, and only advises on whether a design was built. */
export function isAdviceAlone({ state, subjects }: Gate): boolean {
  return state === "not_applicable" && subjects.some(isAdvice);
}

export function gapsAdvised({ subjects }: Gate): string | undefined {
  const gaps = subjects.filter(isAdvice).flatMap(({ findings }) => findings).length;
  return gaps > 0 ? `${counted(gaps, "gap")} between the code and its design` : undefined;
}

/** Counts the blockers that still hold the merge, which leaves out those of an overridden subject. */
export function blockerCount(gate: Gate): number {
  return gate.subjects.reduce(
    (sum, { findings, state }) => sum + (state === "overridden" ? 0 : blockersOf(findings).length),
    0,
  );
}

/** The title of the check and of the commit status, in plain text. */
export function checkTitle({ gate }: PullView): string {
  if (gate.isLocked) return `${STATE_NAMES[gate.state]}: the conversation is locked`;
  if (isAdviceAlone(gate)) return `Advice only${gapsAdvised(gate) ? `: ${gapsAdvised(gate)}` : ""}`;
  const blockers = blockerCount(gate);
  const hasBlockers = gate.state === "needs_revision" || gate.state === "escalated";
  return `${STATE_NAMES[gate.state]}${hasBlockers && blockers > 0 ? `: ${counted(blockers, "blocker")}` : ""}`;
}

/** A check belongs to a commit, so it may show the state of another pull request that has the same head. */
export function sharedCommitNote(pull: number, state: State): string {
  return `${STATE_NAMES[state]} on pull request ${pull}, which has the same commit`;
}
