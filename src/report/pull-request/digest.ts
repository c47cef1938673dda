// The part of a design's section that is read first: what it proposes, what a person must decide, and what blocks it.
import { blockersOf, isUnverifiedBlocker } from "../../findings/blockers.js";
import type { DesignReview, Question } from "../../findings/design-review.js";
import type { Finding } from "../../findings/finding.js";
import type { DocumentSubject } from "../../gate/gate.js";
import { passes } from "../../gate/state.js";
import { code, prose } from "../../text/escape.js";
import { bullets, folded, listed, paragraphs } from "../layout.js";

/** Shows one finding as an item of a list. */
export type FindingItem = (finding: Finding) => string;

/** Gives a reviewer's account of the design or, where there is none, the document's own opening. */
export function proposalOf({ round }: DocumentSubject): string | undefined {
  const { proposal, outline } = round?.review ?? {};
  if (proposal) return paragraphs("**What it proposes**", bullets(proposal.map(prose)));
  return outline?.opening && paragraphs("**What it proposes**, in its own words", `> ${prose(outline.opening)}`);
}

export function questionItem({ id, source, text }: Question): string {
  return `${prose(text)} <sub>${prose(source)} · ${code(id)}</sub>`;
}

/** Selects the serious findings that do not block only because code could not verify their evidence. */
export function unverifiedIn({ findings }: DesignReview): Finding[] {
  return findings.filter((finding) => !finding.blocking && isUnverifiedBlocker(finding));
}

function scopeItem({ review, waits }: DocumentSubject, limit: number): string[] {
  if (!review?.scope || !waits.includes("scope")) return [];
  const { answer, reason, unrequested } = review.scope;
  const lead = `Does it hold only what was requested? **${answer === "no" ? "No" : "Unsure"}.** ${prose(reason)}`;
  return [unrequested.length > 0 ? `${lead} Nobody asked for:\n${listed(unrequested.map(prose), limit)}` : lead];
}

/** Lists what no reviewer can settle. Once a person has let the design pass, the list is collapsed. */
export function decisionList(subject: DocumentSubject, item: FindingItem, limit: number): string {
  const { review, state } = subject;
  if (!review) return "";
  const items = [
    ...review.questions.filter(({ required }) => required).map(questionItem),
    ...unverifiedIn(review).map(item),
    ...(review.overruled ?? []).map(
      ({ finding }) => `Was this blocker rightly set aside? ${prose(finding.title)} <sub>The reason is below.</sub>`,
    ),
    ...subject.withdrawn
      .filter(({ isPending }) => isPending)
      .map(
        ({ finding }) => `Was this blocker rightly withdrawn? ${prose(finding.title)} <sub>The reason is below.</sub>`,
      ),
    ...scopeItem(subject, limit),
  ];
  if (items.length === 0) return "";
  return passes(state)
    ? folded(`Left open when it was accepted (${items.length})`, listed(items, limit))
    : paragraphs("**To decide**", listed(items, limit));
}

/** Lists the blockers: collapsed once they are overridden, and grouped by reviewer after an escalation. */
export function blockerList(subject: DocumentSubject, item: FindingItem, limit: number): string {
  const blockers = blockersOf(subject.findings);
  if (blockers.length === 0) return "";
  if (subject.state === "overridden")
    return folded(`Accepted as technical debt (${blockers.length})`, listed(blockers.map(item), limit, "1."));
  if (subject.state !== "escalated") return paragraphs("**Blockers**", listed(blockers.map(item), limit, "1."));
  const sources = [...new Set(blockers.map(({ source }) => source))];
  return paragraphs(
    ...sources.flatMap((source) => [
      `**Remaining from ${prose(source.replace(/^@/, ""))}**`,
      listed(blockers.filter((finding) => finding.source === source).map(item), limit, "1."),
    ]),
  );
}
