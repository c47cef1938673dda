// Decides which files of one version of a repository a model may see, and gives their text. Only a path from the
// repository's own list can be read, so `..`, absolute paths, `.git` and ignored files are out of reach by construction.
// Links and files that hold credentials are refused, and secrets are masked before any text is sliced or searched.
import pLimit from "p-limit";
import { ProblemError } from "../problem.js";
import { holdsCredentials } from "../repository/credentials.js";
import type { FileEntry, Repository } from "../repository/repository.js";
import { tooLarge } from "../repository/too-large.js";
import { clip } from "../text/clip.js";
import { decodeText } from "../text/decode.js";
import { maskSecrets } from "../text/secrets.js";
import { TextStore } from "./text-store.js";

const MAX_FILE_BYTES = 2_000_000;
/** On GitHub, each file that the archive lacks or the pull request changed costs a request. */
const MAX_SINGLE_READS = 150;
const READS_AT_ONCE = 8;
const NOT_TEXT =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|pdf|zip|gz|tgz|bz2|xz|zst|jar|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|ogg|wasm|so|dll|exe|bin|sqlite)$/i;

export interface Snapshot {
  repository: Repository;
  /** Lists every file by its path, including those that may not be read. */
  files(): Promise<ReadonlyMap<string, FileEntry>>;
  /** Fetches the files in bulk, once. Returns the paths of those that should be searched but could not be fetched. */
  load(): Promise<string[]>;
  /** Returns a loaded file's text with its secrets still in it. It may pick the files to search, and is never shown. */
  unmasked(path: string): string | undefined;
  /** Returns a file's masked text. It throws a `ProblemError` that says why a file cannot be read. */
  text(path: string): Promise<string>;
  /** Returns undefined for a file that is absent or may not be read. A request that fails still throws. */
  textIfReadable(path: string): Promise<string | undefined>;
}

/** The version that a snapshot differs from. It serves the files that the two have in common. */
interface Underlying {
  snapshot: Snapshot;
  changed: ReadonlySet<string>;
}

export function isSearchable({ path, isLink }: FileEntry): boolean {
  return !isLink && !holdsCredentials(path) && !NOT_TEXT.test(path);
}

function unreadable(path: string, cause: string, fix: string): ProblemError {
  return new ProblemError({ problem: `${clip(path, 200)} cannot be read.`, cause, fix });
}

function checkedEntry(files: ReadonlyMap<string, FileEntry>, path: string): FileEntry | ProblemError {
  const entry = files.get(path);
  if (!entry) {
    const name = `/${path.slice(path.lastIndexOf("/") + 1)}`;
    const namesakes = [...files.keys()].filter((other) => `/${other}`.endsWith(name)).slice(0, 5);
    const fix = namesakes.length > 0 ? `Try ${namesakes.join(" or ")}.` : "Find its path with list or search.";
    return unreadable(path, "This side of the repository has no such file.", fix);
  }
  if (entry.isLink) return unreadable(path, "It is a symbolic link.", "Read the file that it stands for.");
  if (holdsCredentials(path)) return unreadable(path, "Files that hold credentials are never shown.", "Do without it.");
  if (entry.size > MAX_FILE_BYTES) return tooLarge(path, entry.size, MAX_FILE_BYTES);
  return entry;
}

export function openSnapshot(repository: Repository, underlying?: Underlying): Snapshot {
  const store = new TextStore();
  const notText = new Map<string, ProblemError>();
  /** The paths whose text the underlying snapshot has. */
  const shared = new Set<string>();
  let listing: ReturnType<Snapshot["files"]> | undefined;
  let loading: Promise<string[]> | undefined;
  const isKnown = (path: string): boolean => store.has(path) || notText.has(path) || shared.has(path);

  function keep(path: string, bytes: Uint8Array): void {
    try {
      if (!isKnown(path)) store.set(path, decodeText(bytes, path));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      notText.set(path, error);
    }
  }

  async function readOne({ path }: FileEntry): Promise<void> {
    const bytes = await repository.read(path, MAX_FILE_BYTES);
    if (bytes) keep(path, bytes);
  }

  async function list(): ReturnType<Snapshot["files"]> {
    const [{ files: entries }, before] = await Promise.all([repository.list(), underlying?.snapshot.files()]);
    for (const { path, blob } of entries) {
      const old = before?.get(path);
      if (old && (blob ? blob === old.blob : !underlying?.changed.has(path))) shared.add(path);
    }
    return new Map(entries.map((entry) => [entry.path, entry]));
  }
  const files: Snapshot["files"] = () => (listing ??= list());

  async function load(): Promise<string[]> {
    const searchable = [...(await files()).values()].filter(isSearchable);
    const lacking = (): FileEntry[] => searchable.filter(({ path, size }) => size <= MAX_FILE_BYTES && !isKnown(path));
    const inherited = (await underlying?.snapshot.load())?.filter((path) => shared.has(path)) ?? [];
    if (repository.readMany && !underlying && lacking().length > 0)
      for await (const { path, bytes } of repository.readMany(lacking())) keep(path, bytes);
    await pLimit(READS_AT_ONCE).map(lacking().slice(0, repository.readMany && MAX_SINGLE_READS), readOne);
    const missed = searchable.filter(({ path }) => !store.has(path) && !shared.has(path));
    return [...inherited, ...missed.map(({ path }) => path)];
  }

  /** Returns the masked text, or the reason why the file has none. */
  async function textOrRefusal(path: string): Promise<string | ProblemError> {
    const entry = checkedEntry(await files(), path);
    if (entry instanceof ProblemError) return entry;
    if (!isKnown(path)) await readOne(entry);
    const text = shared.has(path) ? await underlying?.snapshot.textIfReadable(path) : store.get(path);
    if (text === undefined) return notText.get(path) ?? unreadable(path, "It is not a text file.", "Do without it.");
    return shared.has(path) ? text : maskSecrets(text);
  }

  return {
    repository,
    files,
    load: () => (loading ??= load()),
    unmasked: (path) => (shared.has(path) ? underlying?.snapshot.unmasked(path) : store.get(path)),
    async text(path) {
      const text = await textOrRefusal(path);
      if (text instanceof ProblemError) throw text;
      return text;
    },
    async textIfReadable(path) {
      const text = await textOrRefusal(path);
      return text instanceof ProblemError ? undefined : text;
    },
  };
}
