import { code } from "../../text/escape.js";
import { maskSecrets } from "../../text/secrets.js";
import { fold } from "../fold.js";
import type { GateFacts } from "../gate.js";
import { stamp, withRecords } from "../ledger.js";
import { type GateRecord, type NewRecord, ofType } from "../records.js";
import { denial, isAuthor, isWriter } from "./authority.js";
import type { Actor, Call, Invocation, Ruling, Situation } from "./command.js";

export const MAX_CALLS = 10;
const MAX_TEXT = 8000;
/** Past this, someone without permission gets no more replies, so that they cannot make the gate flood a thread. */
const MAX_DENIALS = 3;

function ruleOnCall({ command, text }: Call, situation: Situation): Ruling {
  const denied = denial(command, situation);
  if (denied) return { reply: denied };
  if (text.length > MAX_TEXT) {
    return { reply: `That text is over ${MAX_TEXT} characters, so nothing was done. Shorten it, or put it in a file.` };
  }
  return command.rule(situation);
}

export function isIgnored(facts: GateFacts, actor: Actor, calls: readonly Call[]): boolean {
  if (isWriter({ actor })) return false;
  if (isAuthor({ actor, facts }) && calls.some(({ command }) => command.alsoFor === "author")) return false;
  return ofType(facts.ledger.records, "reply").filter(({ by }) => by === actor.login).length >= MAX_DENIALS;
}

/** The records and the one reply for a comment's commands. Each command sees what those before it did. */
export function ruleOn(
  invocation: Invocation,
  actor: Actor,
  before: GateFacts,
  hasFile: Situation["hasFile"],
): { records: NewRecord[]; reply: string } {
  const { comment, at, sawHead } = invocation;
  const saw = (record: GateRecord): boolean =>
    (comment === undefined ? sawHead : comment > record.afterComment) &&
    Date.parse(before.ledger.postedAt.get(record.key) ?? at) <= Date.parse(at);
  const records: NewRecord[] = [];
  const replies = invocation.calls.slice(0, MAX_CALLS).map((call, index) => {
    const facts = { ...before, ledger: withRecords(before.ledger, stamp(before.ledger, records, 0)) };
    const text = maskSecrets(call.text);
    const {
      reply,
      effect,
      text: kept = text,
    } = ruleOnCall(call, { facts, gate: fold(facts), actor, text, sawHead, saw, hasFile });
    const ruling = { key: `${invocation.key}:${index}`, head: facts.head, by: actor.login, comment };
    records.push(effect ? { ...ruling, text: kept, ...effect } : { ...ruling, text: "", type: "reply" });
    return `**${call.command.title ?? code(`/${call.command.name}`)} from ${code(actor.login)}**\n\n${reply}`;
  });
  if (invocation.calls.length > MAX_CALLS)
    replies.push(`Only the first ${MAX_CALLS} commands of a comment are carried out.`);
  return { records, reply: replies.join("\n\n") };
}
