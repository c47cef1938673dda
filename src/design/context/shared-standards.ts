// Reads the standards of the repositories that this one extends. Each source's own config says which of its files count, so
// that no repository can use the gate's token to read whatever it likes of another.
import type { SharedSource } from "../../config/shared.js";
import { type FileEntry, NO_FILES, type Repository } from "../../repository/repository.js";
import { type ContextFiles, type Limits, readFiles } from "./read-files.js";
import { layoutStandards, standardFiles } from "./standard-files.js";

interface Found {
  source: SharedSource;
  entry: FileEntry;
  isInForce?: (text: string) => boolean;
}

async function standardsIn(source: SharedSource): Promise<Found[]> {
  const { files } = await source.files.list();
  const ruling = layoutStandards(files, source.design);
  const others = files.filter((file) => !ruling.has(file));
  const entries = standardFiles(others, source.design.standards, [...ruling.keys()]);
  return entries.map((entry) => ({ source, entry, isInForce: ruling.get(entry) }));
}

/** Each file is named `OWNER/REPO:PATH`. `paths` lists all that were found, by their paths in their own repositories. */
export async function sharedStandards(
  sources: readonly SharedSource[],
  limits: Limits,
): Promise<ContextFiles & { paths: string[] }> {
  const found = (await Promise.all(sources.map(standardsIn))).flat();
  const byName = new Map(found.map((each) => [`${each.source.name}:${each.entry.path}`, each]));
  const read: Repository["read"] = async (name, maxBytes) => {
    const each = byName.get(name);
    return each?.source.files.read(each.entry.path, maxBytes);
  };
  const entries = [...byName].map(([path, { entry }]) => ({ ...entry, path }));
  const isInForce = ({ path }: FileEntry, { text }: { text: string }): boolean =>
    byName.get(path)?.isInForce?.(text) ?? true;
  return {
    ...(await readFiles({ ...NO_FILES, read }, entries, limits, "shared standards file", isInForce)),
    paths: found.map(({ entry }) => entry.path),
  };
}
