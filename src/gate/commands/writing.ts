import { fixedByDefault, isFixable } from "../../findings/fixable.js";
import { clip } from "../../text/clip.js";
import { code } from "../../text/escape.js";
import { documentsOf } from "../gate.js";
import type { Command, Situation } from "./command.js";
import { typed } from "./spelling.js";

/** Why a command that needs a model cannot run, if it cannot. */
export function writingRefusal({ facts, gate }: Situation): string | undefined {
  if (!facts.run.hasModel) return "That needs a model, and this run has no key for one. Nothing was changed.";
  if (gate.budgetLeft > 0) return undefined;
  return `The budget is spent, so nothing was changed. ${typed(facts.config, "review")} grants another.`;
}

/** The ids among a command's words. Any other word, such as "please", is only a word. */
export function idsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z][a-z0-9]*(?:-[a-z0-9]+)+/g) ?? [];
}

function fixRefusal({ facts, gate, text }: Situation): string | undefined {
  const documents = documentsOf(gate);
  if (documents.length === 0) return `There is no design document to fix. ${typed(facts.config, "draft")} writes one.`;
  const open = documents.flatMap(({ findings }) => findings);
  const ids = idsIn(text);
  for (const id of ids) {
    const finding = open.find((each) => each.id === id);
    if (!finding) return `${code(clip(id, 80))} is not an open finding of a document. The summary shows each one's id.`;
    if (!isFixable(finding)) return `${code(id)} is one that only a person can fix.`;
  }
  const hasWork = ids.length > 0 || fixedByDefault(open).length > 0 || documents.some(({ due }) => due);
  return hasWork ? undefined : "There is no open finding that a model can fix.";
}

export const fix: Command = {
  name: "fix",
  usage: "[ids]",
  meaning: "Revise the document for these findings, or for all that are open, commit that, and review it.",
  rule(situation) {
    const refusal = writingRefusal(situation) ?? fixRefusal(situation);
    return refusal ? { reply: refusal } : { reply: "Working on a fix.", effect: { type: "request", command: "fix" } };
  },
};

export const draft: Command = {
  name: "draft",
  meaning: "Write a design from the primary source, the recorded decisions and the standards.",
  rule(situation) {
    const refusal = writingRefusal(situation);
    return refusal ? { reply: refusal } : { reply: "Drafting now.", effect: { type: "request", command: "draft" } };
  },
};
