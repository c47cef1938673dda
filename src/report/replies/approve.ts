import type { Config } from "../../config/schema.js";
import type { ApproveOutcome, ApproveRefusal, ApproveReply, OverrideRefusal } from "../../gate/commands/approve.js";
import { counted } from "../../text/counted.js";
import { code, prose } from "../../text/escape.js";
import { debtText } from "../pull-request/debt.js";
import { typed } from "../typed.js";
import { OWN_BLOCKERS } from "./shared.js";
import type { ReplyContext, Wording } from "./wording.js";

function overrideRefusalText(why: OverrideRefusal, config: Config): string {
  switch (why) {
    case "needs-reason":
      return `An override needs a reason: ${typed(config, "approve REASON")}.`;
    case "own-blockers":
      return OWN_BLOCKERS;
    case "version-not-seen":
      return "This version may have arrived after your comment. Look at it, then comment again.";
  }
}

function refusalText(refusal: ApproveRefusal, config: Config): string {
  switch (refusal.kind) {
    case "review-not-seen":
      return "Its review came after your comment. Read it, then comment again.";
    case "silence-not-seen":
      return "The summary showed a blocker when you wrote, which a new rule of the team silences. If you agree, comment again.";
    case "draft-not-read":
      return `No reviewer has read it, because the pull request is a draft. Mark it ready, or comment ${typed(config, "review")}.`;
    case "review-on-hold":
      return `This version has not been reviewed: ${typed(config, "iterate")} starts that.`;
    case "review-under-way":
      return "Its review has not finished; comment again when it has. Only an admin can skip it, with a reason.";
    case "override-refused": {
      const { blockers, why } = refusal;
      const state = blockers > 0 ? `It has ${counted(blockers, "open blocker")}.` : "Its review is incomplete.";
      return `${state} ${overrideRefusalText(why, config)}`;
    }
  }
}

function outcomeText(outcome: ApproveOutcome, { config, login }: ReplyContext): string {
  switch (outcome.kind) {
    case "already-passed":
      return `${code(outcome.name)} has already passed.`;
    case "signed-off":
      return `${code(outcome.name)} is signed off.`;
    case "overridden":
      return `${code(outcome.name)} is overridden. Reason: ${prose(outcome.reason)}${debtText(login, outcome.accepted)}`;
    case "refused": {
      const kept = outcome.signsOffEarlierVersion ? " Your sign-off stays with the earlier text." : "";
      return `${code(outcome.name)} is not approved. ${refusalText(outcome.refusal, config)}${kept}`;
    }
    case "problems-overridden":
      return `This commit is overridden without a full review. Reason: ${prose(outcome.reason)}`;
    case "problems-refused":
      return `This commit could not be reviewed. ${overrideRefusalText(outcome.why, config)}`;
  }
}

export const approveWording: Wording<ApproveReply> = {
  "approve.nothing-to-approve": () => "There is no design document or preview to approve.",
  "approve.unclear": ({ why }, { config }) =>
    `Nothing was done, because those words ${why === "doubt" ? "may not mean yes" : "look like another bot's arguments"}. To sign off, comment ${typed(config, "approve")} alone. To override, give the reason in a sentence: ${typed(config, "approve REASON")}. To withdraw an approval, comment ${typed(config, "approve cancel")}.`,
  "approve.withdrawn": () => "Every sign-off and override is withdrawn. The review and any dismissals stand.",
  "approve.nothing-to-withdraw": (_, { config }) =>
    `Nobody has approved this, so there is nothing to withdraw. To keep it from merging, comment ${typed(config, "defer")}.`,
  "approve.resumed": () => "This pull request is taken up again.",
  "approve.outcomes": ({ outcomes, staysShelved }, context) => {
    const parts = outcomes.map((outcome) => outcomeText(outcome, context));
    if (staysShelved) parts.push(`The pull request stays ${staysShelved}.`);
    return parts.join("\n\n");
  },
};
