// Decides who may give a command, and who may set blockers aside. Anyone can comment on a public pull request, so a
// command needs write permission unless it says otherwise, and the config's `approvers` can narrow that further.

import type { GateFacts } from "../gate.js";
import type { Actor, Command, Situation } from "./command.js";
import type { SharedReply } from "./reply.js";
import { meaningOf } from "./words.js";

interface Person {
  actor: Pick<Actor, "login">;
  facts: GateFacts;
}

export function isAuthor({ actor, facts }: Person): boolean {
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

/** Whether the config demands that someone other than this person approves, because they are the author. */
export function needsSecondPerson(person: Person): boolean {
  return !person.facts.config.commands.authorCanApprove && isAuthor(person);
}

/** The people who may take one kind of decision. Each of them needs write permission. */
export interface Deciders {
  /** The logins and `org/team` names that may decide. If there are none, every writer may. */
  approvers: string[];
  /** The author's login, if the author could be among these people and may not decide. */
  except?: string;
}

/**
 * Says who may sign off a passing review, who may override, and who may dismiss a blocker. It goes by the config alone,
 * and so leaves out that an admin can always override with a reason.
 */
export function whoMay({
  config,
  author,
}: Pick<GateFacts, "config" | "author">): Record<"signOff" | "override" | "dismiss", Deciders> {
  const { authorCanApprove, authorCanOverride } = config.commands;
  const { approvers } = config;
  const mayBeAuthor = (name: string): boolean => name.includes("/") || name.toLowerCase() === author.toLowerCase();
  const except = approvers.length === 0 || approvers.some(mayBeAuthor) ? author : undefined;
  const deciders = (isOpenToAuthor: boolean): Deciders => (isOpenToAuthor ? { approvers } : { approvers, except });
  return {
    signOff: deciders(authorCanApprove),
    override: deciders(authorCanApprove && authorCanOverride),
    dismiss: deciders(authorCanOverride),
  };
}

export function secondPersonReply({ actor, facts }: Pick<Situation, "actor" | "facts">): SharedReply {
  return { kind: "needs-second-person", who: whoMay(facts).signOff, isAdmin: actor.permission === "admin" };
}
