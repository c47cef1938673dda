// Keeps a branch's entries on disk, outside the working tree. Each entry is a file of its own that is never changed,
// so runs at once need no lock, and a damaged file loses one entry. Losing an entry is safe: a lost round is reviewed
// again, and a lost dismissal blocks again.
import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, ProblemError } from "../../../problem.js";
import { ask } from "../../../repository/git.js";
import type { LocalRepository } from "../../../repository/local.js";
import { hashOf } from "../../../text/hash.js";
import { cacheFolder } from "../cache-folder.js";
import type { Cli } from "../cli.js";
import { type Entry, entrySchema, FORMAT } from "./entries.js";

export interface Store {
  /** Says whose entries these are, in words such as "the branch feature/export". */
  scope: string;
  /** The entries, oldest first. Those that this run adds are included. */
  entries(): Entry[];
  /** Throws a `ProblemError` if there is no folder that can be written to. */
  add(entry: Entry): Promise<void>;
  /** Returns false if a file could not be deleted. */
  remove(entries: readonly Entry[]): Promise<boolean>;
}

interface Stored {
  file: string;
  /** The time of writing, which leads the file's name and orders the entries. */
  order: number;
  entry: Entry;
}

const ENTRY_FILE = /^(\d+)-[\da-f-]+\.json$/;
/** Nothing says when a branch is done with, so its folder goes once it has not been written to for this long. */
const IDLE_MS = 90 * 24 * 60 * 60 * 1000;

/**
 * Entries go into git's own folder, which the worktrees of a repository share. The user's cache serves outside git, and
 * where git's folder is read-only, as in the sandbox of a coding agent.
 */
async function placeOf(cli: Cli, { root, git }: LocalRepository): Promise<{ scope: string; folders: string[] }> {
  const [shared, ref] = git
    ? await Promise.all([ask(git, "rev-parse", "--git-common-dir"), ask(git, "symbolic-ref", "--quiet", "HEAD")])
    : [];
  const gitFolder = shared && resolve(root, shared);
  // A branch's name may hold slashes, or differ from another only in case, so folders are named by a hash.
  const name = ref ? hashOf("branch", ref) : hashOf("folder", root);
  const cache = cacheFolder(cli.env, "rounds");
  return {
    scope: ref ? `the branch ${ref.replace(/^refs\/heads\//, "")}` : git ? "this detached HEAD" : "this folder",
    folders: [
      gitFolder && join(gitFolder, "design-gate", "rounds", name),
      cache && join(cache, hashOf(gitFolder ?? root, name)),
    ].filter((folder): folder is string => !!folder),
  };
}

function parsed(text: string): Entry | "newer" | "damaged" {
  try {
    const { format, entry } = JSON.parse(text);
    return format > FORMAT ? "newer" : entrySchema.parse(format === FORMAT && entry);
  } catch {
    return "damaged";
  }
}

async function readFolder(cli: Cli, folder: string, mayRetry = true): Promise<Stored[]> {
  const stored: Stored[] = [];
  const faults = new Set<string>();
  for (const name of await readdir(folder).catch(() => [])) {
    const [file, order] = [join(folder, name), ENTRY_FILE.exec(name)?.[1]];
    if (order === undefined) continue;
    const text = await readFile(file, "utf8").catch(() => undefined);
    // Another run has replaced this entry since the folder was listed, so the listing lacks the new one.
    if (text === undefined && mayRetry) return readFolder(cli, folder, false);
    if (text === undefined) continue;
    const entry = parsed(text);
    if (typeof entry !== "string") stored.push({ file, order: Number(order), entry });
    else faults.add(entry);
    if (entry === "damaged") await rename(file, `${file}.damaged`).catch(() => undefined);
  }
  if (faults.has("newer"))
    cli.warn(`A newer Design Gate kept rounds in ${folder}. They are left alone and not used; upgrade to use them.`);
  if (faults.has("damaged"))
    cli.warn(`A damaged file in ${folder} was set aside. A round may run again, or a dismissed finding come back.`);
  return stored;
}

/** Writes under another name first, so that no run ever reads half a file. */
async function write(file: string, entry: Entry): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.tmp`, JSON.stringify({ format: FORMAT, entry }), { mode: 0o600 });
  await rename(`${file}.tmp`, file);
}

async function removeIdleBranches(parent: string): Promise<void> {
  for (const name of await readdir(parent)) {
    const folder = join(parent, name);
    if (Date.now() - (await stat(folder)).mtimeMs > IDLE_MS) await rm(folder, { recursive: true, force: true });
  }
}

export async function openStore(cli: Cli, project: LocalRepository): Promise<Store> {
  const { scope, folders } = await placeOf(cli, project);
  const found = await Promise.all(folders.map((folder) => readFolder(cli, folder)));
  let stored = found.flat().sort((a, b) => a.order - b.order || a.file.localeCompare(b.file));
  let lastOrder = stored.at(-1)?.order ?? 0;
  let tidying: Promise<void> | undefined;
  return {
    scope,
    entries: () => stored.map(({ entry }) => entry),
    async add(entry) {
      // A clock that was set back must not put a new entry before the old ones.
      lastOrder = Math.max(Date.now(), lastOrder + 1);
      const order = lastOrder;
      let cause = "This is not a git repository, and there is no cache folder.";
      for (const folder of folders) {
        const file = join(folder, `${order}-${randomUUID()}.json`);
        const failure = await write(file, entry).catch(messageOf);
        if (failure === undefined) {
          stored.push({ file, order, entry });
          tidying ??= removeIdleBranches(dirname(folder)).catch(() => undefined);
          return tidying;
        }
        cause = failure;
      }
      const fix = "Set XDG_CACHE_HOME to a folder that you can write to.";
      throw new ProblemError({ problem: "Nothing could be kept for later runs.", cause, fix });
    },
    async remove(entries) {
      const files = stored.filter(({ entry }) => entries.includes(entry)).map(({ file }) => file);
      stored = stored.filter(({ entry }) => !entries.includes(entry));
      const results = await Promise.allSettled(files.map((file) => rm(file, { force: true })));
      return results.every(({ status }) => status === "fulfilled");
    },
  };
}

/**
 * Keeps a round in place of those that it makes needless. A review is worth showing even if it cannot be kept, so that
 * only gives a note, and none if the round cost nothing.
 */
export async function keepRound(
  cli: Cli,
  store: Store,
  round: Entry,
  { replaces, wasPaidFor }: { replaces: readonly Entry[]; wasPaidFor: boolean },
): Promise<void> {
  try {
    await store.add(round);
    await store.remove(replaces);
  } catch (error) {
    if (wasPaidFor) cli.note(messageOf(error));
  }
}
