// How the state of the gate is worded in the summary's heading, on the check and in the line on what to do next.
import { blockersOf } from "../../findings/blockers.js";
import { fixedByDefault } from "../../findings/fixable.js";
import { TAGS } from "../../findings/preview-review.js";
import { agreedCritical } from "../../findings/votes.js";
import { documentsOf, type Gate, isAdvice } from "../../gate/gate.js";
import type { State } from "../../gate/state.js";
import { counted } from "../../text/counted.js";
import { code, prose } from "../../text/escape.js";
import { typed } from "../typed.js";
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

function gapsAdvised({ subjects }: Gate): string | undefined {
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

/** The personas' findings and failures do not block by default, and must not hide behind a pass either. */
function approvedAction({ gate, facts }: PullView): string {
  const previews = gate.subjects.filter((subject) => subject.kind === "preview");
  const critical = previews.flatMap(({ findings }) => agreedCritical(findings)).length;
  if (critical > 0)
    return `Nothing blocks, but the personas agree on **${counted(critical, "critical finding")}**. Read that before you merge.`;
  if (previews.some(({ review }) => review?.tags.some((tag) => tag === TAGS.partial || tag === TAGS.panelFailed)))
    return `Nothing blocks, but some personas gave no review. Comment ${typed(facts.config, "review")} to ask them again.`;
  const gaps = gapsAdvised(gate);
  return gaps ? `Nothing blocks, but see the **${gaps}** below.` : "Nothing blocks, and there is nothing to do.";
}

/** What the state means, and what to do next. */
export function nextAction(view: PullView): string {
  const { gate } = view;
  const { config } = view.facts;
  const approve = typed(config, "approve REASON");
  const canFix = documentsOf(gate).some(
    ({ round, findings }) => round?.withModel && fixedByDefault(blockersOf(findings)).length > 0,
  );
  const offerFix = canFix ? `, or have one written with ${typed(config, "fix")}` : "";
  if (gate.isLocked) return "Unlock the conversation, so that the gate can go on.";
  if (isAdviceAlone(gate)) return "This check of the code against its design never holds the merge.";
  switch (gate.state) {
    case "not_applicable":
      return gate.subjects.length > 0
        ? "The preview is behind a login wall and was not reviewed. Nothing in the set-up asks for it, so it does not block."
        : "This pull request changes no design document and has no preview.";
    case "approved":
      return approvedAction(view);
    case "overridden":
      return `A person accepted this as it stands. ${typed(config, "iterate")} withdraws that.`;
    case "reviewing":
      return "The review is under way. This comment will show the result.";
    case "waiting_for_preview":
      return `The preview is reviewed once it is live. If it already is, comment ${typed(config, "review URL")}.`;
    case "awaiting_approval":
    case "escalated":
      return `A person must decide: comment ${typed(config, "approve")} or ${typed(config, "iterate")}.`;
    case "needs_revision":
      return `Push a fix for **${counted(blockerCount(gate), "blocker")}**${offerFix}. If one is wrong, comment ${typed(config, "dismiss ID reason")}; to merge anyway, ${approve}.`;
    case "incomplete": {
      const canRetry = gate.subjects.some(({ problem, round, version }) => problem && round?.version === version);
      const way = canRetry ? `Mend the cause below and comment ${typed(config, "review")}` : "Mend the cause below";
      const who = view.facts.configBroken ? "have an admin override" : "override";
      return `The review could not finish, which says nothing about the design. ${way}, or ${who} with ${approve}.`;
    }
    case "deferred":
    case "cancelled": {
      const reason = gate.shelved?.text ? ` Reason: ${prose(gate.shelved.text)}` : "";
      return `${typed(config, "iterate")} or ${typed(config, "approve")} takes it up again. ${STATE_NAMES[gate.state]} by ${code(gate.shelved?.by ?? "")}.${reason}`;
    }
  }
}
