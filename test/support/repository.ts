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
