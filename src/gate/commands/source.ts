import { clip } from "../../text/clip.js";
import { prose } from "../../text/escape.js";
import type { Command } from "./command.js";
import { typed } from "./spelling.js";

const USAGE = "ISSUE, FILE, URL, TEXT or none";

export const source: Command = {
  name: "source",
  usage: USAGE,
  meaning: "Name the request that the design answers to. Words after an issue, a file or a URL are added to its text.",
  multiline: true,
  rule({ facts, text }) {
    if (text === "") return { reply: `Name it: ${typed(facts.config, `source ${USAGE}`)}.` };
    return { reply: `The primary source is now: ${prose(clip(text, 300))}`, effect: { type: "source" } };
  },
};
