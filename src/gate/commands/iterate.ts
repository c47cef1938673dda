// `/iterate` withdraws every approval and asks for another round. Its text becomes guidance, which blocks a design
// document until a changed text meets it. An escalated document also gets a fresh allowance of rounds.

import { documentsOf, type Gate, type Subject } from "../gate.js";
import type { Command, Situation } from "./command.js";
import type { Reply } from "./reply.js";
import { reviewable } from "./review.js";
import { writingRefusal } from "./writing.js";

export type IterateReply =
  | { kind: "iterate.about-a-finding"; id?: string }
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

/** Words about a finding usually dispute it. As guidance they would add a second blocker to the one they dispute. */
function disputeRefusal({ gate, finding }: Situation, text: string): Reply | undefined {
  const open = gate.subjects.flatMap(({ findings }) => findings.map(({ id }) => id));
  const words = text.toLowerCase().split(/[^\w-]+/);
  const id = open.find((each) => words.includes(each.toLowerCase())) ?? finding;
  const isDispute = text !== "" && (id !== undefined || (open.length > 0 && DISPUTE.test(text)));
  return isDispute ? { kind: "iterate.about-a-finding", id } : undefined;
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
    "Withdraw any approval and run another round. Guidance blocks until changed text meets it. With --redesign, the design is drafted anew to meet it.",
  multiline: true,
  rule(situation) {
    const { facts, gate } = situation;
    const text = situation.text.replace(REDESIGN, "").trim();
    const redesign = REDESIGN.test(situation.text) || undefined;
    if (gate.state === "not_applicable") return { reply: { kind: "nothing-to-rule-on", command: "iterate" } };
    // Guidance applies to the documents whose file names it mentions, or to all of them if it mentions none.
    const documents = documentsOf(gate);
    const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
    const guided = text === "" ? [] : named.length > 0 ? named : documents;
    const refusal = redesign ? redesignRefusal(situation, guided.length) : disputeRefusal(situation, text);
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
