import type { Repository } from "./repository.js";

/** A larger file is left to be read by itself, which bounds the memory that many files take. */
const MAX_PRELOADED_BYTES = 300_000;

/** Fetches these files in one go, and returns the repository with them at hand. */
export async function preloaded(repository: Repository, paths: readonly string[]): Promise<Repository> {
  if (!repository.readMany) return repository;
  const wanted = new Set(paths);
  const { files } = await repository.list();
  const entries = files.filter(({ path, size, isLink }) => wanted.has(path) && !isLink && size <= MAX_PRELOADED_BYTES);
  const contents = new Map<string, Uint8Array>();
  for await (const { path, bytes } of repository.readMany(entries)) contents.set(path, bytes);
  return {
    ...repository,
    async read(path, maxBytes) {
      const bytes = contents.get(path);
      return bytes && bytes.length <= maxBytes ? bytes : repository.read(path, maxBytes);
    },
  };
}
