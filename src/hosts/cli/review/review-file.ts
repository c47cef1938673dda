import { posix } from "node:path";
import { readDecisions } from "../../../decisions/read.js";
import { filesOf } from "../../../design/feature/files.js";
import { meaningOf } from "../../../design/meaning.js";
import type { PrimarySource, StandardsCache } from "../../../design/request.js";
import { withSourceText } from "../../../design/source.js";
import { blockersOf } from "../../../findings/blockers.js";
import type { DesignReview } from "../../../findings/design-review.js";
import { documentVerdict } from "../../../gate/documents/verdict.js";
import type { Model } from "../../../model/model.js";
import type { Persona } from "../../../personas/persona.js";
import { problemOf, UsageError } from "../../../problem.js";
import { documentTags } from "../../../report/subject.js";
import type { ReportedDocument } from "../../../report/terminal-document.js";
import type { Cli } from "../cli.js";
import { localCodebase } from "../codebase.js";
import type { TaskStatus } from "../progress.js";
import { readAnswers } from "../rounds/answers.js";
import { keepHousekeeping, type Outcome, type RoundOptions, reviewInRounds } from "../rounds/document.js";
import type { KeptDocument, KeptFinder } from "../rounds/subjects.js";
import type { SourceFinder } from "../source.js";
import { teamRulesOf } from "../team-rules.js";
import { baseOf, housekeepingOf } from "./base-text.js";
import { type DocumentFile, textOf } from "./document-files.js";

/** What the documents of one run share. */
export interface ReviewSetup extends Pick<RoundOptions, "mode"> {
  model?: Model;
  findSource: SourceFinder;
  findKept: KeptFinder;
  standardsCache: StandardsCache;
}

export interface FileSetup extends ReviewSetup {
  reviewers: Persona[];
  /** A hash of the reviewers and the strictness. */
  setup: string;
  onProgress(reviewer: string, status: TaskStatus): void;
}

/**
 * Points the findings at the name under which the file is reported. That differs from its path for a file of another
 * project.
 */
function withDisplayName(review: DesignReview, { path, name }: DocumentFile): DesignReview {
  const findings = review.findings.map((finding) => ({
    ...finding,
    locations: finding.locations.map((place) =>
      "path" in place ? { ...place, path: posix.join(name, posix.relative(path, place.path)) } : place,
    ),
  }));
  return { ...review, findings };
}

/**
 * A kept round stands only for its own source. A run with no key therefore reads the source too, if reviewers have seen
 * the document before. It needs the source for nothing else, so it goes on if that fails.
 */
async function sourceOf(
  cli: Cli,
  file: DocumentFile,
  text: string,
  kept: KeptDocument,
  { model, mode, findSource }: FileSetup,
): Promise<PrimarySource | undefined> {
  const find = (): ReturnType<SourceFinder> =>
    findSource({ ...file, path: filesOf(file.path, text)[0].path }, text, file.branch?.description ?? "");
  if (model) return find();
  const isNeeded = cli.flags.model && mode !== "peek" && kept.rounds.some(({ withModel }) => withModel);
  return isNeeded ? find().catch(() => undefined) : undefined;
}

async function review(
  cli: Cli,
  file: DocumentFile,
  text: string,
  kept: KeptDocument,
  setup: FileSetup,
): Promise<Outcome> {
  const { path, head, project, config, branch } = file;
  const source = await sourceOf(cli, file, text, kept, setup);
  const base = await baseOf(file, text);
  const request = {
    ...setup,
    path,
    text,
    baseText: base?.text,
    basePath: base?.path,
    description: branch?.description ?? "",
    config,
    codebase: await localCodebase(head, branch),
    trusted: project,
    teamRules: await teamRulesOf(project),
    source,
    decisions: setup.model && (await readDecisions(project)),
    answers: setup.model && (await readAnswers(kept, project)),
  };
  // Only the source's meaning counts, so that a formatter's pass over the source is free too.
  const meaning = source?.text && { ...source, text: meaningOf({ path: "source.md", text: source.text }) };
  return reviewInRounds(cli, request, {
    kept,
    setup: withSourceText(setup.setup, meaning || source),
    mode: setup.mode,
  });
}

/**
 * Reviews one document. If it cannot be reviewed it is reported as `incomplete`, so that the others go on. Only a
 * `UsageError` ends the run.
 */
export async function reviewFile(cli: Cli, file: DocumentFile, setup: FileSetup): Promise<ReportedDocument> {
  const subject = { kind: "design" as const, name: file.name };
  try {
    const text = await textOf(file);
    const kept = await setup.findKept(file, text);
    const housekeeping = await housekeepingOf(file);
    const { review: found, history } = housekeeping
      ? await keepHousekeeping(cli, kept, text, housekeeping, await teamRulesOf(file.project))
      : await review(cli, file, text, kept, setup);
    const outcome = withDisplayName(found, file);
    const reported = { ...subject, tags: documentTags(outcome), review: outcome, history };
    if (!housekeeping) return { ...reported, ...documentVerdict(outcome, file.config.mode) };
    return { ...reported, state: blockersOf(outcome.findings).length > 0 ? "needs_revision" : "approved", waits: [] };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const problem = problemOf(error, `${file.name} could not be reviewed.`);
    return { ...subject, state: "incomplete", waits: [], tags: [], problem };
  }
}
