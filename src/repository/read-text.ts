import { decodeText } from "../text/decode.js";
import type { Repository } from "./repository.js";

/** Returns undefined if there is no such file. A file that is binary or over `maxBytes` throws a `ProblemError`. */
export async function readText(repository: Repository, path: string, maxBytes: number): Promise<string | undefined> {
  const bytes = await repository.read(path, maxBytes);
  return bytes && decodeText(bytes, path);
}
