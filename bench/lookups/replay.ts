// Plays conversations of given sizes through the real tools. `sizes.json` has, for each real case of about 10 KB, how many
// calls each step made in each turn, how many bytes they returned, and how long its answer was. The words are filler.
import { toolCalls } from "../../test/support/messages/server.js";
import { raised, recordsIn, reviewerOf, reviewerReply, scriptedReviewers } from "../../test/support/reviewers.js";
import { verifierOf } from "../../test/support/verifiers.js";

export interface StepSizes {
  turns: [calls: number, bytes: number][];
  /** The problems, findings, faults or promises in the answer. */
  items: number;
  answer: number;
}

export const FILES = 400;
const LINES = 400;
/** What a result spends on its fence and its last line, and what a numbered line of `sourceOf` takes. */
const [RESULT_BYTES, LINE_BYTES] = [170, 56];

export const pathOf = (file: number) => `src/part-${file % 20}/service-module-${file}.ts`;
const lineOf = (file: number, line: number) =>
  `  const value${line} = await store${file}.load(key, options);`.padEnd(50);
export const sourceOf = (file: number, lines = LINES) =>
  Array.from({ length: lines }, (_, at) => `${lineOf(file, at + 1)}\n`).join("");
export const filler = (bytes: number) => "word ".repeat(Math.max(0, Math.round(bytes / 5)));
const sentenceOf = (part: number) => `The worker reads page ${part} of the invoices and stores its place.`;
const cited = (file: number, side = "base") => ({ path: pathOf(file), line: 50, quote: lineOf(file, 50).trim(), side });

export function designOf(bytes: number) {
  let text = "# Invoice export\n\n## Problem\n\nAccountants copy invoices by hand.\n";
  for (let part = 1; text.length < bytes; part++)
    text += `\n## Part ${part}\n\n${sentenceOf(part)} It goes on from there after a restart, and writes a row for each.\n`;
  return text;
}

/** Makes `count` items whose JSON comes to `bytes` in all. */
function sized(count: number, bytes: number, item: (at: number, padding: string) => object) {
  const room = bytes / Math.max(count, 1) - JSON.stringify(item(0, "")).length;
  return Array.from({ length: count }, (_, at) => item(at, filler(room)));
}

function answerOf(step: string, { items, answer }: StepSizes, request) {
  const three = (at: number) => [cited(at), cited(at + 30), cited(at + 60)];
  if (step === "investigation") {
    const problem = (at, found) => ({
      subject: `Claim ${at}`,
      found,
      status: "problem",
      owner: "cto",
      code: three(at),
    });
    return { observations: sized(items, answer, problem), standards: [] };
  }
  if (step === "chair") {
    const ids = recordsIn(request, "new findings").map(({ id }) => id);
    return {
      faults: sized(ids.length, answer, (at, reason) => ({ findings: [ids[at]], reason, severity: "high", proof: [] })),
    };
  }
  if (step === "list") {
    const promise = (at, text) => ({ quote: sentenceOf(at + 1), line: 1, text, kind: "behaviour", onScreen: false });
    return { promises: sized(items, answer, promise) };
  }
  if (step === "first" || step === "second") {
    // For the first look, `items` is the number of promises that it doubts.
    const asked = recordsIn(request, "promises");
    const result = (at, reason) => {
      const status = at < items ? "missing" : "met";
      return { id: asked[at].id, reason, status, code: [cited(at, "head")], lookedIn: "", deferral: "", screen: "" };
    };
    return { promises: sized(asked.length, answer, result), unmentioned: [] };
  }
  const finding = (at, text) =>
    raised({
      quote: sentenceOf(at + 1),
      code: three(at),
      why: text.slice(0, text.length / 2),
      fix: text.slice(text.length / 2),
    });
  return reviewerReply({ findings: sized(items, answer, finding) });
}

export function stepOf(request): string | undefined {
  if (request.fields.includes("observations")) return "investigation";
  return request.fields.join() === "faults" ? "chair" : (reviewerOf(request) ?? verifierOf(request));
}

/** A `reply` for the loopback model. No two calls read the same file, as none would be worth making otherwise. */
export function replaying(steps: Record<string, StepSizes>) {
  let file = 0;
  return (request) => {
    const step = stepOf(request);
    if (!step) return scriptedReviewers()(request);
    const turn = steps[step].turns[request.turn - 1];
    // A model that is told that its look-ups are used up must answer.
    if (!turn || request.own.includes("used up")) return answerOf(step, steps[step], request);
    const [calls, bytes] = turn;
    const to = Math.max(1, Math.round((bytes / calls - RESULT_BYTES) / LINE_BYTES));
    return toolCalls(
      ...Array.from({ length: calls }, (): [string, object] => ["read", { path: pathOf(file++ % FILES), from: 1, to }]),
    );
  };
}
