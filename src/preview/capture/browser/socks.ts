import { once } from "node:events";
import type { Duplex } from "node:stream";
import type { Destination } from "../../../proxy-variables.js";
import { bareHost } from "./address-rule.js";

// Both ends of the SOCKS5 handshake (RFC 1928), without authentication.

const [VERSION, CONNECT, IPV4, NAME] = [5, 1, 1, 3];
const reply = (code: number): Buffer => Buffer.from([VERSION, code, 0, IPV4, 0, 0, 0, 0, 0, 0]);
export const [GRANTED, REFUSED] = [reply(0), reply(2)];

/** Waits for exactly `length` bytes from the socket. */
export async function take(socket: Duplex, length: number): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(length);
    if (bytes) return bytes;
    if (socket.readableEnded || socket.destroyed) throw new Error("the connection was closed");
    const waiting = new AbortController();
    await Promise.race(["readable", "close"].map((event) => once(socket, event, waiting))).finally(() =>
      waiting.abort(),
    );
  }
}

/** Reads a request or a reply, which have the same shape. `code` is the command of one and the outcome of the other. */
async function message(socket: Duplex): Promise<Destination & { code: number | undefined }> {
  const [, code, , kind] = await take(socket, 4);
  const bytes = await take(socket, kind === NAME ? (await take(socket, 1)).readUInt8() : kind === IPV4 ? 4 : 16);
  const address = kind === IPV4 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
  const port = (await take(socket, 2)).readUInt16BE();
  return { code, host: kind === NAME ? bareHost(bytes.toString()) : address, port };
}

/** Answers a client's greeting, and reads the host and port that it asks for. */
export async function acceptSocks(client: Duplex): Promise<Destination> {
  await take(client, (await take(client, 2)).readUInt8(1));
  client.write(Buffer.from([VERSION, 0]));
  const { code, host, port } = await message(client);
  if (code !== CONNECT) throw new Error("Only CONNECT is served.");
  return { host, port };
}

export async function requestSocks(proxy: Duplex, { host, port }: Destination): Promise<void> {
  proxy.write(Buffer.from([VERSION, 1, 0]));
  if ((await take(proxy, 2))[1] !== 0) throw new Error("it asks for a password");
  proxy.write(Buffer.from([VERSION, CONNECT, 0, NAME, host.length, ...Buffer.from(host), port >> 8, port & 255]));
  if ((await message(proxy)).code !== 0) throw new Error("it refused the connection");
}
