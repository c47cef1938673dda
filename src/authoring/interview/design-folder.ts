import { lstat, mkdir, open, readFile, rename, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, ProblemError } from "../../problem.js";
import { tooLarge } from "../../repository/too-large.js";
import { decodeExactly, encodeExactly, type TextForm } from "../../text/decode.js";

// The interview writes to the disk only through this file, which keeps every write inside .design/, locked and atomic.

export interface DesignFile {
  path: `.design/${string}`;
  maxBytes: number;
}

/** An update takes milliseconds, so an older lock was left by a crash. */
const STALE_LOCK_MS = 3000;

/**
 * Throws if any part of the path is a symbolic link or the wrong kind of entry. A cloned repository can hold a link
 * that would lead a write anywhere.
 */
async function refuseLinks(root: string, path: string): Promise<void> {
  for (let part = path; part !== "."; part = dirname(part)) {
    const stats = await lstat(join(root, part)).catch(() => undefined);
    if (!stats || (part === path ? stats.isFile() : stats.isDirectory())) continue;
    const kind = part === path ? "file" : "folder";
    throw new ProblemError({
      problem: `${path} cannot be used.`,
      cause: stats.isSymbolicLink()
        ? `${part} is a symbolic link, and the interview writes only inside .design/.`
        : `${part} is not a ${kind}.`,
      fix: `Replace it with a real ${kind}.`,
    });
  }
}

/** Reads a file under .design/. A file that does not exist yet reads as empty text. */
export async function readDesignFile(
  root: string,
  { path, maxBytes }: DesignFile,
): Promise<{ text: string; form: TextForm }> {
  await refuseLinks(root, path);
  const stats = await lstat(join(root, path)).catch(() => undefined);
  if (stats && stats.size > maxBytes) throw tooLarge(path, stats.size, maxBytes);
  return decodeExactly(stats ? await readFile(join(root, path)) : new Uint8Array(), path);
}

/** Keeps two interviews from updating a file at once. The lock is a folder, because making a folder is atomic. */
async function withLock<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const lock = `${file}.lock`;
  for (;;) {
    const error = await mkdir(lock).catch((caught: NodeJS.ErrnoException) => caught);
    if (!error) return work().finally(() => rmdir(lock).catch(() => {}));
    if (error.code !== "EEXIST") throw error;
    const heldSince = (await lstat(lock).catch(() => undefined))?.mtimeMs ?? Date.now();
    await (Math.abs(Date.now() - heldSince) > STALE_LOCK_MS ? rm(lock, { recursive: true, force: true }) : sleep(20));
  }
}

/** Replaces a file so that, after a crash or a power cut, it is either all old or all new. */
async function replaceAtomically(file: string, bytes: Uint8Array): Promise<void> {
  const temporary = `${file}.tmp`;
  const mode = (await lstat(file).catch(() => undefined))?.mode;
  await rm(temporary, { force: true });
  const handle = await open(temporary, "wx");
  try {
    if (mode !== undefined) await handle.chmod(mode);
    await handle.writeFile(bytes);
    await handle.sync();
    await handle.close();
    await rename(temporary, file);
  } finally {
    await handle.close();
    await rm(temporary, { force: true });
  }
}

/** Edits the file as it is now, so that what an editor or another interview saved meanwhile is kept. */
export async function updateDesignFile(
  root: string,
  file: DesignFile,
  edit: (text: string, lineEnd: string) => string,
): Promise<void> {
  const target = join(root, file.path);
  await refuseLinks(root, file.path);
  try {
    await mkdir(dirname(target), { recursive: true });
    await withLock(target, async () => {
      const { text, form } = await readDesignFile(root, file);
      const edited = edit(text, form.lineEnd);
      const bytes = encodeExactly(edited, form);
      if (bytes.length > file.maxBytes) throw tooLarge(file.path, bytes.length, file.maxBytes);
      if (edited !== text) await replaceAtomically(target, bytes);
    });
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    const fix = "Check the folder's permissions and the free disk space.";
    throw new ProblemError({ problem: `${file.path} could not be written.`, cause: messageOf(error), fix });
  }
}
