import { clip } from "../../text/clip.js";
import { cell, code } from "../../text/escape.js";
import type { Command } from "./command.js";
import { PREFIX, typed } from "./spelling.js";

export function help(commands: () => Command[]): Command {
  return {
    name: "help",
    meaning: "List the commands.",
    prefixOnly: true,
    alsoFor: "anyone",
    rule({ facts, text }) {
      const rows = commands().map(({ name, usage, meaning, prefixOnly }) => {
        const form = prefixOnly ? `\`/${PREFIX} ${name}\`` : typed(facts.config, usage ? `${name} ${usage}` : name);
        return `| ${cell(form)} | ${meaning} |`;
      });
      const unknown = text === "" ? "" : `${code(clip(text, 60))} is not a command.\n\n`;
      return { reply: `${unknown}| Command | Meaning |\n|---|---|\n${rows.join("\n")}` };
    },
  };
}
