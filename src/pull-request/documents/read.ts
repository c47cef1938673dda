import { versionOf } from "../../design/meaning.js";
import type { PrimarySource } from "../../design/request.js";
import { readDocument } from "../../design/subjects.js";
import type { DocumentFact } from "../../gate/gate.js";
import { isAboutContent } from "../../github/errors.js";
import type { Repository } from "../../repository/repository.js";
import { hashOf } from "../../text/hash.js";
import type { Candidate } from "./find.js";

export interface PullDocument extends Candidate, DocumentFact {
  /** The text is empty when the document has a `problem`. */
  text: string;
  /** The text at the merge base, if the document is reviewed as a change from it. */
  baseText?: string;
  source?: PrimarySource;
}

/**
 * Reads a document at the head commit. It returns undefined for a file that a person named and that is gone. Any other
 * file that cannot be read as a document is returned with its problem, so that it holds the gate.
 */
export async function readCandidate(candidate: Candidate, head: Repository): Promise<PullDocument | undefined> {
  const unread = { ...candidate, setup: "", version: candidate.file?.blob ?? "unreadable", text: "" };
  try {
    const text = await readDocument(head, candidate.path);
    if (text !== undefined) return { ...unread, version: versionOf({ path: candidate.path, text }), text };
    const problem = {
      problem: `${candidate.path} cannot be read.`,
      cause: "The pull request changes it, but GitHub serves no file there: it may be a submodule or a link.",
      fix: "Commit the document as a plain file.",
    };
    return candidate.file && { ...unread, problem };
  } catch (error) {
    if (!isAboutContent(error)) throw error;
    return { ...unread, problem: error.details };
  }
}

/** Adds the text that a document is a change from. A verdict and an approval hold only while that stays the same. */
export async function withBase(document: PullDocument, base: () => Promise<Repository>): Promise<PullDocument> {
  const { basePath: path } = document;
  if (path === undefined || document.problem) return { ...document, base: "" };
  const text = await readDocument(await base(), path).catch((error: unknown) => {
    // Without the old text the whole document is reviewed, which errs on the strict side.
    if (!isAboutContent(error)) throw error;
    return undefined;
  });
  return { ...document, baseText: text, base: text === undefined ? "" : versionOf({ path, text }) };
}

export function withSetup(document: PullDocument, reviewerSetup: string): PullDocument {
  // A review of an edit covers only the changed text. If another base makes the file a new one, it needs a new round.
  return { ...document, setup: hashOf(reviewerSetup, document.basePath !== undefined) };
}
