// The first line of the summary, which says what the state means, what to do next, and who may do it.
import { blockersOf } from "../../findings/blockers.js";
import { fixedByDefault } from "../../findings/fixable.js";
import { TAGS } from "../../findings/preview-review.js";
import { agreedCritical } from "../../findings/votes.js";
import { whoMay } from "../../gate/commands/authority.js";
import { documentsOf } from "../../gate/gate.js";
import { counted } from "../../text/counted.js";
import { code, prose } from "../../text/escape.js";
import { decidersText, signOffText } from "../deciders.js";
import { typed } from "../typed.js";
import { blockerCount, gapsAdvised, isAdviceAlone, STATE_NAMES } from "./headline.js";
import { optionsFor } from "./options.js";
import type { PullView } from "./view.js";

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

function revisionAction({ gate, facts }: PullView): string {
  const { config } = facts;
  const { dismiss, override } = whoMay(facts);
  const canFix = documentsOf(gate).some(
    ({ round, findings }) => round?.withModel && fixedByDefault(blockersOf(findings)).length > 0,
  );
  const offerFix = canFix ? `, or has one written with ${typed(config, "fix")}` : "";
  const overriders = override.except === dismiss.except ? "They can also" : `Or ask ${decidersText(override)} to`;
  const canDispute =
    config.inlineComments > 0 &&
    documentsOf(gate).some(({ findings }) => blockersOf(findings).some(({ trace }) => trace));
  return [
    `**Next:** The author pushes a fix for **${counted(blockerCount(gate), "blocker")}**${offerFix}.`,
    canDispute ? "If one is wrong, reply in its thread, or ask" : "If one is wrong, ask",
    `${decidersText(dismiss)} to ${typed(config, "dismiss ID reason")}.`,
    `${overriders} let it merge anyway with ${typed(config, "approve REASON")}.`,
  ].join(" ");
}

/** Where a design waits for more than a sign-off, the recommended way to end that wait comes first. */
function signOffAction(view: PullView): string {
  const { config } = view.facts;
  const waiting = documentsOf(view.gate).filter(({ state }) => state === "awaiting_approval");
  const [first] = optionsFor(view, waiting);
  const how = `${decidersText(whoMay(view.facts).signOff)} can ${signOffText(config)}`;
  if (!first || first.command === "approve") return `**Next:** To sign it off, ${how}.`;
  const recommended = `**Next:** ${first.name} with ${typed(config, first.command)}.`;
  const isUnreadDraft = view.facts.draft && waiting.some(({ waits }) => waits.includes("no-model"));
  return isUnreadDraft ? recommended : `${recommended} To accept it as it is, ${how}.`;
}

function incompleteAction({ gate, facts }: PullView): string {
  const canRetry = gate.subjects.some(({ problem, round, version }) => problem && round?.version === version);
  const retry = canRetry ? ` and comment ${typed(facts.config, "review")}` : "";
  const who = facts.configBroken ? "an admin" : decidersText(whoMay(facts).override);
  return `The review could not finish, which says nothing about the design. **Next:** Mend the cause below${retry}, or ask ${who} to override with ${typed(facts.config, "approve REASON")}.`;
}

function nothingToReview({ facts: { housekept = [], config } }: PullView): string {
  const [first] = housekept;
  if (!first) return "This pull request changes no design document and has no preview.";
  const designs = housekept.length === 1 ? code(first.path) : counted(housekept.length, "design");
  return `The change to ${designs} is only housekeeping, and the measured checks found nothing new, so no sign-off is needed. For a review anyway, comment ${typed(config, "review PATH")}.`;
}

export function nextAction(view: PullView): string {
  const { gate, facts } = view;
  const { config } = facts;
  const { override } = whoMay(facts);
  if (gate.isLocked) return "Unlock the conversation, so that the gate can go on.";
  if (isAdviceAlone(gate)) return "This check of the code against its design never holds the merge.";
  switch (gate.state) {
    case "not_applicable":
      return gate.subjects.length > 0
        ? "The preview is behind a login wall and was not reviewed. Nothing in the set-up asks for it, so it does not block."
        : nothingToReview(view);
    case "approved":
      return approvedAction(view);
    case "overridden":
      return `A person accepted this as it stands. ${typed(config, "iterate")} withdraws that.`;
    case "reviewing":
      return "The review is under way. This comment will show the result.";
    case "waiting_for_preview":
      return `The preview is reviewed once it is live. If it already is, comment ${typed(config, "review URL")}.`;
    case "awaiting_approval":
      return signOffAction(view);
    case "escalated":
      return `**Next:** Grant more rounds with ${typed(config, "iterate")}, or ask ${decidersText(override)} to override with ${typed(config, "approve REASON")}.`;
    case "needs_revision":
      return revisionAction(view);
    case "incomplete":
      return incompleteAction(view);
    case "deferred":
    case "cancelled": {
      const reason = gate.shelved?.text ? ` Reason: ${prose(gate.shelved.text)}` : "";
      return `${typed(config, "iterate")} or ${typed(config, "approve")} takes it up again. ${STATE_NAMES[gate.state]} by ${code(gate.shelved?.by ?? "")}.${reason}`;
    }
  }
}
