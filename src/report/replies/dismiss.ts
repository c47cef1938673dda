import { type DismissReply, dismiss } from "../../gate/commands/dismiss.js";
import { code, prose } from "../../text/escape.js";
import { paragraphs } from "../layout.js";
import { typed } from "../typed.js";
import { NO_RULE } from "./remember.js";
import { usageOf, type Wording } from "./wording.js";

export const dismissWording: Wording<DismissReply> = {
  "dismiss.needs-reason": ({ isInThread }, { config }) =>
    isInThread
      ? `To dismiss this finding, give a reason: ${typed(config, "dismiss REASON")}.`
      : `Name the finding and give a reason: ${usageOf(config, dismiss)}.`,
  "dismiss.closed": ({ id }) => `${code(id)} is not open now, so there is nothing to dismiss.`,
  "dismiss.unknown-finding": ({ id }) => `No open finding has the id ${code(id)}. The summary shows each finding's id.`,
  "dismiss.done": ({ id, title, noRule }) =>
    paragraphs(`${code(id)} is dismissed: ${prose(title)}`, noRule && NO_RULE[noRule]),
};
