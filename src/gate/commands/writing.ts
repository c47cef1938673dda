// `/fix` and `/draft` ask a model to write. Each records a request that a later step carries out, and is refused at
// once if there is no model, no budget or nothing to do.

import { fixedByDefault, isFixable } from "../../findings/fixable.js";
import { documentsOf } from "../gate.js";
import type { Command, Situation } from "./command.js";
import { isIdShaped } from "./spelling.js";

export type WritingReply =
  | { kind: "writing.no-model" }
  | { kind: "writing.budget-spent" }
  | { kind: "fix.no-document" }
  | { kind: "fix.unknown-finding"; id: string }
  | { kind: "fix.needs-person"; id: string }
  | { kind: "fix.nothing-to-fix" }
  | { kind: "fix.started" }
  | { kind: "draft.started" };

/** Returns why a model cannot write anything in this run, or undefined if it can. */
export function writingRefusal({ facts, gate }: Situation): WritingReply | undefined {
  if (!facts.run.hasModel) return { kind: "writing.no-model" };
  return gate.budgetLeft > 0 ? undefined : { kind: "writing.budget-spent" };
}

/** Returns the words that are shaped like a finding's id, which always has a hyphen. Words like "please" are ignored. */
export function idsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z][a-z0-9]*(?:-[a-z0-9]+)+/g) ?? [];
}

function fixRefusal({ gate, text }: Situation): WritingReply | undefined {
  const documents = documentsOf(gate);
  if (documents.length === 0) return { kind: "fix.no-document" };
  const open = documents.flatMap(({ findings }) => findings);
  const ids = idsIn(text);
  for (const id of ids) {
    const finding = open.find((each) => each.id === id);
    if (!finding) return { kind: "fix.unknown-finding", id };
    if (!isFixable(finding)) return { kind: "fix.needs-person", id };
  }
  // A round that is due runs before the fix, and may find something for it to do.
  const hasWork = ids.length > 0 || fixedByDefault(open).length > 0 || documents.some(({ due }) => due);
  return hasWork ? undefined : { kind: "fix.nothing-to-fix" };
}

export const fix: Command = {
  name: "fix",
  usage: "[ids]",
  meaning:
    "Revise the document for these findings, or for all that are open, commit that, and review it. In a finding's thread, it is for that finding.",
  rule(situation) {
    const { finding } = situation;
    const text = finding ? idsIn(situation.text).filter(isIdShaped).join(" ") || finding : situation.text;
    const refusal = writingRefusal(situation) ?? fixRefusal({ ...situation, text });
    if (refusal) return { reply: refusal };
    return { reply: { kind: "fix.started" }, effect: { type: "request", command: "fix" }, text };
  },
};

export const draft: Command = {
  name: "draft",
  meaning: "Write a design from the primary source, the recorded decisions and the standards.",
  rule(situation) {
    const refusal = writingRefusal(situation);
    if (refusal) return { reply: refusal };
    return { reply: { kind: "draft.started" }, effect: { type: "request", command: "draft" } };
  },
};
