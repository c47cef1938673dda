// Gathers what a change says about itself, so that the personas can tell whether the screens show what was meant.

import type { Config } from "../../config/schema.js";
import { filesOf } from "../../design/feature/files.js";
import { designOf, readDocument } from "../../design/subjects.js";
import { visibleText } from "../../design/visible.js";
import type { PreviewRequest } from "../../preview/review-request.js";
import type { Repository } from "../../repository/repository.js";

const MAX_DOCUMENTS = 3;

/** Finds the paths of Markdown files in a text, also where one is the end of a link to GitHub. */
function pathsIn(text: string): string[] {
  const words = text.split(/[\s()[\]<>`"'#]+/).map((word) => word.replace(/[.,;:]$/, ""));
  return words.filter((word) => /\.mdx?$/i.test(word)).map((word) => word.replace(/^(\.?\/|.*\/blob\/[^/]+\/)/, ""));
}

/**
 * Adds the change's design documents to it: those that its description names, and those that it edits. What a reader
 * cannot see, such as a comment, is left out of every text.
 */
export async function describeChange(
  change: { title: string; description: string; paths: string[] },
  head: Repository,
  config: Config,
): Promise<PreviewRequest["change"]> {
  const description = visibleText(change.description);
  const design = designOf(config);
  const paths = [...new Set([...pathsIn(description), ...change.paths].flatMap((path) => design(path) ?? []))];
  const documents = paths.slice(0, MAX_DOCUMENTS).map(async (path) => {
    // The review of the document itself reports one that cannot be read, and the preview can be judged without it.
    const text = await readDocument(head, path).catch(() => undefined);
    // Of a feature, only the main file says what people will see.
    return text === undefined ? [] : [{ path, text: visibleText(filesOf(path, text)[0].text) }];
  });
  return { ...change, description, documents: (await Promise.all(documents)).flat() };
}
