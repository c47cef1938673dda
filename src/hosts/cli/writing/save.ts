import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import {
  access,
  chmod,
  copyFile,
  link,
  mkdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, ProblemError } from "../../../problem.js";

interface Replacement {
  path: string;
  expected: Uint8Array;
  content: Uint8Array;
}

/**
 * Writes the content to a temporary file in the same folder and lets `place` move it, so that no failure leaves half a
 * file.
 */
async function staged(file: string, content: Uint8Array, place: (temporary: string) => Promise<void>): Promise<void> {
  const temporary = join(dirname(file), `.design-gate-${randomUUID()}.tmp`);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(temporary, content, { flag: "wx" });
    await place(temporary);
  } catch (error) {
    const fix = "Nothing was changed. Put that right, and run the command again.";
    throw new ProblemError({ problem: `${file} was not saved.`, cause: messageOf(error), fix });
  } finally {
    await rm(temporary, { force: true }).catch(() => undefined);
  }
}

/** Creates a file, and fails if one of that name exists. */
export function createFile(file: string, content: Uint8Array): Promise<void> {
  // A hard link appears whole and never overwrites. The copy is for file systems that have no hard links.
  return staged(file, content, (temporary) =>
    link(temporary, file).catch(() => copyFile(temporary, file, constants.COPYFILE_EXCL)),
  );
}

/**
 * Replaces a file and keeps its mode. It fails if the file's content differs from `expected`, so that a person's edit
 * is not lost.
 */
export async function replaceFile(path: string, expected: Uint8Array, content: Uint8Array): Promise<void> {
  const file = await realpath(path).catch(() => path);
  await staged(file, content, async (temporary) => {
    await access(file, constants.W_OK);
    await chmod(temporary, (await stat(file)).mode);
    if (!(await readFile(file)).equals(expected)) throw new Error("It was edited while the fix was being made.");
    await rename(temporary, file);
  });
}

/** Replaces all of the files or none: if one fails, those before it get their old content back. */
export async function replaceFiles([first, ...rest]: readonly Replacement[]): Promise<void> {
  if (!first) return;
  await replaceFile(first.path, first.expected, first.content);
  await replaceFiles(rest).catch(async (error: unknown) => {
    await replaceFile(first.path, first.content, first.expected);
    throw error;
  });
}
