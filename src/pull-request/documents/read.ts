import type { PrimarySource } from "../../design/request.js";
import { readDocument, versionOf } from "../../design/subjects.js";
import type { DocumentFact } from "../../gate/gate.js";
import { isAboutContent } from "../../github/errors.js";
import type { Repository } from "../../repository/repository.js";
import { hashOf } from "../../text/hash.js";
import type { Candidate } from "./find.js";

export interface PullDocument extends Candidate, DocumentFact {
  /** Empty when it has a `problem`. */
  text: string;
  source?: PrimarySource;
}

/** Undefined for a named file that is gone. A file that cannot be a document is kept, with its problem. */
export async function readCandidate(
  candidate: Candidate,
  head: Repository,
  reviewerSetup: string,
): Promise<PullDocument | undefined> {
  // A review of some changes does not stand for the whole text, should a new base make the file a new one.
  const setup = hashOf(reviewerSetup, candidate.basePath !== undefined);
  const unreadable = { ...candidate, setup, version: candidate.file?.blob ?? "unreadable", text: "" };
  try {
    const text = await readDocument(head, candidate.path);
    if (text !== undefined) return { ...candidate, setup, version: versionOf(text), text };
    const problem = {
      problem: `${candidate.path} cannot be read.`,
      cause: "The pull request changes it, but GitHub serves no file there: it may be a submodule or a link.",
      fix: "Commit the document as a plain file.",
    };
    return candidate.file && { ...unreadable, problem };
  } catch (error) {
    if (!isAboutContent(error)) throw error;
    return { ...unreadable, problem: error.details };
  }
}
