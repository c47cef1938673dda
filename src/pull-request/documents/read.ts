import type { PrimarySource } from "../../design/request.js";
import { readDocument, versionOf } from "../../design/subjects.js";
import type { DocumentFact } from "../../gate/gate.js";
import { isAboutContent } from "../../github/errors.js";
import type { Repository } from "../../repository/repository.js";
import { hashOf } from "../../text/hash.js";
import type { Candidate } from "./find.js";

export interface PullDocument extends Candidate, DocumentFact {
  /** The text is empty when the document has a `problem`. */
  text: string;
  source?: PrimarySource;
}

/**
 * Reads a document at the head commit. It returns undefined for a file that a person named and that is gone. Any other
 * file that cannot be read as a document is returned with its problem, so that it holds the gate.
 */
export async function readCandidate(
  candidate: Candidate,
  head: Repository,
  reviewerSetup: string,
): Promise<PullDocument | undefined> {
  // A review of an edit covers only the changed text. If another base makes the file a new one, it needs a new round.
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
