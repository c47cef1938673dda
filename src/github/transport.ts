import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";

/** A token, or a function that supplies one. `refresh` is true when GitHub refused the previous token. */
export type Token = string | ((refresh: boolean) => Promise<string>);

const TIMEOUT_SECONDS = 60;

/** Reads a response's body, and stops as soon as it has more than `maxBytes`. */
async function readBody(response: Response, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = response.body?.getReader();
  while (reader && size <= maxBytes) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return Buffer.concat(chunks);
}

// Only one response is handed on in each turn of the event loop. Otherwise many jobs would all do their work in one
// turn. Node's server accepts only one new connection a turn, so the App's webhook deliveries would wait for seconds.
const oneAtATime = pLimit(1);

async function exchange(url: Parameters<typeof fetch>[0], init: RequestInit, maxBytes: number): Promise<Response> {
  // `AbortSignal.timeout` would keep each finished request in memory for the rest of its minute.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error(`no answer in ${TIMEOUT_SECONDS} s`)), TIMEOUT_SECONDS * 1000);
  try {
    const response = await fetch(url, { ...init, signal: timeout.signal });
    const body = await readBody(response, response.ok ? maxBytes : Number.POSITIVE_INFINITY);
    // Octokit's paging reads `url`, which the constructor cannot set.
    return Object.defineProperty(new Response(response.body ? body : null, response), "url", { value: response.url });
  } finally {
    clearTimeout(timer);
    await oneAtATime(nextTurn);
  }
}

/** Adds the token to each request, and renews an expired token once. */
function withToken(
  token: Token,
  send: (url: Parameters<typeof fetch>[0], init: RequestInit) => Promise<Response>,
): typeof fetch {
  return async (url, init) => {
    const attempt = async (refresh: boolean): Promise<Response> => {
      const secret = typeof token === "string" ? token : await token(refresh);
      const headers = new Headers(init?.headers);
      if (secret) headers.set("authorization", `Bearer ${secret}`);
      return send(url, { ...init, headers });
    };
    const response = await attempt(false);
    return response.status === 401 && typeof token !== "string" ? attempt(true) : response;
  };
}

/**
 * Builds the `fetch` that Octokit uses. It reads each body itself, because Octokit treats a body that broke off as
 * empty, and a cut list of files would then look like a pull request that changes nothing.
 */
export function transport(token: Token, maxBytes = Number.POSITIVE_INFINITY): typeof fetch {
  return withToken(token, (url, init) => exchange(url, init, maxBytes));
}

/** Builds a `fetch` for a body that is too large to hold. The caller reads the stream, within the time given. */
export function streamingTransport(token: Token, seconds: number): typeof fetch {
  return withToken(token, (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(seconds * 1000) }));
}
