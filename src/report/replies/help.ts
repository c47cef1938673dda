import type { HelpReply } from "../../gate/commands/help.js";
import { PREFIX } from "../../gate/commands/spelling.js";
import { clip } from "../../text/clip.js";
import { cell, code } from "../../text/escape.js";
import { usageOf, type Wording } from "./wording.js";

export const helpWording: Wording<HelpReply> = {
  help: ({ commands, unknown }, { config }) => {
    const rows = commands.map((command) => {
      const form = command.prefixOnly ? `\`/${PREFIX} ${command.name}\`` : usageOf(config, command);
      return `| ${cell(form)} | ${command.meaning} |`;
    });
    const opening = unknown === "" ? "" : `${code(clip(unknown, 60))} is not a command.\n\n`;
    const button = config.nativeApprovals
      ? "\n\nGitHub's **Approve** button also signs off a design that has passed its review. It never overrides."
      : "";
    return `${opening}| Command | Meaning |\n|---|---|\n${rows.join("\n")}${button}`;
  },
};
