// Carries out the commands of one comment, in order. Each leaves exactly one record, even when it is refused, so that
// no later run answers it a second time.

import type { TeamRule } from "../../rulings/rule.js";
import { maskSecrets } from "../../text/secrets.js";
import { fold } from "../fold.js";
import type { GateFacts } from "../gate.js";
import { stamp, withRecords } from "../ledger.js";
import { type GateRecord, type NewRecord, ofType } from "../records.js";
import { denial, isAuthor, isWriter } from "./authority.js";
import type { Actor, Call, Command, Invocation, Ruling, Situation } from "./command.js";
import type { Reply } from "./reply.js";
import { isRetraction } from "./words.js";

export const MAX_CALLS = 10;
const MAX_TEXT = 8000;
/** Someone without write permission gets only this many replies, so that they cannot make the gate flood a thread. */
const MAX_DENIALS = 3;
/** GitHub's servers stamp reviews and comments by different clocks, so a later comment can look this much earlier. */
const MAX_SKEW_MS = 3000;

/** What the one comment that answers an invocation has to say. */
export interface InvocationReply {
  login: string;
  replies: { command: Command; reply: Reply }[];
  /** The comment held more than `MAX_CALLS` commands, and the rest were not carried out. */
  isTruncated: boolean;
}

function ruleOnCall({ command, text }: Call, situation: Situation): Ruling {
  const denied = denial(command, situation);
  if (denied) return { reply: denied };
  if (text.length > MAX_TEXT) return { reply: { kind: "text-too-long", limit: MAX_TEXT } };
  if (!command.takesAnyText && isRetraction(text)) return { reply: { kind: "retracted", command } };
  return command.rule(situation);
}

/** Whether these commands get no reply at all. An author is always heard when they use a command that is open to them. */
export function isIgnored(facts: GateFacts, actor: Actor, calls: readonly Call[]): boolean {
  if (isWriter({ actor })) return false;
  if (isAuthor({ actor, facts }) && calls.some(({ command }) => command.alsoFor === "author")) return false;
  return ofType(facts.ledger.records, "reply").filter(({ by }) => by === actor.login).length >= MAX_DENIALS;
}

/** Returns the records to post and the reply that announces them. Each command sees the effects of the earlier ones. */
export function ruleOn(
  invocation: Invocation,
  actor: Actor,
  before: GateFacts,
  hasFile: Situation["hasFile"],
): { records: NewRecord[]; reply: InvocationReply; teamRules: TeamRule[] } {
  const { comment, place, finding, at, sawHead } = invocation;
  const saw = (record: GateRecord): boolean => {
    const lateByMs = Date.parse(before.ledger.postedAt.get(record.key) ?? at) - Date.parse(at);
    // Comment ids put a comment in order with a record. Everything else has only the clock.
    if (comment !== undefined) return comment > record.afterComment && lateByMs <= MAX_SKEW_MS;
    // A button or a label belongs to one commit, so it must have seen the head.
    return sawHead ? lateByMs <= 0 : place !== undefined && lateByMs < 0;
  };
  const records: NewRecord[] = [];
  const teamRules: TeamRule[] = [];
  const replies = invocation.calls.slice(0, MAX_CALLS).map((call, index) => {
    const facts = { ...before, ledger: withRecords(before.ledger, stamp(before.ledger, records, 0)) };
    const text = maskSecrets(call.text);
    const {
      reply,
      effect,
      teamRule,
      text: kept = text,
    } = ruleOnCall(call, {
      facts,
      gate: fold(facts),
      actor,
      text,
      typedAs: call.typedAs,
      finding,
      sawHead,
      saw,
      hasFile,
    });
    const ruling = { key: `${invocation.key}:${index}`, head: facts.head, by: actor.login, comment };
    records.push(effect ? { ...ruling, text: kept, ...effect } : { ...ruling, text: "", type: "reply" });
    if (teamRule) teamRules.push(teamRule);
    return { command: call.command, reply };
  });
  return {
    records,
    teamRules,
    reply: { login: actor.login, replies, isTruncated: invocation.calls.length > MAX_CALLS },
  };
}
