import type { FixStop } from "../../gate/documents/auto-fix.js";
import type { DocumentSubject } from "../../gate/gate.js";
import { passes } from "../../gate/state.js";
import { code, link, prose } from "../../text/escape.js";
import { folded, listed } from "../layout.js";
import { typed } from "../typed.js";
import { fileUrl, type PullView } from "./view.js";

// These are the lines of a document's section that concern its source, its automatic fixes and its phases.

export function sourceNote({ facts }: PullView, { id }: DocumentSubject): string | undefined {
  const document = facts.documents.find((each) => each.id === id);
  if (!document?.sourceName || document.hasSource) return undefined;
  const ask = typed(facts.config, "source ADDRESS TEXT");
  return `The primary source, ${code(document.sourceName)}, is outside this repository and is not fetched. Give its text with ${ask}.`;
}

export function fixNote({ facts: { config } }: PullView, { fixDue, fixStop }: DocumentSubject): string | undefined {
  if (fixDue) return "A fix is being written, and will be committed and reviewed.";
  const fix = typed(config, "fix");
  const stops: Record<FixStop, string> = {
    source: `waits until the primary source is named: comment ${typed(config, "source")} with an issue, a file, a paragraph or "none".`,
    critical: `waits for a person, because a finding is critical. ${fix} goes ahead.`,
    budget: `has stopped, because the budget is spent. ${typed(config, "review")} grants another.`,
    stalled: `has stopped, because the last attempt closed nothing. ${fix} tries once more.`,
    rules: `waits for a person, because the team's rules have changed since this round. ${fix} goes ahead.`,
    unfixable: "cannot help: these blockers need a person.",
  };
  return fixStop && `**Automatic fixing** ${stops[fixStop]}`;
}

/** Lists the phases of a design that has passed. The list starts open unless they will become issues anyway. */
export function phaseList(view: PullView, { state, round, name }: DocumentSubject, limit: number): string | undefined {
  const phases = round?.review.outline?.phases ?? [];
  if (!passes(state) || phases.length === 0) return undefined;
  const items = phases.map(({ title, line, path = name }) =>
    link(prose(title), fileUrl(view, view.facts.head, path, line)),
  );
  const { epic } = view.facts.config.design;
  const title = `Implementation phases (${phases.length})${epic ? ", which become issues on merge" : ""}`;
  return folded(title, listed(items, limit, "1."), !epic);
}
