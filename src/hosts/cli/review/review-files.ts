// Reviews the documents of one run, a few at once.
import { posix } from "node:path";
import pLimit from "p-limit";
import { loadReviewers } from "../../../design/reviewers.js";
import { inline } from "../../../report/terminal.js";
import type { ReportedDocument } from "../../../report/terminal-document.js";
import type { LocalRepository } from "../../../repository/local.js";
import type { Cli } from "../cli.js";
import { keptFinder } from "../rounds/subjects.js";
import { sourceFinder } from "../source.js";
import { standardsFolder } from "../standards-folder.js";
import type { DocumentFile } from "./document-files.js";
import { type FileSetup, type ReviewSetup, reviewFile } from "./review-file.js";

/** A document takes five model calls at once, and more documents than this would hit a new account's rate limit. */
const DOCUMENTS_AT_ONCE = 4;

/** `source` is the value of `--source`. */
export function reviewSetup(cli: Cli, home: LocalRepository, source?: string): ReviewSetup {
  return {
    findSource: sourceFinder(cli, home, source),
    findKept: keptFinder(cli),
    standardsCache: standardsFolder(cli.env),
  };
}

export async function reviewFiles(cli: Cli, files: DocumentFile[], shared: ReviewSetup): Promise<ReportedDocument[]> {
  const jobs: [DocumentFile, FileSetup][] = [];
  for (const file of files) {
    // The documents of one project share its reviewers, which are loaded once.
    const known = jobs.find(([{ project }]) => project === file.project)?.[1];
    const { reviewers, setup } = known ?? (await loadReviewers(file.config, file.project));
    const base = posix.basename(file.path);
    const isUnique = files.filter(({ path }) => posix.basename(path) === base).length === 1;
    const prefix = files.length === 1 ? "" : `${inline(isUnique ? base : file.name)}, `;
    const onProgress: FileSetup["onProgress"] = (id, status) => cli.progress.update(prefix + id, status);
    jobs.push([file, { ...shared, reviewers, setup, onProgress }]);
  }
  return pLimit(DOCUMENTS_AT_ONCE)
    .map(jobs, ([file, setup]) => reviewFile(cli, file, setup))
    .finally(cli.progress.finish);
}
