// Lists the files of a commit. GitHub sends up to 100,000 entries in one answer, and a review lists three commits that are
// nearly the same. So the answer is parsed entry by entry as it arrives, and the lists share their entries.
import { messageOf } from "../problem.js";
import type { FileEntry, Repository } from "../repository/repository.js";
import { type Connection, NO_RETRY } from "./client.js";
import { explain } from "./failures.js";
import { streamingTransport } from "./transport.js";

const LINK_MODE = "120000";
const TIMEOUT_SECONDS = 60;
const LIST_START = /"tree"\s*:\s*\[/;
/** Matches the next entry of the list, which is an object with none inside it. */
const ENTRY = /[\s,]*(\{[^"}]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"}]*)*\})/gy;

interface ApiEntry {
  type: string;
  path: string;
  mode: string;
  sha: string;
  size?: number;
}

/** Passes on each entry, and returns the rest of the answer. It throws if the answer is not whole. */
async function parseTree(body: ReadableStream, onEntry: (entry: ApiEntry) => void): Promise<{ truncated: boolean }> {
  const decoder = new TextDecoder();
  let [opening, rest] = ["", ""];
  for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
    rest += decoder.decode(chunk, { stream: true });
    const start = opening === "" ? LIST_START.exec(rest) : undefined;
    if (start === null) continue;
    if (start)
      [opening, rest] = [rest.slice(0, start.index + start[0].length), rest.slice(start.index + start[0].length)];
    let parsed = 0;
    for (const [whole, entry = ""] of rest.matchAll(ENTRY)) {
      onEntry(JSON.parse(entry));
      parsed += whole.length;
    }
    rest = rest.slice(parsed);
  }
  return JSON.parse(opening + rest);
}

/** Makes the function that lists the files at a ref. */
export function treeLister({
  octokit,
  at,
  token,
  writeOnce,
}: Connection): (ref: string) => ReturnType<Repository["list"]> {
  const known = new Map<string, FileEntry>();

  function shared({ path, size = 0, sha, mode }: ApiEntry): FileEntry {
    const isLink = mode === LINK_MODE || undefined;
    const old = known.get(path);
    if (old?.blob === sha && old.isLink === isLink) return old;
    const entry = { path, size, blob: sha, isLink };
    known.set(path, entry);
    return entry;
  }

  async function list(ref: string): ReturnType<Repository["list"]> {
    const request = { fetch: streamingTransport(token, TIMEOUT_SECONDS), parseSuccessResponseBody: false };
    const { data } = await octokit.rest.git.getTree({
      ...at,
      tree_sha: ref,
      recursive: "1",
      request: { ...request, ...NO_RETRY },
    });
    const files: FileEntry[] = [];
    try {
      const keep = (entry: ApiEntry): unknown => entry.type === "blob" && files.push(shared(entry));
      return { files, complete: !(await parseTree(data as unknown as ReadableStream, keep)).truncated };
    } catch (error) {
      throw explain({ request: `the list of files at ${ref}`, isWrite: false, status: 500, message: messageOf(error) });
    }
  }

  // Octokit cannot retry an answer that breaks off while it is streamed. A read has no effect to look for.
  return (ref) =>
    writeOnce(
      () => list(ref),
      async () => undefined,
    );
}
