// Reads the files of a feature's folder, and joins them into one text.
import pLimit from "p-limit";
import { ProblemError } from "../../problem.js";
import { holdsCredentials } from "../../repository/credentials.js";
import type { FileEntry, Repository } from "../../repository/repository.js";
import { type Layout, TASKS } from "../layouts/layout.js";
import { featureAround, LAYOUTS } from "../layouts/layouts.js";
import { isProse, joinFiles } from "./files.js";

const MAX_FILES = 100;
const READS_AT_ONCE = 10;
const CONTRACT = /^contracts\/.*\.(?:ya?ml|json|proto|graphql|gql|sql|ts|py|go|rs|txt)$/i;

type Member = FileEntry & { name: string };

/** Lists the files of a folder that are part of a design. A tool's own state, such as `spec.json`, is not. */
function membersOf(files: readonly FileEntry[], folder: string): Member[] {
  const prefix = folder && `${folder}/`;
  return files
    .filter(({ path }) => path.startsWith(prefix) && !holdsCredentials(path))
    .map((file) => ({ ...file, name: file.path.slice(prefix.length) }))
    .filter((file) => isProse(file) || CONTRACT.test(file.name));
}

/** A folder is a feature by where it is, or else by the names of its files. */
export function layoutOfFolder(files: readonly FileEntry[], folder: string): Layout | undefined {
  const names = new Set(membersOf(files, folder).map(({ name }) => name));
  const placed = featureAround(folder);
  if (placed?.path === folder) return names.size > 0 ? placed.layout : undefined;
  return LAYOUTS.find((layout) => layout.recognises?.(names));
}

/** The usual files come first, and the tasks last, since they refer to all the rest. */
function inReadingOrder({ files }: Layout, members: readonly Member[]): Member[] {
  const rank = ({ name }: Member): number =>
    name === TASKS ? files.length + 1 : files.includes(name) ? files.indexOf(name) : files.length;
  return members.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

/** Returns undefined if the folder is no feature. If any of its files cannot be read, none of it is reviewed. */
export async function readFeature(
  repository: Repository,
  folder: string,
  readFile: (path: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  const refusal = (cause: string, fix: string): ProblemError =>
    new ProblemError({ problem: `${folder || "The folder"} cannot be reviewed as a feature.`, cause, fix });
  const { files, complete } = await repository.list();
  if (!complete && featureAround(folder)?.path === folder) {
    const fix = "Take its layout out of `design.layouts`, and name its files in `design.paths`.";
    throw refusal("The repository is too large to list whole, so some of its files could be missed.", fix);
  }
  const layout = layoutOfFolder(files, folder);
  if (!layout) return undefined;
  const members = inReadingOrder(layout, membersOf(files, folder));
  if (members.length > MAX_FILES)
    throw refusal(`It has ${members.length} files, and the limit is ${MAX_FILES}.`, "Split the feature.");
  const read = await pLimit(READS_AT_ONCE).map(members, async ({ path, name, isLink }) => {
    if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name))
      throw refusal(`The name ${JSON.stringify(name)} holds a control character.`, "Rename that file.");
    const text = isLink ? undefined : await readFile(path);
    if (text === undefined) throw refusal(`${path} is a link, or is gone.`, "Put the file itself at that path.");
    return { name, text };
  });
  return joinFiles(layout, read);
}
