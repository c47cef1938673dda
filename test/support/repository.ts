import { openCodebase } from "../../src/lookup/codebase.js";
import { openSnapshot } from "../../src/lookup/snapshot.js";
import type { Repository } from "../../src/repository/repository.js";
import { tooLarge } from "../../src/repository/too-large.js";

export function memoryRepository(contents: Record<string, string | Uint8Array> = {}): Repository {
  const files = new Map(Object.entries(contents).map(([path, content]) => [path, Buffer.from(content)]));
  return {
    list: async () => ({ files: [...files].map(([path, bytes]) => ({ path, size: bytes.length })), complete: true }),
    async read(path, maxBytes) {
      const bytes = files.get(path);
      if (bytes && bytes.length > maxBytes) throw tooLarge(path, bytes.length, maxBytes);
      return bytes;
    },
  };
}

/** Both sides of a change. In `changes`, null removes a file. */
export function memoryCodebase(files = {}, changes = {}) {
  const head = Object.entries({ ...files, ...changes }).filter(([, content]) => content !== null);
  return openCodebase(
    openSnapshot(memoryRepository(files)),
    memoryRepository(Object.fromEntries(head) as any),
    Object.keys(changes),
  );
}
