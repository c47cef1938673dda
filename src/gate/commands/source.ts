// `/source` records which request the pull request's designs answer. A rule cannot read an issue or a file, so
// `withSourcesChecked` in `pull-request/documents/source.ts` looks the source up first and refuses an unusable one.

import type { Command } from "./command.js";

export type SourceReply = { kind: "source.not-named" } | { kind: "source.recorded"; text: string };

export const source: Command = {
  name: "source",
  usage: "ISSUE, FILE, URL, TEXT or none",
  meaning: "Name the request that the design answers to. Words after an issue, a file or a URL are added to its text.",
  multiline: true,
  rule({ text }) {
    if (text === "") return { reply: { kind: "source.not-named" } };
    return { reply: { kind: "source.recorded", text }, effect: { type: "source" } };
  },
};
