// Works out what `fix --only` is about. The ids come from an earlier review, so their findings are taken from the kept
// rounds, and no reviewer is paid again.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import type { Finding } from "../../../findings/finding.js";
import { isFixable } from "../../../findings/fixable.js";
import { ProblemError, UsageError } from "../../../problem.js";
import type { LocalRepository } from "../../../repository/local.js";
import type { Cli } from "../cli.js";
import { isOnDisk } from "../file-or-words.js";
import { type DocumentFile, namedDocuments } from "../review/document-files.js";
import type { ReviewSetup } from "../review/review-file.js";
import { reviewFiles } from "../review/review-files.js";
import { latestRounds } from "../rounds/entries.js";
import { findingNamed, looksLikeId, type Placed, withId } from "../rounds/named.js";
import { openStore } from "../rounds/store.js";

/** A document's open findings, and those of them to fix. */
export interface Chosen {
  open: Finding[];
  findings: Finding[];
}

/** Commander's parser for ids that are parted by commas or spaces, in an option that may be given several times. */
export function idList(value: string, earlier: string[] = []): string[] {
  const ids = value.split(/[\s,]+/).filter(Boolean);
  if (ids.length === 0) throw new InvalidArgumentError("Give at least one finding's id.");
  return [...earlier, ...ids];
}

/** `fix ID ID` and `fix --only ID ID` are typed as `/fix ID ID` is, so an id among the files counts as one. */
export function filesAndIds(cli: Cli, words: readonly string[], only?: string[]): { names: string[]; only?: string[] } {
  const isIds = (word: string): boolean => !isOnDisk(cli, word) && word.split(/,(?=.)/).every(looksLikeId);
  const ids = words.filter(isIds);
  return { names: words.filter((word) => !isIds(word)), only: ids.length > 0 ? idList(ids.join(), only) : only };
}

/** Adds to the branch's documents those whose kept round has one of the ids, since they may have been named by hand. */
export async function withHolders(
  cli: Cli,
  home: LocalRepository,
  ids: readonly string[],
  { usual, base }: { usual: Promise<DocumentFile[]>; base?: string },
): Promise<DocumentFile[]> {
  const found = usual.catch((error: unknown) => {
    if (error instanceof UsageError && base === undefined) return [];
    throw error;
  });
  const [files, store] = await Promise.all([found, openStore(cli, home)]);
  const paths = latestRounds(store.entries())
    .filter(({ type, path }) => type === "design-round" && !files.some(({ name }) => name === path))
    .flatMap(({ path, review }) => {
      const items = review.findings.map((finding) => ({ path, finding }));
      return ids.some((id) => withId(items, id).length > 0) ? resolve(home.root, path) : [];
    });
  return [...files, ...(await namedDocuments(cli, home, paths.filter(existsSync), base))];
}

/** Finds the named findings in the documents. Any id that cannot be fixed throws, before anything is paid for. */
export async function chooseFindings(
  cli: Cli,
  files: DocumentFile[],
  ids: readonly string[],
  setup: ReviewSetup,
): Promise<Map<DocumentFile, Chosen>> {
  const documents = await reviewFiles(cli, files, { ...setup, model: undefined, mode: "peek" });
  const open = documents.map(({ review }) => review?.findings ?? []);
  const items = files.flatMap(({ name: path }, at): Placed[] => (open[at] ?? []).map((finding) => ({ path, finding })));
  const problem = documents.find((document) => document.problem)?.problem;
  if (problem && ids.some((id) => withId(items, id).length === 0)) throw new ProblemError(problem);
  const named = ids.map((id) => findingNamed(items, id, "open finding").finding);
  const forPerson = named.find((finding) => !isFixable(finding));
  if (forPerson) {
    throw new UsageError({
      problem: `${forPerson.id} is not for a model to fix.`,
      cause: "A model is shown neither secrets nor hidden text, and cannot revise an empty document.",
      fix: forPerson.fix,
    });
  }
  const chosen = files.map((file, at): [DocumentFile, Chosen] => {
    const all = open[at] ?? [];
    return [file, { open: all, findings: all.filter((finding) => named.includes(finding)) }];
  });
  return new Map(chosen.filter(([, { findings }]) => findings.length > 0));
}
