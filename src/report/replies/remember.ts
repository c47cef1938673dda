import { type NoRule, type RememberReply, remember } from "../../gate/commands/remember.js";
import { MAX_MATCHES, MAX_RULE_TEXT } from "../../rulings/compose.js";
import { RULINGS_PATH } from "../../rulings/rule.js";
import { code } from "../../text/escape.js";
import { usageOf, type Wording } from "./wording.js";

export const NO_RULE: Record<NoRule, string> = {
  guidance: "No rule was written, because this is a person's guidance, which never outlives its pull request.",
  promise: "No rule was written, because this is a promise of one design. To drop it for good, change that design.",
  "too-many-places": `No rule was written, because a rule can name only ${MAX_MATCHES} places. Use \`preview.ignore\` in the config.`,
};

export const rememberWording: Wording<RememberReply> = {
  "remember.needs-text": (_, { config }) => `Say the rule in a sentence: ${usageOf(config, remember)}.`,
  "remember.too-long": ({ length }) =>
    `Nothing was done, because that text has ${length} characters and a rule may have ${MAX_RULE_TEXT}. Shorten it, or edit ${code(RULINGS_PATH)} yourself.`,
  // What became of the rule is known only once it is written, and ends the comment.
  "remember.accepted": () => "",
};
