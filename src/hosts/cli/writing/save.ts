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

/** The text is written beside its place and then put there, so that no failure leaves half a file. */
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

/** Fails where the file exists. */
export function createFile(file: string, content: Uint8Array): Promise<void> {
  // Some file systems have no hard links.
  return staged(file, content, (temporary) =>
    link(temporary, file).catch(() => copyFile(temporary, file, constants.COPYFILE_EXCL)),
  );
}

/** Fails where the file is no longer `expected`. */
export async function replaceFile(path: string, expected: Uint8Array, content: Uint8Array): Promise<void> {
  const file = await realpath(path).catch(() => path);
  await staged(file, content, async (temporary) => {
    await access(file, constants.W_OK);
    await chmod(temporary, (await stat(file)).mode);
    if (!(await readFile(file)).equals(expected)) throw new Error("It was edited while the fix was being made.");
    await rename(temporary, file);
  });
}
