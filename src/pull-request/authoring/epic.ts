import type { Document } from "../../design/document.js";
import { wholeDesign } from "../../design/feature/whole.js";
import { MAX_PHASES, type Phase } from "../../design/outline.js";
import { type Work, workOf } from "../../design/tasks.js";
import { fold } from "../../gate/fold.js";
import { type DocumentSubject, documentsOf } from "../../gate/gate.js";
import type { NewRecord } from "../../gate/records.js";
import { passes } from "../../gate/state.js";
import { GitHubError, isTransient } from "../../github/errors.js";
import type { Issue, Pull } from "../../github/github.js";
import { epicBody, issueTitle, type Origin, phaseBody } from "../../report/pull-request/epic.js";
import { problemText } from "../../report/pull-request/problem.js";
import { fileUrl } from "../../report/pull-request/view.js";
import { counted } from "../../text/counted.js";
import { code, link } from "../../text/escape.js";
import { hashOf } from "../../text/hash.js";
import { codebaseOf } from "../codebase.js";
import type { PullContext } from "../context.js";
import type { PullDocument } from "../documents/read.js";
import { type Facts, readFacts } from "../facts.js";
import { record } from "../record.js";
import { viewOf } from "../view.js";
import { EPIC_CREATED } from "./merged.js";

// When a design that passed the gate is merged, this file creates an issue for it (the epic) and a sub-issue for each
// of its phases, or for each task of its plan.

/** Tells whether a phase of a plan has tasks, and all of them are ticked. */
function isDone({ lines }: Document, { line, endLine }: Phase): boolean {
  const boxes = lines.slice(line - 1, endLine).flatMap((text) => /^\s*[-*+] +\[(.)\]/.exec(text)?.[1] ?? []);
  return boxes.length > 0 && boxes.every((mark) => /x/i.test(mark));
}

/**
 * Lists the phases that need issues: all those of a new design, or those that an edit adds to an existing one, less the
 * tasks that are done. It returns undefined for an edit that adds none, which gets no epic.
 */
async function newWork(context: PullContext, facts: Facts, design: PullDocument): Promise<Work | undefined> {
  const codebase = await codebaseOf(context, facts);
  const { document, phases } = await workOf(design.path, design.text, codebase);
  const open = phases.filter((phase) => document.path === design.path || !isDone(document, phase));
  if (design.file && design.basePath === undefined) return { document, phases: open };
  const known = await workOf(design.path, design.baseText || design.text, { ...codebase, head: codebase.base });
  const added = open.filter(({ title }) => !known.phases.some((phase) => phase.title === title));
  return added.length > 0 ? { document, phases: added } : undefined;
}

/** Creates the epic and its sub-issues. Each has a marker, so a run after a failed one creates only what is missing. */
async function createIssues(
  context: PullContext,
  facts: Facts,
  subject: DocumentSubject,
  document: PullDocument,
  { document: { path, lines }, phases }: Work,
): Promise<Issue> {
  const { github } = context.host;
  const { pull, ledger } = facts;
  const [since = pull.updatedAt] = [...ledger.postedAt.values()].sort();
  const made = await github.listOwnIssues(since);
  const ensure = async (part: number, title: string, body: string): Promise<Issue> => {
    const marker = `<!-- design-gate:epic ${hashOf(pull.number, subject.id)} ${part} -->`;
    const issue = { title: issueTitle(title), body: `${marker}\n\n${body}`, labels: [] };
    return made.find((each) => each.body.includes(marker)) ?? github.createIssue(issue, marker);
  };
  const { title } = wholeDesign(document.path, document.text);
  const view = viewOf(context, facts, fold(facts));
  const origin = (at: string): Origin => ({ path: at, document: fileUrl(view, facts.head, at), pull: pull.url });
  const titles = phases.map((phase) => phase.title);
  const epic = await ensure(0, `Epic: ${title}`, epicBody(origin(document.path), subject, titles));
  for (const [at, { line, endLine, title: name }] of phases.slice(0, MAX_PHASES).entries()) {
    const isHeading = /^ {0,3}#/.test(lines[line - 1] ?? "");
    const text = lines.slice(isHeading ? line : line - 1, endLine).join("\n");
    await github.addSubIssue(
      epic.number,
      await ensure(at + 1, name, phaseBody(origin(document.path), origin(path), line, text)),
    );
  }
  return epic;
}

/** Restores the facts as they stood at the merge, so that a later change of source or reviewers voids no verdict. */
function atMerge(facts: Facts): Facts {
  const rounds = facts.ledger.records.filter((each) => each.type === "design-round");
  const documents = facts.documents.map((document) => {
    const round = rounds.findLast(({ subject, version }) => subject === document.id && version === document.version);
    return round
      ? { ...document, setup: round.setup, base: round.base ?? document.base, problem: undefined }
      : document;
  });
  return { ...facts, documents, run: { ...facts.run, hasModel: false } };
}

/** Turns each design that passed the gate of a merged pull request into an epic, once. */
export async function createEpics(context: PullContext, pull: Pull): Promise<void> {
  const facts = atMerge(await readFacts(context, pull));
  if (facts.ledger.damage) return;
  for (const subject of documentsOf(fold(facts)).filter(({ state }) => passes(state))) {
    const entry: NewRecord = { type: "epic", key: `epic:${hashOf(subject.id)}`, head: facts.head, subject: subject.id };
    const document = facts.documents.find(({ id }) => id === subject.id);
    const work = document && !facts.ledger.postedAt.has(entry.key) && (await newWork(context, facts, document));
    if (!document || !work) continue;
    const { phases } = work;
    try {
      const epic = await createIssues(context, facts, subject, document, work);
      const cut =
        phases.length > MAX_PHASES ? ` Only the first ${MAX_PHASES} of ${phases.length} phases have one.` : "";
      const parts = counted(Math.min(phases.length, MAX_PHASES), "sub-issue");
      const body = `${EPIC_CREATED} ${code(subject.name)}: ${link(`issue ${epic.number}`, epic.url)}, with ${parts}.${cut}`;
      await record(context, facts, [{ ...entry, issue: epic.number }], { body });
    } catch (error) {
      if (!(error instanceof GitHubError) || isTransient(error)) throw error;
      const problem = {
        problem: `The epic for ${subject.name} is not complete.`,
        cause: `${error.details.problem} ${error.details.cause}`,
        fix: "Turn on issues and grant `issues: write`. Any comment here then tries again.",
      };
      await record(context, facts, [{ ...entry, key: `${entry.key}:refused` }], { body: problemText(problem) });
    }
  }
}
