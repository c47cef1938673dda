import { runChecks } from "../../design/checks/run.js";
import { parseDocument } from "../../design/document.js";
import { blockOf, data, records } from "../../design/material.js";
import { CAPS, capped } from "../../design/round/reply.js";
import { sourceLineOf } from "../../design/source-line.js";
import { isTooLarge } from "../../design/subjects.js";
import { numbered, visibleText } from "../../design/visible.js";
import { type Finding, lineLocations } from "../../findings/finding.js";
import { ProblemError } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { decodeText } from "../../text/decode.js";
import { type WritingRequest, writingMaterial } from "../writing.js";
import { type Applied, applyEdits } from "./edits.js";
import { FIX_INSTRUCTIONS, type Revision, revisionSchema } from "./prompt.js";

// Revises a design document to resolve its findings. The model only proposes edits. Code applies them, and rejects a
// revision that touches another file, changes the primary source, hides text or adds a blocker.

export interface FixRequest extends WritingRequest {
  path: string;
  /** The file's bytes as they are saved, so that the revision can keep their encoding and line ends. */
  content: Uint8Array;
  findings: Finding[];
}

export interface Fix {
  /** The revision. There is none if nothing could be changed without a person. */
  change?: { before: string; after: string; content: Uint8Array };
  /** The findings that the model claims to have resolved. The next round of review decides whether it has. */
  addressed: { id: string; how: string }[];
  /** The questions that only a person can answer. Each `id` names the finding that waits for the answer. */
  questions: { id: string; text: string }[];
}

const ATTEMPTS = 2;

function describe(finding: Finding): object {
  const { id, severity, title, why, fix, evidence, standard } = finding;
  return { id, severity, title, why, fix, evidence, standard, lines: lineLocations(finding).map(({ line }) => line) };
}

/** Lists the reasons to reject a revision even though its edits apply cleanly. */
async function revisionFaults({ path, codebase }: FixRequest, before: string, after: string): Promise<string[]> {
  const [old, revised] = [parseDocument(path, before), parseDocument(path, after)];
  const masks = (text: string): number => text.split("[masked ").length;
  const blockers = (await runChecks(revised, { head: codebase.head.repository, baseText: before })).filter(
    ({ blocking }) => blocking,
  );
  return [
    sourceLineOf(before)?.value !== sourceLineOf(after)?.value && "The edits change the primary source.",
    revised.hidden.some(({ text }) => !old.hidden.some((known) => known.text === text)) && "The edits add hidden text.",
    masks(after) > masks(before) && "The edits copy a masked secret's label into the document.",
    isTooLarge(after) && "The edits make the document too large.",
    ...blockers.map(({ title }) => `The edits add a blocker: ${title}`),
  ].filter((fault) => fault !== false);
}

async function applyAndVerify(request: FixRequest, before: string, { edits }: Revision): Promise<Applied> {
  const otherFileEdits = edits.filter(
    ({ path }) => path.replace(/^\.?\//, "").normalize() !== request.path.normalize(),
  );
  if (otherFileEdits.length > 0)
    return { faults: otherFileEdits.map(({ path }) => `An edit names another file, ${clip(path, 100)}.`) };
  const applied = applyEdits(request.content, request.path, edits);
  const faults = "faults" in applied ? applied.faults : await revisionFaults(request, before, applied.text);
  return faults.length > 0 ? { faults } : applied;
}

function outcomeOf({ findings }: FixRequest, revision: Revision, change: Fix["change"]): Fix {
  // This keeps one item for each finding that was sent, and drops any id that the model made up.
  const onePer = <Item extends { id: string }>(items: Item[]): Item[] =>
    findings.flatMap(({ id }) => items.find((item) => item.id.trim() === id) ?? []);
  return {
    change,
    addressed: onePer(change ? revision.addressed : []).map(({ id, how }) => ({
      id: id.trim(),
      how: capped(how, CAPS.item),
    })),
    questions: onePer(revision.questions).map(({ id, text }) => ({ id: id.trim(), text: capped(text, CAPS.question) })),
  };
}

/** Works out a revision and saves no file. Rejected edits go back to the model once, and a second rejection throws. */
export async function fixDocument(request: FixRequest): Promise<Fix> {
  const { path, model, findings } = request;
  const before = decodeText(request.content, path);
  const visible = visibleText(before);
  const { blocks, lookups } = await writingMaterial(request, path, visible);
  const task = [data(`document: ${path}`, numbered(visible)), records("findings to fix", findings.map(describe))];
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
    const applied = await applyAndVerify(request, before, revision);
    if ("text" in applied) {
      const change = applied.text === before ? undefined : { before, after: applied.text, content: applied.content };
      return outcomeOf(request, revision, change);
    }
    [faults, rejected] = [applied.faults, revision.edits];
  }
  throw new ProblemError({
    problem: `${path} was not changed.`,
    cause: capped(`The model's edits were rejected twice. ${faults.join(" ")}`, CAPS.why),
    fix: "Try again with fewer findings, or revise it by hand.",
  });
}
