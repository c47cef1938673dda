import { posix } from "node:path";
import type { Repository } from "../repository/repository.js";
import { tooLarge } from "../repository/too-large.js";
import type { Connection } from "./client.js";
import { GitHubError } from "./errors.js";
import { shareRequest } from "./share-request.js";
import { transport } from "./transport.js";
import type { treeLister } from "./tree.js";

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** Downloads a file in its raw form, because the JSON form has no content for a file over 1 MB. */
async function download(
  { octokit, at, token }: Connection,
  ref: string,
  path: string,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  try {
    const { data, headers } = await octokit.request(`GET /repos/{owner}/{repo}/contents/${encodePath(path)}`, {
      ...at,
      ref,
      headers: { accept: "application/vnd.github.raw+json" },
      request: { fetch: transport(token, maxBytes), parseSuccessResponseBody: false },
    });
    // A folder, a submodule or a link that leads nowhere is described in JSON, whatever was asked for.
    if (headers["content-type"]?.startsWith("application/json")) return undefined;
    const bytes = new Uint8Array(await new Response(data).arrayBuffer());
    if (bytes.length > maxBytes) throw tooLarge(path, undefined, maxBytes);
    return bytes;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    // GitHub also answers 404 when the commit is gone, and that must not be mistaken for a missing file.
    if (error.status === 404 && !/No commit found/i.test(error.answer)) return undefined;
    throw /too.large/i.test(error.answer) ? tooLarge(path, undefined, maxBytes) : error;
  }
}

/** Gives the repository's files at one ref. Each file, and the list of files, is fetched at most once. */
export function repositoryAt(connection: Connection, ref: string, listAt: ReturnType<typeof treeLister>): Repository {
  const lists = new Map<string, ReturnType<Repository["list"]>>();
  const contents = new Map<string, Promise<Uint8Array | undefined>>();
  return {
    list: () => shareRequest(lists, ref, () => listAt(ref)),

    async read(given, maxBytes) {
      const path = posix.normalize(given);
      // A path that leaves the repository would turn into a request to some other API route.
      if (/^(\/|\.\.?(\/|$))|\/$/.test(path) || path.includes("\0")) return undefined;
      const bytes = await shareRequest(contents, path, () => download(connection, ref, path, maxBytes));
      if (bytes && bytes.length > maxBytes) throw tooLarge(path, undefined, maxBytes);
      return bytes;
    },

    async *readMany(files) {
      yield* (await import("./archive.js")).readArchive(connection, ref, files);
    },
  };
}
