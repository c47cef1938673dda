// `/discuss` only checks its options and records the request. The interview itself runs as a later step.

import { isCycleName } from "../../decisions/decision.js";
import type { Command } from "./command.js";

export type DiscussReply = { kind: "discuss.unknown-option"; option: string } | { kind: "discuss.started" };

const CYCLE = /(?:^|\s)--cycle[=\s]\s*(?:"([^"]*)"|(\S+))/i;
const ALL = /(?:^|\s)--all(?=\s|$)/i;

/** `unknown` is the first option that cannot be used. It is `--cycle` itself if the cycle's name is not valid. */
export function discussOptions(text: string): { all: boolean; cycle?: string; unknown?: string } {
  const [, quoted, word] = CYCLE.exec(text) ?? [];
  const cycle = quoted ?? word;
  const unknown = /(?:^|\s)(--\S+)/.exec(text.replace(CYCLE, "").replace(ALL, ""))?.[1];
  return { all: ALL.test(text), cycle, unknown: cycle === undefined || isCycleName(cycle) ? unknown : "--cycle" };
}

export const discuss: Command = {
  name: "discuss",
  usage: "[--all] [--cycle NAME]",
  meaning: "Start the design interview: one question at a time, each answer a recorded decision.",
  rule({ text }) {
    const { unknown } = discussOptions(text);
    if (unknown) return { reply: { kind: "discuss.unknown-option", option: unknown } };
    return { reply: { kind: "discuss.started" }, effect: { type: "request", command: "discuss" } };
  },
};
