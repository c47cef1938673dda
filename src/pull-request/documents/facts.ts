// Reads a pull request's design documents and their reviewers, or says what stands in the way.
import pLimit from "p-limit";
import type { Config } from "../../config/schema.js";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../design/subjects.js";
import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import type { Ledger } from "../../gate/ledger.js";
import { ofType } from "../../gate/records.js";
import type { ChangedFile, Pull, PullSnapshot } from "../../github/github.js";
import type { Persona } from "../../personas/persona.js";
import type { Problem } from "../../problem.js";
import { preloaded } from "../../repository/preloaded.js";
import type { Repository } from "../../repository/repository.js";
import { hashOf } from "../../text/hash.js";
import { mergeBaseOf, type PullContext } from "../context.js";
import { readTrustedReviewers } from "../settings.js";
import { withFeatures } from "./features.js";
import { type Candidate, findDocuments } from "./find.js";
import { type Sides, withMergedHousekeeping, withRecheck } from "./housekeeping.js";
import { withMoves } from "./moves.js";
import { type PullDocument, readCandidate, withBase, withSetup } from "./read.js";
import { withSource } from "./source.js";
import { withKnownVersion } from "./versions.js";

export interface DocumentFacts {
  documents: PullDocument[];
  /** The merged documents that only had housekeeping. One is among `documents` too if a check found something new. */
  housekept?: PullDocument[];
  reviewers: Persona[];
  /** A mistake in the repository's personas or its choice of reviewers. */
  broken?: Problem;
  /** What else keeps the documents from being reviewed. */
  problem?: Problem;
}

/** A formatter's pass may touch every merged document, and only reading them shows that none needs a review. */
const MAX_MERGED_DOCUMENTS = 1000;
const READS_AT_ONCE = 10;

/** Opens both sides of the pull request. Many documents are fetched in one request, so that they cost no more than a few. */
async function sidesOf(context: PullContext, pull: Pull, candidates: readonly Candidate[]): Promise<Sides> {
  const open = async (commit: string, paths: string[]): Promise<Repository> =>
    candidates.length > MAX_DOCUMENTS
      ? context.once(`documents ${commit} ${hashOf(paths)}`, () => preloaded(context.files(commit), paths))
      : context.files(commit);
  const [paths, basePaths] = [candidates.map(({ path }) => path), candidates.flatMap(({ basePath }) => basePath ?? [])];
  return {
    head: await open(pull.head.sha, paths),
    base: async () => open(await mergeBaseOf(context, pull), basePaths),
  };
}

/** Picks the merged documents whose housekeeping the checks have something to say about, those with blockers first. */
function withFindings(housekept: readonly PullDocument[]): PullDocument[] {
  const findingsOf = ({ housekeeping }: PullDocument): Finding[] => housekeeping?.review.findings ?? [];
  return housekept
    .filter((document) => findingsOf(document).length > 0)
    .sort((a, b) => blockersOf(findingsOf(b)).length - blockersOf(findingsOf(a)).length)
    .slice(0, MAX_DOCUMENTS);
}

export async function readDocuments(
  context: PullContext,
  snapshot: PullSnapshot,
  { files, config, ledger }: { files: readonly ChangedFile[]; config: Config; ledger: Ledger },
): Promise<DocumentFacts> {
  const { pull } = snapshot;
  const changed = await withMoves(context, pull, await withFeatures(context, pull, files, config), ledger.records);
  const candidates = await findDocuments(context, { head: pull.head.sha, ...changed }, ledger.records);
  if (candidates.length === 0) return { documents: [], reviewers: [] };
  const added = candidates.filter(({ basePath }) => basePath === undefined);
  const isTooMany = added.length > MAX_DOCUMENTS || candidates.length > MAX_MERGED_DOCUMENTS;
  const toRead = isTooMany ? [] : candidates;
  const sides = await sidesOf(context, pull, toRead);
  const read = await pLimit(READS_AT_ONCE).map(toRead, async (candidate) => {
    const document = await readCandidate(candidate, sides.head);
    if (!document) return [];
    const known = await withKnownVersion(context, await withBase(document, sides.base), ledger);
    return withMergedHousekeeping(known, sides, { config, ledger, isDesign: changed.isDesign });
  });
  const housekept = read.flat().filter(({ housekeeping }) => housekeeping);
  const others = read.flat().filter(({ housekeeping }) => !housekeeping);
  const count = isTooMany ? candidates.length : others.length;
  const reported = withFindings(housekept);
  if (count + reported.length === 0) return { documents: [], reviewers: [], housekept };

  const { reviewers, setup, broken } = await readTrustedReviewers(context, snapshot.settings, config);
  const problem = count > MAX_DOCUMENTS ? tooManyDocuments(count) : undefined;
  if (broken || problem) return { documents: [], reviewers, broken, problem };
  const documents = await Promise.all(
    others.map(async (document) => {
      const sourced = await withSource(context, { pull, config, ledger }, withSetup(document, setup));
      return withRecheck(context, sourced, sides.head, { config, ledger });
    }),
  );
  return { documents: [...documents, ...reported.map((each) => withSetup(each, setup))], reviewers, housekept };
}

/**
 * Stands in for the documents while GitHub will not serve the change. Those that were reviewed before stay subjects, so
 * that commands about them still land. Their version is the commit, so an override covers nothing else.
 */
export function unreadableDocuments(head: string, { records }: Ledger, problem: Problem): DocumentFacts {
  const paths = new Map(ofType(records, "design-round").map(({ subject, path }) => [subject, path]));
  const documents = [...paths].map(([id, path]) => ({ id, path, version: head, setup: "", text: "", problem }));
  return { documents, reviewers: [], problem };
}
