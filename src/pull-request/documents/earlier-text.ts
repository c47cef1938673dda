import { readDocument } from "../../design/subjects.js";
import type { RecordOf } from "../../gate/records.js";
import { GitHubError, isAboutContent } from "../../github/errors.js";
import { hashOf } from "../../text/hash.js";
import type { PullContext } from "../context.js";

/** Reads a design at an earlier commit. Returns undefined if it was unreadable there, or GitHub has lost the commit. */
export function readEarlierText(context: PullContext, commit: string, path: string): Promise<string | undefined> {
  return readDocument(context.files(commit), path).catch((error: unknown) => {
    if (isAboutContent(error) || (error instanceof GitHubError && error.status === 404)) return undefined;
    throw error;
  });
}

/** Tells whether a text is the one that a round read, to the letter. */
export function isTextOf(
  { written, version }: Pick<RecordOf<"design-round">, "written" | "version">,
  text: string,
): boolean {
  return (written ?? version) === hashOf(text);
}
