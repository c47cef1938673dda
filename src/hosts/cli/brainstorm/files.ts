import { existsSync, realpathSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Files } from "../../../authoring/brainstorm/material.js";
import { messageOf, UsageError } from "../../../problem.js";
import { type LocalRepository, pathWithin } from "../../../repository/local.js";
import { tooLarge } from "../../../repository/too-large.js";
import type { Cli } from "../cli.js";

/** Reads files from anywhere on the disk, since a person at a terminal may name any file of their own. */
export function filesFrom(cwd: string): Files {
  return {
    async read(path, maxBytes) {
      const file = resolve(cwd, path);
      const stats = await stat(file).catch(() => undefined);
      if (!stats?.isFile()) return undefined;
      if (stats.size > maxBytes) throw tooLarge(path, stats.size, maxBytes);
      return readFile(file).catch((error: unknown) => {
        const fix = "Check the file's permissions.";
        throw new UsageError({ problem: `${path} could not be read.`, cause: messageOf(error), fix });
      });
    },
  };
}

/** Follows symbolic links in the part of the path that exists. */
function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

/**
 * The parent of each run's transcript folder: `--out`, or else the user's state folder or the temporary one. It must
 * lie outside the repository, which a brainstorm never changes.
 */
export function transcriptsFolder({ cwd, env }: Cli, repository: LocalRepository, out: string | undefined): string {
  const state = env.XDG_STATE_HOME || env.LOCALAPPDATA || (env.HOME && join(env.HOME, ".local", "state"));
  const wanted = out === undefined ? [state && join(state, "design-gate"), tmpdir()] : [out];
  const outside = wanted
    .flatMap((folder) => (folder ? [resolve(cwd, folder)] : []))
    .find((folder) => !repository.git || pathWithin(repository.root, realPath(folder)) === undefined);
  if (outside) return outside;
  throw new UsageError({
    problem: `The brainstorm cannot keep its files in ${out ?? tmpdir()}.`,
    cause: "That is inside the repository, which a brainstorm never changes.",
    fix: "Give --out a folder outside it.",
  });
}
