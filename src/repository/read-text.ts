import { decodeText } from "../text/decode.js";
import type { Repository } from "./repository.js";

/** Undefined where there is no such file. One that is binary or over `maxBytes` throws a `ProblemError`. */
export async function readText(repository: Repository, path: string, maxBytes: number): Promise<string | undefined> {
  const bytes = await repository.read(path, maxBytes);
  return bytes && decodeText(bytes, path);
}
