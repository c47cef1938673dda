// Reads a repository from the disk, either as it is in the working folder or as it was at a commit. Paths come from
// documents, so no read may leave the root or enter `.git`, not even through a symbolic link.
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import type { Environment } from "../environment.js";
import { messageOf, ProblemError } from "../problem.js";
import { ask, fieldsOf, type Git, gitIn } from "./git.js";
import type { FileEntry, Repository } from "./repository.js";
import { tooLarge } from "./too-large.js";

/** A repository made of the files on disk, including those that are uncommitted or untracked. */
export interface LocalRepository extends Repository {
  /** The absolute path of the root, with no symbolic link in it. */
  root: string;
  /** Runs git in the root. A plain folder that is not a checkout has none. */
  git?: Git;
}

/** The walk of a plain folder is bounded, because the folder may be someone's whole home. */
const MAX_WALKED_ENTRIES = 20_000;
/** These are the only hidden folders that the walk enters. It enters them first, so the bound does not cut them. */
const PROJECT_FOLDERS = [".github", ".design", ".kiro", ".specify"];

/** Returns the repository path of a file, or undefined if the file lies outside `root`. */
export function pathWithin(root: string, file: string): string | undefined {
  const path = relative(root, file);
  return path.split(sep)[0] === ".." || isAbsolute(path) ? undefined : path.split(sep).join("/");
}

/** Finds the regular file at a path, after following links. Returns undefined if it is missing or may not be read. */
async function locate(root: string, path: string): Promise<{ file: string; size: number } | undefined> {
  if (pathWithin(root, resolve(root, path)) === undefined) return undefined;
  const file = await realpath(resolve(root, path)).catch(() => undefined);
  const inside = file && pathWithin(root, file);
  if (!file || !inside || inside.toLowerCase().split("/").includes(".git")) return undefined;
  const stats = await stat(file);
  return stats.isFile() ? { file, size: stats.size } : undefined;
}

async function readFromDisk(root: string, path: string, maxBytes: number): Promise<Uint8Array | undefined> {
  const found = await locate(root, path);
  if (!found) return undefined;
  if (found.size > maxBytes) throw tooLarge(path, found.size, maxBytes);
  return readFile(found.file).catch((error: unknown) => {
    const fix = "Check the file's permissions.";
    throw new ProblemError({ problem: `${path} could not be read.`, cause: messageOf(error), fix });
  });
}

async function walk(root: string): Promise<{ paths: string[]; complete: boolean }> {
  const paths: string[] = [];
  const folders = [""];
  let walked = 0;
  while (folders.length > 0 && walked < MAX_WALKED_ENTRIES) {
    const folder = folders.shift() ?? "";
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      if (++walked > MAX_WALKED_ENTRIES) break;
      const path = posix.join(folder, entry.name);
      if (PROJECT_FOLDERS.some((name) => `${path}/`.startsWith(`${name}/`)) && entry.isDirectory())
        folders.unshift(path);
      else if (/^(\.git|\.env(\..*)?|node_modules)$/.test(entry.name)) continue;
      else if (!entry.isDirectory()) paths.push(path);
      else if (!entry.name.startsWith(".")) folders.push(path);
    }
  }
  return { paths, complete: walked <= MAX_WALKED_ENTRIES && folders.length === 0 };
}

async function listOnDisk(root: string, git?: Git): ReturnType<Repository["list"]> {
  const { paths, complete } = git
    ? { paths: fieldsOf(await git("ls-files", "-z", "--cached", "--others", "--exclude-standard")), complete: true }
    : await walk(root);
  const entries = [...new Set(paths)].sort().map(async (path): Promise<FileEntry[]> => {
    const found = await locate(root, path);
    return found ? [{ path, size: found.size, isLink: found.file !== join(root, path) || undefined }] : [];
  });
  return { files: (await Promise.all(entries)).flat(), complete };
}

/** Opens the git checkout that `folder` is in, or else the folder itself. */
export async function openLocalRepository(folder: string, env: Environment): Promise<LocalRepository> {
  const top = await ask(gitIn(folder, env), "rev-parse", "--show-toplevel");
  const root = await realpath(top ?? folder);
  const git = top === undefined ? undefined : gitIn(root, env);
  let listing: ReturnType<Repository["list"]> | undefined;
  return {
    root,
    git,
    list: () => (listing ??= listOnDisk(root, git)),
    read: (path, maxBytes) => readFromDisk(root, path, maxBytes),
  };
}
