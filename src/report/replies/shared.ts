import type { SharedReply } from "../../gate/commands/reply.js";
import { decidersText, signOffText } from "../deciders.js";
import { problemText } from "../pull-request/problem.js";
import { typed } from "../typed.js";
import { usageOf, type Wording } from "./wording.js";

export const OWN_BLOCKERS =
  "An author cannot set aside their own blockers. Ask another maintainer or an admin, or turn on `commands.author-can-override`.";

export const sharedWording: Wording<SharedReply> = {
  "needs-write-permission": () => "That needs write permission on this repository. Ask a maintainer.",
  "config-broken": () =>
    "The config is broken, so nobody knows who may rule. Fix it, or ask an admin to override with a reason.",
  "not-an-approver": () => "That is kept for the people and teams under `approvers` in the config.",
  "own-blockers": () => OWN_BLOCKERS,
  "needs-second-person": ({ who, isAdmin }, { config }) =>
    `Nothing was approved: \`commands.author-can-approve\` is off, so this needs a second person. Ask ${decidersText(who)} to ${signOffText(config)}.${isAdmin ? ` If nobody can, an admin may override with ${typed(config, "approve REASON")}.` : ""}`,
  retracted: ({ command }, { config }) =>
    `Nothing was done, because that word may mean the opposite. The command is ${usageOf(config, command)}. ${command.meaning}`,
  "text-too-long": ({ limit }) =>
    `That text is over ${limit} characters, so nothing was done. Shorten it, or put it in a file.`,
  "nothing-to-rule-on": ({ command }) =>
    `There is no design document or preview to ${command === "iterate" ? "iterate on" : command}.`,
  problem: ({ problem }, { config }) => problemText(problem, config),
};
