// Decides who may give a command, and who may set blockers aside. Anyone can comment on a public pull request, so a
// command needs write permission unless it says otherwise, and the config's `approvers` can narrow that further.

import type { Command, Situation } from "./command.js";
import type { SharedReply } from "./reply.js";
import { meaningOf } from "./words.js";

export function isAuthor({ actor, facts }: Pick<Situation, "actor" | "facts">): boolean {
  return actor.login.toLowerCase() === facts.author.toLowerCase();
}

export function isWriter({ actor }: Pick<Situation, "actor">): boolean {
  return actor.permission === "admin" || actor.permission === "write";
}

/** Returns why this person may not use this command, or undefined if they may. */
export function denial(command: Command, situation: Situation): SharedReply | undefined {
  const { actor, facts, text } = situation;
  if (command.alsoFor === "anyone" || (command.alsoFor === "author" && isAuthor(situation))) return undefined;
  if (!isWriter(situation)) return { kind: "needs-write-permission" };
  // An admin can always approve with a reason, so that no config, broken or not, can leave a pull request stuck.
  if (actor.permission === "admin" && command.name === "approve" && meaningOf(text) !== "none") return undefined;
  if (facts.configBroken) return { kind: "config-broken" };
  return actor.isApprover ? undefined : { kind: "not-an-approver" };
}

/** An author may sign off their own passing review, but needs to be an admin, or the config's leave, to override. */
export function mayOverride(situation: Situation): boolean {
  return (
    !isAuthor(situation) || situation.actor.permission === "admin" || situation.facts.config.commands.authorCanOverride
  );
}
