import { featureLayoutOf, filesOf, joinFiles } from "../../design/feature/files.js";
import type { Layout } from "../../design/layouts/layout.js";
import { MAX_DOCUMENT_BYTES, readDocument } from "../../design/subjects.js";
import type { Repository } from "../../repository/repository.js";
import { decodeText } from "../../text/decode.js";

export interface SavedFile {
  path: string;
  /** The file's path inside its feature. It is empty for a document that stands alone. */
  name: string;
  text: string;
  /** The file's bytes as they are saved, so that a revision can keep their encoding and line ends. */
  content: Uint8Array;
}

/** The files of a design. Only a feature has a layout here. */
export interface SavedDesign {
  layout?: Layout;
  files: SavedFile[];
}

/** Returns undefined if the design is gone. */
export async function readSaved(repository: Repository, path: string): Promise<SavedDesign | undefined> {
  const text = await readDocument(repository, path);
  if (text === undefined) return undefined;
  const files: SavedFile[] = [];
  for (const file of filesOf(path, text)) {
    const content = await repository.read(file.path, MAX_DOCUMENT_BYTES);
    if (!content) return undefined;
    files.push({ path: file.path, name: file.name, text: decodeText(content, file.path), content });
  }
  return { layout: featureLayoutOf(text), files };
}

/** Returns the text of the whole design, with any of its files in a revised form. */
export function textOf(
  { layout, files }: SavedDesign,
  changes: readonly { path: string; after: string }[] = [],
): string {
  const revised = files.map(({ path, name, text }) => ({
    name,
    text: changes.find((change) => change.path === path)?.after ?? text,
  }));
  return layout ? joinFiles(layout, revised) : (revised[0]?.text ?? "");
}
