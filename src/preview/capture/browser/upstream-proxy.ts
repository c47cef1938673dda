import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { connect, isIP, isIPv6, type Socket } from "node:net";
import { unescape as decode } from "node:querystring";
import type { Duplex } from "node:stream";
import { connect as connectTls, rootCertificates } from "node:tls";
import type { Destination } from "../../../proxy-variables.js";
import { bareHost, portOf } from "./address-rule.js";
import { requestSocks } from "./socks.js";

// Talks to the proxy that the environment names. Its password stays in this process, out of the browser's reach.

export interface UpstreamProxy {
  url: URL;
  /** The certificates that are trusted besides the usual ones, for a proxy that is itself reached over TLS. */
  certificates: string[];
}

export function authorityOf({ host, port }: Destination): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function dial({ url, certificates }: UpstreamProxy): Socket {
  const host = bareHost(url.hostname);
  const port = Number(url.protocol.startsWith("socks") ? url.port || 1080 : portOf(url));
  if (url.protocol !== "https:") return connect({ host, port });
  const ca = [...rootCertificates, ...certificates];
  return connectTls({ host, port, servername: isIP(host) ? undefined : host, ca });
}

function loginHeader({ url: { username, password } }: UpstreamProxy): Record<string, string> {
  const login = Buffer.from(`${decode(username)}:${decode(password)}`).toString("base64");
  return username ? { "proxy-authorization": `Basic ${login}` } : {};
}

/** Opens a connection to the destination through the proxy. `track` is given the socket as soon as it exists. */
export async function tunnel(
  proxy: UpstreamProxy,
  to: Destination,
  track: (socket: Socket) => Socket,
): Promise<Socket> {
  const socket = track(dial(proxy));
  if (proxy.url.protocol.startsWith("socks")) return requestSocks(socket, to).then(() => socket);
  const path = authorityOf(to);
  const headers = { host: path, ...loginHeader(proxy) };
  const asked = request({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
  const { statusCode }: IncomingMessage = (await once(asked, "connect"))[0];
  if (statusCode !== 200) throw new Error(`it answered HTTP ${statusCode}`);
  return socket;
}

/**
 * Passes on a client's plain HTTP requests one by one, since most proxies tunnel to port 443 only. `onFailure` is told
 * why the proxy could not be used.
 */
export function forward(
  client: Duplex,
  proxy: UpstreamProxy,
  to: Destination,
  onFailure: (error: Error) => void,
): void {
  const server = createServer((incoming, response) => {
    const path = `http://${authorityOf(to).replace(/:80$/, "")}${incoming.url}`;
    const headers = { ...incoming.headers, ...loginHeader(proxy) };
    const outgoing = request({ method: incoming.method, path, headers, createConnection: () => dial(proxy) });
    outgoing.on("error", (error) => response.destroyed || onFailure(error));
    outgoing.on("response", (answer) => {
      if (answer.statusCode === 407) return onFailure(new Error("it answered HTTP 407"));
      answer.on("error", () => client.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
    });
    response.on("close", () => outgoing.destroy());
    incoming.pipe(outgoing);
  });
  // A WebSocket needs a tunnel, down which its opening request is sent again.
  server.on("upgrade", ({ method, url, rawHeaders }: IncomingMessage) => {
    const head = rawHeaders.map((part, i) => part + (i % 2 === 0 ? ": " : "\r\n")).join("");
    const tie = (socket: Socket): Socket => {
      client.on("close", () => socket.destroy());
      return socket.on("error", () => client.destroy());
    };
    tunnel(proxy, to, tie).then(
      (socket) => {
        socket.write(`${method} ${url} HTTP/1.1\r\n${head}\r\n`);
        client.pipe(socket).pipe(client);
      },
      () => client.destroy(),
    );
  });
  server.emit("connection", client);
}
