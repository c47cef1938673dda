import type { Command } from "./command.js";

/** `unknown` holds the words after `/design-gate` that named no command, and is empty if there were none. */
export type HelpReply = { kind: "help"; commands: Command[]; unknown: string };

/** The list of commands includes the help itself, so it is passed as a function and read only when it is needed. */
export function help(commands: () => Command[]): Command {
  return {
    name: "help",
    meaning: "List the commands.",
    prefixOnly: true,
    takesAnyText: true,
    alsoFor: "anyone",
    rule: ({ text }) => ({ reply: { kind: "help", commands: commands(), unknown: text } }),
  };
}
