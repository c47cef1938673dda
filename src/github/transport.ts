/** A token, or a source of them. `refresh` says that GitHub refused the last one. */
export type Token = string | ((refresh: boolean) => Promise<string>);

const TIMEOUT_MS = 60_000;

/** Stops as soon as it holds more than `maxBytes`. */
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

/**
 * The `fetch` under Octokit. It renews an expired token once. It also reads each body itself, because Octokit takes
 * a body that broke off for an empty one, and so a cut list of files for a pull request that changes none.
 */
export function transport(token: Token, maxBytes = Number.POSITIVE_INFINITY): typeof fetch {
  return async (url, init) => {
    const send = async (refresh: boolean): Promise<Response> => {
      const secret = typeof token === "string" ? token : await token(refresh);
      const headers = new Headers(init?.headers);
      if (secret) headers.set("authorization", `Bearer ${secret}`);
      return fetch(url, { ...init, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    };
    let response = await send(false);
    if (response.status === 401 && typeof token !== "string") {
      await response.body?.cancel();
      response = await send(true);
    }
    const body = await readBody(response, response.ok ? maxBytes : Number.POSITIVE_INFINITY);
    // Octokit's paging reads `url`, which the constructor cannot set.
    return Object.defineProperty(new Response(response.body ? body : null, response), "url", { value: response.url });
  };
}
