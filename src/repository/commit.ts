// Reads a repository as it was at one commit, from git's objects. No filter or other program of the repository runs.
import { posix } from "node:path";
import { fieldsOf, type Git } from "./git.js";
import type { FileContent, FileEntry, Repository } from "./repository.js";
import { tooLarge } from "./too-large.js";

/** One run of git prints this many files or bytes at most, which keeps its command line and its output small. */
const BATCH = { files: 500, bytes: 4_000_000 };

/** Lists a commit's regular files. Symbolic links are left out, since a link's blob is only the name of its target. */
async function treeOf(git: Git, commit: string, ...selection: string[]): Promise<(FileEntry & { blob: string })[]> {
  return fieldsOf(await git("ls-tree", "-z", "--long", "-r", commit, "--", ...selection)).flatMap((line) => {
    const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(line) ?? [];
    return blob && path ? [{ path, size: Number(size), blob }] : [];
  });
}

/** `git show` prints blobs one after another with nothing between them, so their listed sizes tell them apart. */
async function* readBlobs(git: Git, files: readonly FileEntry[]): AsyncGenerator<FileContent> {
  for (let start = 0; start < files.length; ) {
    const batch: FileEntry[] = [];
    let size = 0;
    for (const file of files.slice(start, start + BATCH.files)) {
      if (size >= BATCH.bytes) break;
      batch.push(file);
      size += file.size;
    }
    start += batch.length;
    const output = await git("show", "--no-textconv", ...batch.flatMap(({ blob }) => blob ?? []));
    if (output.length !== size) continue;
    let offset = 0;
    for (const file of batch) {
      yield { path: file.path, bytes: output.subarray(offset, offset + file.size) };
      offset += file.size;
    }
  }
}

/** Opens the files of one commit. Use `commitOf` to find the commit for a ref. */
export function repositoryAt(git: Git, commit: string): Repository {
  let listing: ReturnType<Repository["list"]> | undefined;
  return {
    list: () => (listing ??= treeOf(git, commit).then((files) => ({ files, complete: true }))),
    async read(written, maxBytes) {
      const path = posix.normalize(written);
      if (/^(\/|\.\.?(\/|$))|\0/.test(path)) return undefined;
      const entry = (await treeOf(git, commit, path)).find((file) => file.path === path);
      if (entry && entry.size > maxBytes) throw tooLarge(path, entry.size, maxBytes);
      return entry && git("cat-file", "blob", entry.blob);
    },
    readMany: (files) => readBlobs(git, files),
  };
}
