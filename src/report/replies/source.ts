import { type SourceReply, source } from "../../gate/commands/source.js";
import { clip } from "../../text/clip.js";
import { prose } from "../../text/escape.js";
import { usageOf, type Wording } from "./wording.js";

export const sourceWording: Wording<SourceReply> = {
  "source.not-named": (_, { config }) => `Name it: ${usageOf(config, source)}.`,
  "source.recorded": ({ text }) => `The primary source is now: ${prose(clip(text, 300))}`,
};
