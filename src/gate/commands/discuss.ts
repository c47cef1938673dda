import { isCycleName } from "../../decisions/decision.js";
import { code } from "../../text/escape.js";
import type { Command } from "./command.js";
import { typed } from "./spelling.js";

const USAGE = "[--all] [--cycle NAME]";
const CYCLE = /(?:^|\s)--cycle[=\s]\s*(?:"([^"]*)"|(\S+))/i;
const ALL = /(?:^|\s)--all(?=\s|$)/i;

export function discussOptions(text: string): { all: boolean; cycle?: string; unknown?: string } {
  const [, quoted, word] = CYCLE.exec(text) ?? [];
  const cycle = quoted ?? word;
  const unknown = /(?:^|\s)(--\S+)/.exec(text.replace(CYCLE, "").replace(ALL, ""))?.[1];
  return { all: ALL.test(text), cycle, unknown: cycle === undefined || isCycleName(cycle) ? unknown : "--cycle" };
}

export const discuss: Command = {
  name: "discuss",
  usage: USAGE,
  meaning: "Start the design interview: one question at a time, each answer a recorded decision.",
  rule({ facts, text }) {
    const { unknown } = discussOptions(text);
    if (!unknown) return { reply: "Starting the interview.", effect: { type: "request", command: "discuss" } };
    const usage = typed(facts.config, `discuss ${USAGE}`);
    return {
      reply: `${code(unknown)} is not an option here, or lacks its value. Use ${usage}; ${code("design-gate discuss")} in a terminal has more.`,
    };
  },
};
