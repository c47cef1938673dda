import { posix } from "node:path";
import { readDecisions } from "../../../decisions/read.js";
import { filesOf } from "../../../design/feature/files.js";
import type { StandardsCache } from "../../../design/request.js";
import { reviewDocument } from "../../../design/review.js";
import { blockersOf } from "../../../findings/blockers.js";
import type { DesignReview } from "../../../findings/design-review.js";
import { documentVerdict } from "../../../gate/documents/verdict.js";
import type { Model } from "../../../model/model.js";
import type { Persona } from "../../../personas/persona.js";
import { problemOf, UsageError } from "../../../problem.js";
import { documentTags } from "../../../report/subject.js";
import type { ReportedDocument } from "../../../report/terminal-document.js";
import { localCodebase } from "../codebase.js";
import type { TaskStatus } from "../progress.js";
import type { SourceFinder } from "../source.js";
import { baseTextOf, housekeepingOf } from "./base-text.js";
import { type DocumentFile, textOf } from "./document-files.js";

export interface ReviewSetup {
  reviewers: Persona[];
  model?: Model;
  findSource: SourceFinder;
  standardsCache: StandardsCache;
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

async function review(file: DocumentFile, setup: ReviewSetup): Promise<DesignReview> {
  const { path, head, project, config, branch } = file;
  const text = await textOf(file);
  return reviewDocument({
    ...setup,
    path,
    text,
    baseText: await baseTextOf(file, text),
    description: branch?.description ?? "",
    config,
    codebase: await localCodebase(head, branch),
    trusted: project,
    source:
      setup.model &&
      (await setup.findSource({ ...file, path: filesOf(path, text)[0].path }, text, branch?.description ?? "")),
    decisions: setup.model && (await readDecisions(project)),
  });
}

/**
 * Reviews one document. If it cannot be reviewed it is reported as `incomplete`, so that the others go on. Only a
 * `UsageError` ends the run.
 */
export async function reviewFile(file: DocumentFile, setup: ReviewSetup): Promise<ReportedDocument> {
  const subject = { kind: "design" as const, name: file.name };
  try {
    const housekeeping = await housekeepingOf(file);
    const outcome = withDisplayName(housekeeping ?? (await review(file, setup)), file);
    if (housekeeping) {
      const state = blockersOf(outcome.findings).length > 0 ? "needs_revision" : "approved";
      return { ...subject, state, waits: [], tags: documentTags(outcome), review: outcome };
    }
    const tags = documentTags(outcome);
    return { ...subject, ...documentVerdict(outcome, file.config.mode), tags, review: outcome };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const problem = problemOf(error, `${file.name} could not be reviewed.`);
    return { ...subject, state: "incomplete", waits: [], tags: [], problem };
  }
}
