import type { TeamRule } from "../../rulings/rule.js";
import type { Gate, GateFacts } from "../gate.js";
import type { Effect, GateRecord } from "../records.js";
import type { Reply } from "./reply.js";

/** One use of a command, with the text that followed its name. */
export interface Call {
  command: Command;
  text: string;
  /** The name that was typed, in lower case, which may be an alias. */
  typedAs?: string;
}

/** A comment or a review that holds commands, a press of a button on the check, or an application of the ready label. */
export interface Invocation {
  /** The keys of its records start with this, which is how a later run knows that it has been answered. */
  key: string;
  by: string;
  at: string;
  calls: Call[];
  /** The id of the comment that held the commands. Only a comment in the conversation has one. */
  comment?: number;
  /** Where the commands were typed, if not in the conversation. */
  place?: "review" | "thread";
  /** The id of the first comment of the thread in which they were typed, and in which they are answered. */
  thread?: number;
  /** The id of the finding in whose thread the commands were given. */
  finding?: string;
  /** True if the gate can tell that the head commit was already the head when the person acted. */
  sawHead: boolean;
}

export interface Actor {
  login: string;
  permission: "admin" | "write" | "read" | "none";
  /** True if the config's `approvers` names this person or one of their teams, or if that list is empty. */
  isApprover: boolean;
}

/** Everything that a command may base its ruling on. A rule reads nothing else, and writes nothing. */
export interface Situation extends Pick<Call, "typedAs">, Pick<Invocation, "finding"> {
  facts: GateFacts;
  gate: Gate;
  actor: Actor;
  text: string;
  sawHead: boolean;
  /** Whether a record had been posted when the command was written. */
  saw(record: GateRecord): boolean;
  hasFile(path: string): boolean;
}

export interface Ruling {
  reply: Reply;
  /** The change to record. A refusal has none, and neither has the help. */
  effect?: Effect;
  /** A rule to add to the rulings file on the pull request's branch. It is no record: the file is the only memory. */
  teamRule?: TeamRule;
  /** The text to record in place of the command's whole text, such as an answer without its question's id. */
  text?: string;
}

export interface Command {
  name: string;
  aliases?: string[];
  /** A command that nobody types is called this in the heading of its reply. */
  title?: string;
  /** The arguments, as the help shows them. */
  usage?: string;
  meaning: string;
  /** The command's text also takes in the following lines, up to the next command or a quotation. */
  multiline?: boolean;
  /** The command is recognised only after `/design-gate`, even where the config allows the short form. */
  prefixOnly?: boolean;
  /** Other commands do nothing when their whole text is a word such as "cancel". This one reads such a word itself. */
  takesAnyText?: boolean;
  /** Commands need write permission. This opens one to the pull request's author, or to anyone. */
  alsoFor?: "author" | "anyone";
  rule(situation: Situation): Ruling;
}
