// The parts of the summary that ask a person to decide, when a design awaits approval or has escalated.
import { blockersOf, isUnverifiedBlocker } from "../../findings/blockers.js";
import { hasFailedReviewer, type Wait } from "../../gate/documents/verdict.js";
import { type DocumentSubject, documentsOf } from "../../gate/gate.js";
import { counted } from "../../text/counted.js";
import { code, codeBlock } from "../../text/escape.js";
import { folded, paragraphs } from "../layout.js";
import { typed } from "../typed.js";
import { nextAction } from "./next-action.js";
import { optionsFor } from "./options.js";
import type { PullView } from "./view.js";

/** Each reason completes the sentence "Nothing blocks, but …". */
const WAITS: Record<Exclude<Wait, "sign-off">, string> = {
  "no-model": "no reviewer has read it",
  unverified: "a serious finding could not be verified",
  overruled: "a blocker was set aside, which a person must confirm",
  question: "a required question is open",
  scope: "its scope is not confirmed",
};

/**
 * Mermaid can load pictures and carry links, which untrusted text may not do here. A diagram that matches is not shown.
 */
const EXTERNAL_CONTENT = /<(?:img|a)\b|\bimg\s*:|url\s*\(|^\s*(?:click|links?)\s|%%\s*\{/im;

function question({ gate }: PullView, documents: readonly DocumentSubject[]): string {
  if (gate.state === "escalated") {
    const rounds = Math.max(...documents.map(({ roundLimit }) => roundLimit));
    return `**What becomes of this design?** Blockers remain after ${counted(rounds, "round")}. Pushes are not reviewed until a person decides.`;
  }
  const reasons = [...new Set(documents.flatMap(({ waits }) => waits))].flatMap((wait) =>
    wait === "sign-off" ? [] : WAITS[wait],
  );
  const standing = reasons.length > 0 ? `Nothing blocks, but ${reasons.join(", and ")}.` : "The reviewers approve.";
  return `**May this design be built?** ${standing}`;
}

function diagram({ review }: DocumentSubject): string | undefined {
  const text = review?.outline?.diagram;
  return text && !EXTERNAL_CONTENT.test(text) ? codeBlock(text, "mermaid") : undefined;
}

/** The readiness list. It uses symbols instead of check boxes, which anyone with write permission could tick. */
function readiness({ facts }: PullView, documents: readonly DocumentSubject[]): string {
  const sources = facts.documents.filter(({ id }) => documents.some((subject) => subject.id === id));
  const all = (test: (subject: DocumentSubject) => boolean | undefined): boolean => documents.every(test);
  const names = [...new Set(sources.flatMap(({ sourceName }) => sourceName || []))].map(code).join(", ");
  const items: [string, boolean][] = [
    [`source named${names && ` (${names})`}`, sources.every(({ hasSource }) => hasSource)],
    ["document saved", sources.every(({ problem }) => !problem)],
    ["reviewed", all(({ round }) => round && round.review.reviewers.length > 0 && !hasFailedReviewer(round.review))],
    [
      "blockers closed",
      all(({ findings }) => blockersOf(findings).length === 0 && !findings.some(isUnverifiedBlocker)),
    ],
    ["questions answered", all(({ review }) => !review?.questions.some(({ required }) => required))],
    ["scope confirmed", all(({ review }) => review?.scope?.answer === "yes")],
    ["signed off", all(({ approval }) => approval !== undefined)],
  ];
  return `**Readiness:** ${items.map(([name, isDone]) => `${isDone ? "✅" : "⬜"} ${name}`).join(" · ")}`;
}

/** The top and the end of a summary on which a person must decide, or undefined when there is nothing to decide. */
export function decisionOf(view: PullView, limit: number): { top: string; choices: string } | undefined {
  const { state } = view.gate;
  const documents = documentsOf(view.gate).filter((subject) => subject.state === state);
  if ((state !== "awaiting_approval" && state !== "escalated") || documents.length === 0) return undefined;
  const options = optionsFor(view, documents);
  const commands = options.map(({ name, command }) => `- **${name}**: ${typed(view.facts.config, command)}`);
  return {
    top: paragraphs(question(view, documents), nextAction(view)),
    choices: paragraphs(
      "#### Your choices",
      ...documents.slice(0, Math.min(limit, 3)).map(diagram),
      ...options.map(({ name, consequence }, at) =>
        folded(at === 0 ? `${name} (recommended)` : name, consequence, at === 0),
      ),
      readiness(view, documents),
      "To decide, comment:",
      commands.join("\n"),
    ),
  };
}
