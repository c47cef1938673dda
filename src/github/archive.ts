// Reads a commit's files from one streamed archive, so that searching a repository costs a single request. An archive
// is not the tree: attributes can leave files out or rewrite them, and LFS can replace them. So a file is passed on only
// if its hash is the one in the tree, and the caller fetches the others one by one.
import { createHash } from "node:crypto";
import { pipeline, Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import { messageOf, ProblemError } from "../problem.js";
import type { FileContent, FileEntry } from "../repository/repository.js";
import type { Connection } from "./client.js";
import { streamingTransport } from "./transport.js";

const MAX_UNPACKED_MEGABYTES = 1000;
const TIMEOUT_SECONDS = 180;
const SHA1_LENGTH = 40;

function hasHash(bytes: Buffer, blob = ""): boolean {
  const hash = createHash(blob.length === SHA1_LENGTH ? "sha1" : "sha256");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === blob;
}

/** The `eol` attribute gives a whole repository CRLF line ends in its archive. Undoing that saves a request a file. */
function asCommitted(bytes: Buffer, { blob }: FileEntry): Buffer | undefined {
  if (hasHash(bytes, blob)) return bytes;
  const withLf = Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return hasHash(withLf, blob) ? withLf : undefined;
}

async function* unpack(body: ReadableStream, wanted: ReadonlyMap<string, FileEntry>): AsyncGenerator<FileContent> {
  const entries = extract();
  // An error in any stage destroys `entries`, whose loop then throws it.
  pipeline(Readable.fromWeb(body), createGunzip({ chunkSize: 256 * 1024 }), entries, () => undefined);
  let unpacked = 0;
  for await (const entry of entries) {
    const { name, type, size = 0 } = entry.header;
    unpacked += size;
    if (unpacked > MAX_UNPACKED_MEGABYTES * 1e6) throw new Error(`It unpacks to over ${MAX_UNPACKED_MEGABYTES} MB`);
    // Everything lies under one folder, which is named for the repository and the commit.
    const file = wanted.get(name.slice(name.indexOf("/") + 1));
    if (!file || type !== "file" || size > 2 * file.size) {
      entry.resume();
      continue;
    }
    const chunks: Buffer[] = [];
    for await (const chunk of entry) chunks.push(chunk as Buffer);
    const bytes = asCommitted(Buffer.concat(chunks), file);
    if (bytes) yield { path: file.path, bytes };
  }
}

/** GitHub redirects to an address that holds a token, so no error here may quote an address. */
export async function* readArchive(
  { octokit, at, token }: Connection,
  ref: string,
  files: readonly FileEntry[],
): AsyncGenerator<FileContent> {
  const { data } = await octokit.rest.repos.downloadTarballArchive({
    ...at,
    ref,
    request: { fetch: streamingTransport(token, TIMEOUT_SECONDS), parseSuccessResponseBody: false },
  });
  try {
    yield* unpack(data as ReadableStream, new Map(files.map((file) => [file.path, file])));
  } catch (error) {
    const cause = `Its archive could not be read to the end: ${messageOf(error)}.`;
    throw new ProblemError({ problem: "The repository could not be fetched.", cause, fix: "Try again." });
  }
}
