// Reads a pull request's design documents and their reviewers, or says what stands in the way.
import type { Config } from "../../config/schema.js";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../design/subjects.js";
import type { Ledger } from "../../gate/ledger.js";
import { ofType } from "../../gate/records.js";
import type { ChangedFile, PullSnapshot } from "../../github/github.js";
import type { Persona } from "../../personas/persona.js";
import type { Problem } from "../../problem.js";
import type { PullContext } from "../context.js";
import { readTrustedReviewers } from "../settings.js";
import { withFeatures } from "./features.js";
import { findDocuments } from "./find.js";
import { type PullDocument, readCandidate, withBase } from "./read.js";
import { withSource } from "./source.js";

export interface DocumentFacts {
  documents: PullDocument[];
  reviewers: Persona[];
  /** A mistake in the repository's personas or its choice of reviewers. */
  broken?: Problem;
  /** What else keeps the documents from being reviewed. */
  problem?: Problem;
}

export async function readDocuments(
  context: PullContext,
  snapshot: PullSnapshot,
  { files, config, ledger }: { files: readonly ChangedFile[]; config: Config; ledger: Ledger },
): Promise<DocumentFacts> {
  const { pull } = snapshot;
  const head = pull.head.sha;
  const candidates = await findDocuments(
    context,
    { head, ...(await withFeatures(context, pull, files, config)) },
    ledger.records,
  );
  if (candidates.length === 0) return { documents: [], reviewers: [] };
  const { reviewers, setup, broken } = await readTrustedReviewers(context, snapshot.settings, config);
  const problem = candidates.length > MAX_DOCUMENTS ? tooManyDocuments(candidates.length) : undefined;
  if (broken || problem) return { documents: [], reviewers, broken, problem };
  const documents = await Promise.all(
    candidates.map(async (candidate) => {
      const document = await readCandidate(candidate, context.files(head), setup, config);
      return document && withSource(context, { pull, config, ledger }, await withBase(context, pull, document, config));
    }),
  );
  return { documents: documents.filter((document) => !!document), reviewers };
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
