import { runChecks } from "../../design/checks/run.js";
import { parseDocument } from "../../design/document.js";
import { blockOf, data, records } from "../../design/material.js";
import { CAPS, capped } from "../../design/round/reply.js";
import { sourceLineOf } from "../../design/source-line.js";
import { isTooLarge } from "../../design/subjects.js";
import { numbered, visibleFile } from "../../design/visible.js";
import { type Finding, lineLocations } from "../../findings/finding.js";
import { ProblemError } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { type WritingRequest, writingMaterial } from "../writing.js";
import { applyEdits } from "./edits.js";
import { FIX_INSTRUCTIONS, type Revision, revisionSchema } from "./prompt.js";
import { type SavedDesign, type SavedFile, textOf } from "./saved.js";

// Revises a design to resolve its findings. The model only proposes edits. Code applies them, and rejects a
// revision that touches any other file, changes the primary source, hides text or adds a blocker.

export interface FixRequest extends WritingRequest {
  /** The document, or a feature's folder. */
  path: string;
  saved: SavedDesign;
  findings: Finding[];
}

export interface FileRevision {
  path: string;
  before: string;
  after: string;
  content: Uint8Array;
}

export interface Fix {
  /** The files that were revised. There are none if nothing could be changed without a person. */
  changes: FileRevision[];
  /** The findings that the model claims to have resolved. The next round of review decides whether it has. */
  addressed: { id: string; how: string }[];
  /** The questions that only a person can answer. Each `id` names the finding that waits for the answer. */
  questions: { id: string; text: string }[];
}

const ATTEMPTS = 2;

const ONE_FEATURE =
  "These documents are the files of one design, and you may edit any of them. Keep them in agreement, and leave the " +
  "ticks of tasks as they are.";

function describe({ saved }: FixRequest, finding: Finding): object {
  const { id, severity, title, why, fix, evidence, standard } = finding;
  const lines = lineLocations(finding).map(({ path, line }) => (saved.layout ? `${path}:${line}` : line));
  return { id, severity, title, why, fix, evidence, standard, lines };
}

function fileFaults({ path, before, after }: FileRevision): (string | false)[] {
  const [old, revised] = [parseDocument(path, before), parseDocument(path, after)];
  const masks = (text: string): number => text.split("[masked ").length;
  return [
    sourceLineOf(before)?.value !== sourceLineOf(after)?.value && "The edits change the primary source.",
    revised.hidden.some(({ text }) => !old.hidden.some((known) => known.text === text)) && "The edits add hidden text.",
    masks(after) > masks(before) && "The edits copy a masked secret's label into the document.",
  ];
}

/** Lists the reasons to reject a revision even though its edits apply cleanly. */
async function revisionFaults({ path, saved, codebase }: FixRequest, changes: FileRevision[]): Promise<string[]> {
  const text = textOf(saved, changes);
  const findings = await runChecks({ path, text }, { head: codebase.head.repository, baseText: textOf(saved) });
  return [
    ...changes.flatMap(fileFaults),
    isTooLarge(text) && "The edits make the document too large.",
    ...findings.map(({ title, blocking }) => blocking && `The edits add a blocker: ${title}`),
  ].filter((fault) => fault !== false);
}

/** The edits of all files stand or fall together. */
async function applyAndVerify(
  request: FixRequest,
  { edits }: Revision,
): Promise<{ changes: FileRevision[]; faults: string[] }> {
  const { files } = request.saved;
  const fileOf = ({ path }: { path: string }): SavedFile | undefined =>
    files.find((file) => file.path.normalize() === path.replace(/^\.?\//, "").normalize());
  const faults = edits.flatMap((edit) => (fileOf(edit) ? [] : `An edit names another file, ${clip(edit.path, 100)}.`));
  if (faults.length > 0) return { changes: [], faults };
  const changes = files.flatMap((file) => {
    const { path, name, text, content } = file;
    const applied = applyEdits(
      content,
      path,
      edits.filter((edit) => fileOf(edit) === file),
    );
    if ("text" in applied)
      return applied.text === text ? [] : [{ path, before: text, after: applied.text, content: applied.content }];
    faults.push(...applied.faults.map((fault) => (name ? `Among the edits of ${path}: ${fault}` : fault)));
    return [];
  });
  return { changes, faults: faults.length > 0 ? faults : await revisionFaults(request, changes) };
}

function outcomeOf({ findings }: FixRequest, revision: Revision, changes: FileRevision[]): Fix {
  // This keeps one item for each finding that was sent, and drops any id that the model made up.
  const onePer = <Item extends { id: string }>(items: Item[]): Item[] =>
    findings.flatMap(({ id }) => items.find((item) => item.id.trim() === id) ?? []);
  return {
    changes,
    addressed: onePer(changes.length > 0 ? revision.addressed : []).map(({ id, how }) => ({
      id: id.trim(),
      how: capped(how, CAPS.item),
    })),
    questions: onePer(revision.questions).map(({ id, text }) => ({ id: id.trim(), text: capped(text, CAPS.question) })),
  };
}

/** Works out a revision and saves no file. Rejected edits go back to the model once, and a second rejection throws. */
export async function fixDocument(request: FixRequest): Promise<Fix> {
  const { path, saved, model, findings } = request;
  const visible = saved.files.map((file) => ({ path: file.path, text: visibleFile(file) }));
  const cited = { ...request, from: visible[0]?.path };
  const { blocks, lookups } = await writingMaterial(cited, path, visible.map(({ text }) => text).join("\n"));
  const task = [
    ...visible.map((file) => data(`document: ${file.path}`, numbered(file.text))),
    saved.layout && ONE_FEATURE,
    records(
      "findings to fix",
      findings.map((finding) => describe(request, finding)),
    ),
  ];
  let faults: string[] = [];
  let rejected: Revision["edits"] = [];
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const retry = faults.length > 0 && "Code rejected your last edits. Return all of the edits again, corrected.";
    const revision = await model.ask({
      role: "fix",
      ...lookups(FIX_INSTRUCTIONS),
      shared: blocks,
      own: blockOf(...task, retry, records("rejected edits", rejected), data("faults", faults.join("\n"))),
      schema: revisionSchema,
    });
    const applied = await applyAndVerify(request, revision);
    if (applied.faults.length === 0) return outcomeOf(request, revision, applied.changes);
    [faults, rejected] = [applied.faults, revision.edits];
  }
  throw new ProblemError({
    problem: `${path} was not changed.`,
    cause: capped(`The model's edits were rejected twice. ${faults.join(" ")}`, CAPS.why),
    fix: "Try again with fewer findings, or revise it by hand.",
  });
}
