// Decides whether a reply in a finding's thread is something for the reviewer to answer. Most replies are. Those that
// only acknowledge the finding, or that speak to another person or to another bot, are not. In doubt, a reply is answered.

import { ownLineCount } from "./mail.js";
import { PREFIX } from "./spelling.js";

/** A reply says nothing to answer if it is made of these phrases alone. */
const COURTESY = new RegExp(
  `^(?:(?:${[
    "(?:many )?thanks(?: a lot)?|thank you|thx|ty|cheers|merci|danke|gracias",
    "ok|okay|ack|noted|sure|yes|yep|yeah|right|true|agreed?|i agree|lgtm|sgtm|oops|got it|understood|makes sense",
    "(?:good|nice|great|fair) (?:catch|point|call|find|spot|enough)|sounds good|you(?:'re| are) right|my bad",
    "(?:should be |all )?(?:done|fixed|addressed|updated|resolved|applied|changed|added|removed|pushed)(?: (?:it|this|that))?",
    "(?:i'll|i will|will) (?:do|fix|change|update)(?: (?:it|this|that))?|on it|working on it",
    "in (?:commit )?[0-9a-f]{7,40}|in the (?:latest|last|next) (?:commit|push)|now|and",
  ].join("|")})(?: |$))*$`,
);
/** Longer replies are not held to that pattern, which keeps the test quick. */
const MAX_COURTESY = 120;

/** A short line such as `/lgtm` or `/assign @ada` is a command of another bot. */
const OTHER_COMMAND = /^\/[\w-]+(?: \S+)?$/;
const ADDRESSEE = /^(?:(?:hi|hey|cc|ping|fyi|thanks)\b[\s,:]*)?@([\w-]+)(?![\w/.-]*\()/i;

function isCourtesy(text: string): boolean {
  const words = text
    .toLowerCase()
    .replace(/:[\w+-]+:|^\+1\b/g, " ")
    .replace(/https?:\/\/\S+\/commits?\/([0-9a-f]{7,40})\S*/g, "$1")
    .replaceAll("’", "'")
    .match(/[\p{L}\p{M}\p{N}']+/gu);
  const said = (words ?? []).join(" ");
  return !/[?？👎]|:-1:/u.test(text) && said.length <= MAX_COURTESY && COURTESY.test(said);
}

/** Returns the reply without a signature or a mail that it quotes. `self` is the gate's login. */
export function remarkIn(body: string, self: string): string | undefined {
  const lines = body.split(/\r\n?|\n/);
  const written = lines.slice(0, ownLineCount(lines));
  const own = written
    .filter((line) => !/^\s*>/.test(line))
    .join("\n")
    .trim();
  const addressee = ADDRESSEE.exec(own)?.[1]?.toLowerCase();
  const isForGate = [undefined, PREFIX, self.toLowerCase().replace("[bot]", "")].includes(addressee);
  const isIdle = !isForGate || OTHER_COMMAND.test(own) || isCourtesy(own.replace(/@[\w-]+(?:\[bot\])?/g, " "));
  return isIdle ? undefined : written.join("\n").trim();
}
