import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Incoming {
  method: string;
  path: string;
  headers: IncomingMessage["headers"];
  /** Undefined when it is not JSON. */
  body: any;
  bytes: number;
}

function parse(raw: Buffer) {
  try {
    return JSON.parse(raw.toString());
  } catch {
    return undefined;
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** A loopback server. What a handler throws, such as a failed assertion in `reply`, is thrown again by `close`. */
export async function listen(handle: (incoming: Incoming, response: ServerResponse) => Promise<void>) {
  const errors: unknown[] = [];
  const server = createServer(async (request, response) => {
    const raw = await buffer(request).catch(() => undefined);
    if (!raw) return;
    const { method = "", url = "", headers } = request;
    await handle({ method, path: url.split("?")[0], headers, body: parse(raw), bytes: raw.length }, response).catch(
      (error) => {
        errors.push(error);
        if (response.headersSent) response.destroy();
        else
          sendJson(response, 400, { error: { type: "invalid_request_error", message: `The test failed: ${error}` } });
      },
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
      if (errors.length > 0) throw errors[0];
    },
  };
}
