import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, isIPv6, type Socket } from "node:net";
import { bareHost, isLoopback, portOf, refusalOf } from "./address-rule.js";

// A confined browser makes every connection through this SOCKS5 proxy (RFC 1928), which connects to the very address
// that it checked. So redirects, workers, WebSockets and a name that resolves differently the second time are covered.

export interface ConfiningProxy {
  server: string;
  /** Says why a connection for this URL was refused, if one was. */
  refused(url: URL): string | undefined;
  close(): void;
}

const [VERSION, CONNECT, IPV4, NAME] = [5, 1, 1, 3];
const reply = (code: number): Buffer => Buffer.from([VERSION, code, 0, IPV4, 0, 0, 0, 0, 0, 0]);
const [GRANTED, REFUSED] = [reply(0), reply(2)];

/** Waits for exactly `length` bytes from the socket. */
async function take(socket: Socket, length: number): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(length);
    if (bytes) return bytes;
    await once(socket, "readable");
  }
}

/** Answers the client's SOCKS5 greeting, and reads the host and port that it asks for. */
async function destination(client: Socket): Promise<{ host: string; port: number }> {
  await take(client, (await take(client, 2)).readUInt8(1));
  client.write(Buffer.from([VERSION, 0]));
  const [, command, , kind] = await take(client, 4);
  if (command !== CONNECT) throw new Error("Only CONNECT is served.");
  const bytes = await take(client, kind === NAME ? (await take(client, 1)).readUInt8() : kind === IPV4 ? 4 : 16);
  const address = kind === IPV4 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
  return { host: kind === NAME ? bareHost(bytes.toString()) : address, port: (await take(client, 2)).readUInt16BE() };
}

export async function startProxy(allowedHosts: string[], offline: boolean): Promise<ConfiningProxy> {
  const refusals = new Map<string, string>();
  const sockets = new Set<Socket>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
  };

  async function serve(client: Socket): Promise<void> {
    const { host, port } = await destination(client);
    if (offline && !isLoopback(host)) throw new Error("Offline.");
    const found = await lookup(host, { all: true });
    const url = new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
    const refusal = refusalOf(
      url,
      found.map(({ address }) => address),
      allowedHosts,
    );
    if (refusal) {
      refusals.set(`${host} ${port}`, refusal);
      throw new Error(refusal);
    }
    // The `lookup` option hands back the addresses that were just checked, so the name is not resolved a second time.
    const upstream = track(connect({ host, port, autoSelectFamily: true, lookup: (_, __, done) => done(null, found) }));
    client.on("close", () => upstream.destroy());
    await once(upstream, "connect");
    upstream.on("error", () => client.destroy());
    client.write(GRANTED);
    client.pipe(upstream).pipe(client);
  }

  const server = createServer((client) => serve(track(client)).catch(() => client.end(REFUSED)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    refused: (url) => refusals.get(`${bareHost(url.hostname)} ${portOf(url)}`),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
