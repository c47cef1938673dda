// Checks that a design stays within what was asked for. The model sees only the request and the design's outline, so
// that the design's own arguments cannot sway it.
import { z } from "zod";
import type { DesignReview } from "../findings/design-review.js";
import { FENCE_RULE } from "../model/fence.js";
import type { Model } from "../model/model.js";
import { problemOf, sentencesOf } from "../problem.js";
import { clip } from "../text/clip.js";
import type { Document } from "./document.js";
import { type WholeDesign, wholeDesign } from "./feature/whole.js";
import { blockOf, data } from "./material.js";
import type { DocumentRequest } from "./request.js";
import { CAPS, capped, cappedList } from "./round/reply.js";
import { withoutSourceLine } from "./source-line.js";
import { visibleText } from "./visible.js";

type Scope = NonNullable<DesignReview["scope"]>;

const MAX_PARAGRAPH = 1500;

const scopeSchema = z.object({
  summary: z.array(z.string()).describe("The design in at most five points."),
  unrequested: z.array(z.string()).describe("Each thing that it would build and that nobody asked for."),
  reason: z.string().describe("One sentence."),
  answer: z.enum(["yes", "no", "unsure"]),
});

const INSTRUCTIONS = `You check that a design has stayed within what was asked for. You see only the request and the design's outline, so that its arguments cannot sway you.

${FENCE_RULE}

Summarise what the design would build in five points. Would whoever made the request find only what they asked for?
- yes: each point was requested, or is needed to deliver the request. Its tests, error handling, security, migration and docs are needed. Non-goals, rejected alternatives and future work are not being built.
- no: it adds a feature, a surface or a system that the request could do without. List each.
- unsure: the request or the outline says too little to tell.
Whether the design is good or complete is not your question. Parts marked "(accepted earlier)" are not under review. Write in the language of the outline.`;

/** Lists every heading. The title and the top level of sections also get their first paragraph. */
function outlineEntries({ sections }: Document): string[] {
  const belowTitle = sections.filter(({ depth }) => depth === 1).length === 1 ? 1 : 0;
  const top = sections.reduce((least, { depth }) => (depth > belowTitle ? Math.min(least, depth) : least), 7);
  return sections.map(({ depth, heading, firstParagraph }) => {
    const paragraph = depth <= top ? clip(withoutSourceLine(firstParagraph).trim(), MAX_PARAGRAPH) : "";
    return `${"#".repeat(depth)} ${heading}\n${paragraph}`.trim();
  });
}

/**
 * Makes one call with the request and the outline of the visible document. It never throws: a failed call gives the
 * answer "unsure", marked as `failed`.
 */
export async function checkScope(
  model: Model,
  { documents }: WholeDesign,
  { source, description, baseText }: Pick<DocumentRequest, "source" | "description" | "baseText">,
): Promise<Scope> {
  const unsure = (reason: string): Scope => ({ answer: "unsure", reason: capped(reason, CAPS.why), unrequested: [] });
  // The description is the author's own, so it cannot stand in for a request that is known to be somewhere else.
  if (source?.kind === "url" && source.text === undefined)
    return unsure("The primary source is an address that was not read. Name it again, followed by its text.");
  const request = visibleText(source?.text ?? withoutSourceLine(description));
  if (!request.trim()) return unsure("There is no request to compare with: no primary source text and no description.");
  const accepted = new Set(baseText === undefined ? [] : wholeDesign("", baseText).documents.flatMap(outlineEntries));
  const outline = documents
    .flatMap(outlineEntries)
    .map((entry) => (accepted.has(entry) ? `${entry} (accepted earlier)` : entry));
  try {
    const reply = await model.ask({
      role: "scope",
      system: INSTRUCTIONS,
      shared: [],
      own: blockOf(data("request", request), data("outline", outline.join("\n\n")) ?? "The design has no headings."),
      schema: scopeSchema,
      effort: "low",
    });
    const unrequested = cappedList(reply.unrequested);
    // A "yes" that also lists unrequested work contradicts itself.
    const answer = reply.answer === "yes" && unrequested.length > 0 ? "unsure" : reply.answer;
    return { answer, reason: capped(reply.reason, CAPS.question), unrequested };
  } catch (error) {
    const reason = sentencesOf(problemOf(error, "The call failed."));
    return { ...unsure(`The scope check did not finish. ${reason}`), failed: true };
  }
}
