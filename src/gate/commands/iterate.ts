// `/iterate` withdraws every approval and asks for another round. Its text becomes guidance, which blocks a design
// document until a changed text meets it. An escalated document also gets a fresh allowance of rounds.
// Words about a finding are no guidance, which would add a second blocker to the one that they dispute. They go to the
// reviewer instead, and withdraw nothing.

import { documentsOf, type Gate, type Subject } from "../gate.js";
import { roundsIn } from "../records.js";
import type { Call, Command, Ruling, Situation } from "./command.js";
import type { Reply } from "./reply.js";
import { reviewable } from "./review.js";
import { idAndRest, isIdShaped } from "./spelling.js";
import { writingRefusal } from "./writing.js";

export type IterateReply =
  | { kind: "iterate.about-a-finding"; id?: string }
  | { kind: "iterate.disputed"; ids: string[] }
  | { kind: "iterate.redesign-needs-guidance" }
  | { kind: "iterate.redesign-needs-one-document" }
  | {
      kind: "iterate.done";
      redesigns: boolean;
      startsRound: boolean;
      isBudgetSpent: boolean;
      guidance: "none" | "blocks" | "no-document";
      renewsRounds: boolean;
    };

// A dash is accepted too, because phones turn two hyphens into one.
const REDESIGN = /(?:^|\s)(?:--|[–—])redesign(?=\s|$)/i;

const DISPUTE =
  /\b(?:finding|blocker|this|that|it|these|those)s?(?: is| are|['’]s) (?:(?:an? )?false[ -](?:alarm|positive)s?|not an? (?:real )?(?:problem|issue|blocker))\b|^false[ -](?:alarm|positive)\W*$|\b(?:finding|blocker|reviewer)s? (?:is|are) (?:wrong|mistaken|incorrect)\b/i;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[^\w/-]+/)
    .filter(Boolean);

function saysMoreThan(ids: readonly string[], text: string): boolean {
  return /\p{L}/u.test(ids.reduce((left, id) => left.replaceAll(id.toLowerCase(), ""), text.toLowerCase()));
}

/** Whether a reply in a finding's thread is an `/iterate` about that finding alone, and so is a reply like any other. */
export function isDisputeInThread(calls: readonly Call[], finding: string): boolean {
  const [call] = calls;
  if (calls.length !== 1 || call?.command !== iterate || REDESIGN.test(call.text)) return false;
  const namesAnother = wordsOf(call.text).some((word) => isIdShaped(word) && word !== finding.toLowerCase());
  return !namesAnother && saysMoreThan([finding], call.text);
}

/** Rules on words about a finding. Returns undefined if the text is guidance. */
function ruleOnDispute({ facts, gate, finding: ofThread }: Situation, text: string): Ruling | undefined {
  if (text === "") return undefined;
  const open = gate.subjects.flatMap(({ findings }) => findings);
  // While a round is due, the findings are not on show, so the ids come from the records.
  const raised = roundsIn(facts.ledger.records).flatMap(({ review }) => review?.findings.map(({ id }) => id) ?? []);
  const isNamed = (id: string): boolean => wordsOf(text).includes(id.toLowerCase());
  const named = [...new Set(raised.filter(isNamed))];
  const [first, rest] = idAndRest(text);
  const isMistyped = named.length === 0 && isIdShaped(first) && DISPUTE.test(`finding ${rest}`);
  const ids = named.length > 0 || isMistyped || ofThread === undefined ? named : [ofThread];
  if (ids.length > 0 && saysMoreThan(ids, text))
    return { reply: { kind: "iterate.disputed", ids }, effect: { type: "dispute", findings: ids } };
  // Guidance is a person's own word, which no reviewer can take back.
  const id = ids[0] ?? open.find((finding) => isNamed(finding.id))?.id;
  if (id === undefined && isMistyped) return { reply: { kind: "dismiss.unknown-finding", id: first } };
  const isAboutOne = id !== undefined || (open.length > 0 && DISPUTE.test(text));
  return isAboutOne ? { reply: { kind: "iterate.about-a-finding", id } } : undefined;
}

function redesignRefusal(situation: Situation, guidedCount: number): Reply | undefined {
  if (guidedCount === 0) return { kind: "iterate.redesign-needs-guidance" };
  if (guidedCount > 1) return { kind: "iterate.redesign-needs-one-document" };
  return writingRefusal(situation);
}

/** The command is about the design, so a preview gets another round only in a pull request that has no document. */
function getsAnotherRound({ kind }: Subject, gate: Gate): boolean {
  switch (kind) {
    case "design":
      return true;
    case "preview":
      return documentsOf(gate).length === 0;
    case "implementation":
      return false;
  }
}

export const iterate: Command = {
  name: "iterate",
  usage: "[--redesign] [guidance]",
  meaning:
    "Withdraw any approval and run another round. Guidance blocks until changed text meets it. With --redesign, the design is drafted anew to meet it. `ID is wrong because…` only has the reviewer answer about that finding.",
  multiline: true,
  rule(situation) {
    const { facts, gate } = situation;
    const text = situation.text.replace(REDESIGN, "").trim();
    const redesign = REDESIGN.test(situation.text) || undefined;
    const disputed = redesign ? undefined : ruleOnDispute(situation, text);
    if (disputed) return disputed;
    if (gate.state === "not_applicable") return { reply: { kind: "nothing-to-rule-on", command: "iterate" } };
    // Guidance applies to the documents whose file names it mentions, or to all of them if it mentions none.
    const documents = documentsOf(gate);
    const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
    const guided = text === "" ? [] : named.length > 0 ? named : documents;
    const refusal = redesign && redesignRefusal(situation, guided.length);
    if (refusal) return { reply: refusal };
    const renewed = documents.filter(({ state }) => state === "escalated").map(({ id }) => id);
    const isBudgetSpent = facts.run.hasModel && gate.budgetLeft <= 0;
    // A redesign replaces the text, so a round on the present text would be wasted.
    const wanted = isBudgetSpent || redesign ? [] : gate.subjects.filter((subject) => getsAnotherRound(subject, gate));
    const subjects = reviewable(wanted, facts);

    return {
      reply: {
        kind: "iterate.done",
        redesigns: redesign === true,
        startsRound: subjects.length > 0,
        isBudgetSpent,
        guidance: text === "" ? "none" : guided.length > 0 ? "blocks" : "no-document",
        renewsRounds: renewed.length > 0,
      },
      text,
      effect: {
        type: "iterate",
        subjects: subjects.map(({ id }) => id),
        guided: guided.map(({ id, version }) => ({ subject: id, version })),
        renewed,
        redesign,
      },
    };
  },
};
