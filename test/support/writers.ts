import { fault, type MessagesRequest } from "./messages/server.js";
import { dataIn, documentIn, recordsIn } from "./reviewers.js";

export interface WriterScript {
  /** New text for each quote. A finding whose quote has none becomes a question. */
  fixes?: Record<string, string>;
  /** Fields to put over every edit. */
  edit?: object;
  /** The first draft, then the revision. */
  drafts?: string[];
  objection?: string;
  /** The passage that the writer gives as its answer to the objection. By default the draft's title. */
  answer?: string;
  files?: string[];
  /** The score on all three counts. By default 4. */
  score?(draft: string): number;
}

/** Which writer a call is for, if any. */
export function writerOf({ fields }: MessagesRequest) {
  const roles = { edits: "fix", objections: "advocate", markdown: "draft", completeness: "score" };
  return Object.entries(roles).find(([field]) => fields.includes(field))?.[1];
}

function revision(request: MessagesRequest, { fixes = {}, edit }: WriterScript) {
  const path = /label="document: ([^"]+)"/.exec(request.text)[1];
  const findings = recordsIn(request, "findings to fix");
  const canFix = ({ evidence }) => evidence in fixes && documentIn(request).includes(evidence);
  const fixable = findings.filter(canFix);
  return {
    edits: fixable.map(({ evidence }) => ({ path, line: 0, old: evidence, new: fixes[evidence], ...edit })),
    addressed: fixable.map(({ id }) => ({ id, how: "Reworded as scripted." })),
    questions: findings.filter((each) => !canFix(each)).map(({ id }) => ({ id, text: "Which way should this go?" })),
  };
}

/** Plays the fixer and the drafting steps. Pass it to `scriptedReviewers` as `otherwise`. */
export function scriptedWriters(script: WriterScript = {}) {
  const { drafts = [], objection = "A copy button would do.", files = [], score = () => 4 } = script;
  return (request: MessagesRequest): unknown => {
    const writer = writerOf(request);
    if (writer === "fix") return revision(request, script);
    if (writer === "advocate") return { objections: [objection], files };
    if (writer === "score") {
      const value = score(dataIn(request, "draft"));
      return { findings: [], completeness: value, clarity: value, accuracy: value };
    }
    const markdown = dataIn(request, "your draft") ? drafts.at(-1) : drafts[0];
    if (writer !== "draft" || markdown === undefined) return fault("refusal");
    const quote = script.answer ?? markdown.split("\n")[0];
    return { slug: "Export invoices", markdown, answers: [{ objection: 1, quote }] };
  };
}
