import type { Gate, GateFacts } from "../gate.js";
import type { Effect, GateRecord } from "../records.js";

/** One command as it was typed. */
export interface Call {
  command: Command;
  text: string;
}

/** A comment that holds commands, or a press of a check-run button. */
export interface Invocation {
  key: string;
  by: string;
  at: string;
  calls: Call[];
  /** Missing for a button. */
  comment?: number;
  /** The gate knows that the present head was already the head when this was written. */
  sawHead: boolean;
}

export interface Actor {
  login: string;
  permission: "admin" | "write" | "read" | "none";
  /** Named by `approvers`, or that list is empty. */
  isApprover: boolean;
}

export interface Situation {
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
  /** Markdown, with everything untrusted escaped. */
  reply: string;
  /** Missing when the command changes nothing. */
  effect?: Effect;
  /** What to record of the command's text, where that is not all of it. */
  text?: string;
}

export interface Command {
  name: string;
  aliases?: string[];
  /** What a reply calls it, where it is not typed. */
  title?: string;
  /** Its arguments, for the help. */
  usage?: string;
  meaning: string;
  /** Its text runs on past the end of its line. */
  multiline?: boolean;
  /** It exists only behind `/design-gate`. */
  prefixOnly?: boolean;
  /** Who may use it besides writers. */
  alsoFor?: "author" | "anyone";
  rule(situation: Situation): Ruling;
}
