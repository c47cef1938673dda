import { parseDocument } from "../../design/document.js";
import { MAX_PHASES, type Phase, phasesOf } from "../../design/outline.js";
import { visibleText } from "../../design/visible.js";
import { fold } from "../../gate/fold.js";
import { type DocumentSubject, documentsOf } from "../../gate/gate.js";
import type { NewRecord } from "../../gate/records.js";
import { passes } from "../../gate/state.js";
import { GitHubError, isTransient } from "../../github/errors.js";
import type { Issue, Pull } from "../../github/github.js";
import { epicBody, issueTitle, phaseBody } from "../../report/pull-request/epic.js";
import { problemText } from "../../report/pull-request/problem.js";
import { fileUrl } from "../../report/pull-request/view.js";
import { counted } from "../../text/counted.js";
import { code, link } from "../../text/escape.js";
import { hashOf } from "../../text/hash.js";
import type { PullContext } from "../context.js";
import type { PullDocument } from "../documents/read.js";
import { type Facts, readFacts } from "../facts.js";
import { record } from "../record.js";
import { viewOf } from "../view.js";
import { EPIC_CREATED } from "./merged.js";

// When a design that passed the gate is merged, this file creates an issue for it (the epic) and a sub-issue for each
// of its phases.

/**
 * Lists the phases that need issues: all those of a new design, or those that an edit adds to an existing one. It
 * returns undefined for an edit that adds none, which gets no epic.
 */
function newPhases(document: PullDocument): Phase[] | undefined {
  const read = (text: string): Phase[] => phasesOf(parseDocument(document.path, visibleText(text)));
  if (document.file && document.basePath === undefined) return read(document.text);
  const known = read(document.baseText || document.text);
  const added = read(document.text).filter(({ title }) => !known.some((phase) => phase.title === title));
  return added.length > 0 ? added : undefined;
}

/** Creates the epic and its sub-issues. Each has a marker, so a run after a failed one creates only what is missing. */
async function createIssues(
  context: PullContext,
  facts: Facts,
  subject: DocumentSubject,
  document: PullDocument,
  phases: readonly Phase[],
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
  const { title, lines } = parseDocument(document.path, visibleText(document.text));
  const address = fileUrl(viewOf(context, facts, fold(facts)), facts.head, document.path);
  const origin = { path: document.path, document: address, pull: pull.url };
  const titles = phases.map((phase) => phase.title);
  const epic = await ensure(0, `Epic: ${title}`, epicBody(origin, subject, titles));
  for (const [at, { line, endLine, title: name }] of phases.slice(0, MAX_PHASES).entries()) {
    const isHeading = /^ {0,3}#/.test(lines[line - 1] ?? "");
    const text = lines.slice(isHeading ? line : line - 1, endLine).join("\n");
    await github.addSubIssue(epic.number, await ensure(at + 1, name, phaseBody(origin, line, text)));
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
    const phases = document && !facts.ledger.postedAt.has(entry.key) && newPhases(document);
    if (!document || !phases) continue;
    try {
      const epic = await createIssues(context, facts, subject, document, phases);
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
