import { crc32 } from "node:zlib";
import { type Incoming, listen, sendJson } from "./listen.js";
import type { MessagesServer } from "./server.js";

const BEDROCK = /^\/model\/\w+\.anthropic\.([^/]+?)(?:-v1:0)?\/invoke-with-response-stream$/;
const VERTEX = /^\/v1\/projects\/[^/]+\/locations\/[^/]+\/publishers\/anthropic\/models\/([^/]+):streamRawPredict$/;

function uint32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** One message of AWS's binary event stream. */
function frame(data: string) {
  const fields = { ":event-type": "chunk", ":message-type": "event", ":content-type": "application/json" };
  const text = Object.entries(fields).map(
    ([name, value]) => `${String.fromCharCode(name.length)}${name}${String.fromCharCode(7, 0, value.length)}${value}`,
  );
  const headers = Buffer.from(text.join(""));
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(data).toString("base64") }));
  const prelude = Buffer.concat([uint32(headers.length + payload.length + 16), uint32(headers.length)]);
  const message = Buffer.concat([prelude, uint32(crc32(prelude)), headers, payload]);
  return Buffer.concat([message, uint32(crc32(message))]);
}

/**
 * Bedrock's and Vertex's paths and framing in front of a loopback Messages endpoint, with a token exchange at /token.
 * It checks no signature: tests look at `received`.
 */
export async function startClouds(messages: MessagesServer) {
  const received: Incoming[] = [];
  const server = await listen(async (incoming, response) => {
    const { path, body } = incoming;
    if (path === "/token") return sendJson(response, 200, { access_token: "exchanged-token", expires_in: 3600 });
    received.push(incoming);
    const model = (BEDROCK.exec(decodeURIComponent(path)) ?? VERTEX.exec(path))?.[1];
    const { anthropic_version, ...rest } = body;
    if (!model || !anthropic_version || "model" in body) return sendJson(response, 400, { message: "Malformed input" });
    const answer = await fetch(`${messages.url}/v1/messages`, {
      method: "POST",
      headers: { "x-api-key": messages.key, "anthropic-version": "2023-06-01" },
      body: JSON.stringify({ ...rest, model, stream: true }),
    });
    if (!answer.ok) return sendJson(response, answer.status, { message: (await answer.json()).error.message });
    const events = await answer.text();
    if (VERTEX.test(path)) return void response.writeHead(200, { "content-type": "text/event-stream" }).end(events);
    response.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" });
    response.end(Buffer.concat((events.match(/(?<=^data: ).*/gm) ?? []).map(frame)));
  });
  return { ...server, received };
}
