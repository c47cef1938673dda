import { type DraftedDesign, type DraftRequest, draftDesign } from "../../authoring/draft/draft.js";
import { freePath } from "../../authoring/draft/path.js";
import { featureLayoutOf } from "../../design/feature/files.js";
import { sourceProblem } from "../../design/source.js";
import { isDesignPath, MAX_DOCUMENT_BYTES } from "../../design/subjects.js";
import { blockersOf } from "../../findings/blockers.js";
import { documentsOf } from "../../gate/gate.js";
import { ofType } from "../../gate/records.js";
import { ProblemError } from "../../problem.js";
import { draftReply } from "../../report/pull-request/written.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { encodeText, PLAIN_FORM, textFormOf } from "../../text/decode.js";
import { codebaseOf } from "../codebase.js";
import type { PullDocument } from "../documents/read.js";
import { readSource, SOURCE_COMMAND } from "../documents/source.js";
import { readIntent } from "../intent.js";
import { BRANCH_MOVED, deliver, reviewOfCommit } from "./deliver.js";
import { modelOf, type RequestStep, type Task } from "./request.js";

// These steps have a model write a whole design. They refuse while the primary source is missing or a required question
// is open, because the model would have to make up what people want.

function checkQuestions({ gate }: Task): void {
  const open = documentsOf(gate).flatMap(({ review }) => review?.questions.filter(({ required }) => required) ?? []);
  if (open.length === 0) return;
  throw new ProblemError({
    problem: `Nothing was drafted: ${counted(open.length, "required question is", "required questions are")} open.`,
    cause: open.map(({ id, text }) => `${id}: ${clip(text, 200)}`).join(" "),
    fix: "Comment `/answer ID text` for each, then ask again.",
  });
}

async function writeDraft(
  task: Task,
  document?: PullDocument,
  earlier?: DraftRequest["earlier"],
): Promise<DraftedDesign> {
  const { context, facts, request } = task;
  const model = modelOf(task);
  if (request.head !== facts.head) throw new ProblemError(BRANCH_MOVED);
  const { named, source, problem } = await readSource(context, facts, document);
  const missing = problem ?? sourceProblem(source, SOURCE_COMMAND);
  if (missing || !source || named === undefined) throw new ProblemError(missing ?? BRANCH_MOVED);
  checkQuestions(task);
  return draftDesign({
    ...(await readIntent(context, facts, source)),
    source,
    named,
    earlier,
    config: facts.config,
    codebase: await codebaseOf(context, facts),
    trusted: facts.trusted,
    model,
    onProgress: (step, status) => context.host.log(`${step} ${status}`),
  });
}

/** Runs `/draft`, which adds a new file at a path that neither the branch nor its base has. */
export const draftOnRequest: RequestStep = async (task) => {
  const { context, facts, request } = task;
  const drafted = await writeDraft(task);
  const path = await freePath(
    [context.files(facts.head), context.files(facts.pull.base.ref)],
    new Date(),
    drafted.slug,
  );
  const content = encodeText(drafted.text, PLAIN_FORM);
  const change = { path, after: drafted.text, content };
  const { commit, reply } = await deliver(context, facts.pull, facts.head, `Draft the ${drafted.slug} design`, [
    change,
  ]);
  const outsideGlobs = isDesignPath(facts.config)(path) ? undefined : path;
  return {
    reply: draftReply(reply, drafted),
    records: commit ? [reviewOfCommit(facts, request, [path], outsideGlobs)] : [],
    standards: drafted.standards,
  };
};

/** Runs `/iterate --redesign`, which writes the same file again from its blockers and people's guidance. */
export const redesignOnRequest: RequestStep = async (task) => {
  const { context, facts, gate, request } = task;
  const [guided] = ofType(facts.ledger.records, "iterate").find(({ key }) => key === request.key)?.guided ?? [];
  const document = facts.documents.find(({ id }) => id === guided?.subject);
  if (document && featureLayoutOf(document.text)) {
    throw new ProblemError({
      problem: `${document.path} was not drafted anew.`,
      cause: "It is a feature's folder, and a draft is one document.",
      fix: "Comment `/fix` to have its files revised, or write them again with your spec tool.",
    });
  }
  const saved = document && (await context.files(facts.head).read(document.path, MAX_DOCUMENT_BYTES));
  if (!document || !saved) throw new ProblemError(BRANCH_MOVED);
  const { id, path, text } = document;
  const open = blockersOf(documentsOf(gate).find((subject) => subject.id === id)?.findings ?? []);
  // A blocker whose source is an @login is a person's guidance. The others came from the review.
  const findings = open.filter(({ source }) => !source.startsWith("@")).map(({ title, why }) => `${title}: ${why}`);
  const guidance = open.filter(({ source }) => source.startsWith("@")).map(({ why }) => why);
  const drafted = await writeDraft(task, document, { path, text, findings, guidance: guidance.join("\n\n") });
  const content = encodeText(drafted.text, textFormOf(saved, path));
  const change = { path, before: text, after: drafted.text, content };
  const { commit, reply } = await deliver(context, facts.pull, facts.head, "Draft the design anew", [change]);
  return {
    reply: draftReply(reply, drafted),
    records: commit ? [reviewOfCommit(facts, request, [id])] : [],
    standards: drafted.standards,
  };
};
