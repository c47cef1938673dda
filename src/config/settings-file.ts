import { ProblemError, UsageError } from "../problem.js";
import type { Repository } from "../repository/repository.js";
import { tooLarge } from "../repository/too-large.js";
import { decodeText } from "../text/decode.js";

// Reads the config, persona and rulings files. A fault in such a file is a `UsageError`, but an outage while reading it is not.

export const MAX_SETTINGS_BYTES = 64 * 1024;

function oversized(path: string, size: number): UsageError {
  const fix = "Shorten it, or check that the right file was saved under this name.";
  return new UsageError({ ...tooLarge(path, size, MAX_SETTINGS_BYTES).details, fix });
}

export async function readSettingsFile(repository: Repository, path: string): Promise<Uint8Array | undefined> {
  try {
    return await repository.read(path, MAX_SETTINGS_BYTES);
  } catch (error) {
    // A read fails both in an outage and for an oversized file. The file's listed size tells the two apart.
    const listing = await repository.list().catch(() => undefined);
    const size = listing?.files.find((file) => file.path === path)?.size ?? 0;
    throw size > MAX_SETTINGS_BYTES ? oversized(path, size) : error;
  }
}

export function decodeSettingsFile(bytes: Uint8Array, path: string): string {
  if (bytes.length > MAX_SETTINGS_BYTES) throw oversized(path, bytes.length);
  try {
    return decodeText(bytes, path);
  } catch (error) {
    throw error instanceof ProblemError ? new UsageError(error.details) : error;
  }
}
