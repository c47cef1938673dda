import { createHash, timingSafeEqual } from "node:crypto";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Delivery } from "./deliveries.js";
import { type Log, reasonOf } from "./log.js";
import type { Metrics } from "./metrics.js";

/** GitHub sends up to 25 MB, but only for pushes. No event that the App subscribes to comes near this limit. */
export const MAX_BODY_BYTES = 2 * 1024 * 1024;

export interface Endpoints {
  /** A server in the `worker` role takes no deliveries, and so has no webhook. */
  webhook?: {
    path: string;
    /** Gives the payload, or throws when the signature is wrong. */
    verify(signed: { id: string; name: string; body: string; signature: string }): Promise<unknown>;
    /** Resolves once the delivery's jobs are queued, with whether there were any. */
    receive(delivery: Delivery): Promise<boolean>;
  };
  isReady(): Promise<boolean>;
  metrics: Metrics;
  metricsToken?: string;
  log: Log;
}

type Answer = [status: number, text: string, contentType?: string];

/**
 * Reads a request's body, or returns undefined if it is over the limit. The rest of such a body is read and dropped, so
 * that its sender can receive the response.
 */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return size > MAX_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}

// This takes the place of Probot's own middleware, which reads a body of any size, answers 202 at 9 s whether or not
// the job is queued, and logs the payload of a delivery that it refuses.
async function answerDelivery(
  request: IncomingMessage,
  { webhook, metrics, log }: Required<Pick<Endpoints, "webhook" | "metrics" | "log">>,
): Promise<Answer> {
  const header = (name: string): string => String(request.headers[name] ?? "").slice(0, 100);
  const [id, name, signature] = [header("x-github-delivery"), header("x-github-event"), header("x-hub-signature-256")];
  const refuse = (status: number, reason: string): Answer => {
    metrics.delivery("refused");
    log.warn({ delivery: id, event: name, reason }, "Refused a delivery");
    return [status, reason];
  };
  const body = await readBody(request);
  if (body === undefined) return refuse(413, `The body is over ${MAX_BODY_BYTES} bytes.`);
  if (!id || !name) return refuse(400, "X-GitHub-Delivery or X-GitHub-Event is missing.");
  const payload = await webhook.verify({ id, name, body, signature }).catch(() => undefined);
  if (payload === undefined) return refuse(400, "The body is not JSON signed with this server's WEBHOOK_SECRET.");
  try {
    const result = (await webhook.receive({ id, name, payload })) ? "queued" : "ignored";
    metrics.delivery(result);
    log.debug({ delivery: id, event: name, result }, "Received a delivery");
    return [200, result];
  } catch (error) {
    metrics.delivery("failed");
    log.error({ delivery: id, event: name, reason: reasonOf(error) }, "Could not queue a delivery");
    return [503, "The queue is down. The next sweep catches up."];
  }
}

function holdsToken(request: IncomingMessage, token: string): boolean {
  // `timingSafeEqual` needs inputs of equal length, so both sides are hashed first.
  const digest = (text = ""): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(request.headers.authorization), digest(`Bearer ${token}`));
}

async function answer(request: IncomingMessage, endpoints: Endpoints): Promise<Answer> {
  const { webhook, metrics, metricsToken, log } = endpoints;
  const path = (request.url ?? "").replace(/\?.*/, "").replace(/(.)\/$/, "$1");
  if (request.method === "POST" && path === webhook?.path) return answerDelivery(request, { webhook, metrics, log });
  if (path === "/healthz" || path === "/ping") return (await endpoints.isReady()) ? [200, "ok"] : [503, "not ready"];
  if (path !== "/metrics") return [404, "Not found."];
  if (metricsToken && !holdsToken(request, metricsToken))
    return [401, "Send DESIGN_GATE_METRICS_TOKEN as a bearer token."];
  return [200, (await metrics.text()).trimEnd(), metrics.contentType];
}

export function createHttpServer(endpoints: Endpoints): Server {
  // The keep-alive time is longer than the 60 s of common load balancers, which would otherwise send on a connection
  // that is closing.
  const timeouts = { keepAliveTimeout: 65_000, requestTimeout: 30_000, headersTimeout: 30_000 };
  return createServer(timeouts, (request, response) => {
    answer(request, endpoints).then(
      ([status, text, type = "text/plain"]) => response.writeHead(status, { "content-type": type }).end(`${text}\n`),
      () => response.destroy(),
    );
  });
}
