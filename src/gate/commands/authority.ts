import type { Command, Situation } from "./command.js";

export function isAuthor({ actor, facts }: Pick<Situation, "actor" | "facts">): boolean {
  return actor.login.toLowerCase() === facts.author.toLowerCase();
}

export function isWriter({ actor }: Pick<Situation, "actor">): boolean {
  return actor.permission === "admin" || actor.permission === "write";
}

/** Why this person may not use this command, as Markdown; undefined if they may. */
export function denial(command: Command, situation: Situation): string | undefined {
  const { actor, facts, text } = situation;
  if (command.alsoFor === "anyone" || (command.alsoFor === "author" && isAuthor(situation))) return undefined;
  if (!isWriter(situation)) return "That needs write permission on this repository. Ask a maintainer.";
  // The way out that no setting can close.
  if (actor.permission === "admin" && command.name === "approve" && text !== "") return undefined;
  if (facts.configBroken) {
    return "The config is broken, so nobody knows who may rule. Fix it, or ask an admin to override with a reason.";
  }
  return actor.isApprover ? undefined : "That is kept for the people and teams under `approvers` in the config.";
}

/** Authors may sign off their own passing review, but not wave their own blockers through. */
export function mayOverride(situation: Situation): boolean {
  return (
    !isAuthor(situation) || situation.actor.permission === "admin" || situation.facts.config.commands.authorCanOverride
  );
}

export const OWN_BLOCKERS =
  "An author cannot set aside their own blockers. Ask another maintainer or an admin, or turn on `commands.author-can-override`.";
