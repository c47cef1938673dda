import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { memoize } from "../../../memoize.js";
import { messageOf } from "../../../problem.js";
import type { Destination, ProxyChoice } from "../../../proxy-variables.js";
import { bareHost, isAllowed, isLoopback, portOf, refusalOf } from "./address-rule.js";
import type { Trust } from "./certificates.js";
import type { Obstacle } from "./reviewable.js";
import { acceptSocks, GRANTED, REFUSED, take } from "./socks.js";
import { authorityOf, forward, tunnel } from "./upstream-proxy.js";

// Where there is a confinement, a proxy or an extra certificate, the browser and the site fetches make every connection
// through this SOCKS5 server on loopback. A confined connection goes to the very address that was checked, so
// redirects, workers, WebSockets and a name that resolves differently the second time are covered.

export interface GatewayRules {
  /** The private hosts that a confined browser may reach. It is undefined if the browser is not confined. */
  allowedHosts: string[] | undefined;
  offline: boolean;
  proxyFor: ProxyChoice | undefined;
  trust: Trust | undefined;
}

export interface Gateway {
  server: string;
  /** Says why the confinement forbids this URL's host, if a connection to it was refused. */
  refusal(url: URL): Obstacle | undefined;
  /** Says why the proxy or the host's name failed, if the last connection for this URL ended that way. */
  failure(url: URL): Obstacle | undefined;
  /** Whether the gateway verifies this URL's certificate, and shows its own to the client. */
  verifies(url: URL): Promise<boolean>;
  close(): void;
}

/** The first byte that a TLS client sends. */
const TLS_HANDSHAKE = 0x16;
const HANDSHAKE_MS = 10_000;

export async function startGateway({ allowedHosts, offline, proxyFor, trust }: GatewayRules): Promise<Gateway> {
  const [refusals, failures] = [new Map<string, Obstacle>(), new Map<string, Obstacle>()];
  const sockets = new Set<Socket>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
  };
  const certificates = trust?.certificates ?? [];

  // Loopback is never proxied, so neither is a folder that is being served.
  const proxyOf: ProxyChoice = (to, secure) => (isLoopback(to.host) ? undefined : proxyFor?.(to, secure));

  function proxyFailed(to: Destination, proxy: URL, error: unknown): void {
    failures.set(authorityOf(to), {
      kind: "unreachable",
      cause: `The proxy at ${proxy.host} did not connect to it (${messageOf(error)}).`,
      fix: "Check the address and the login in HTTP_PROXY and HTTPS_PROXY, or add the site's host to NO_PROXY.",
    });
  }

  function resolve(to: Destination): Promise<LookupAddress[]> {
    return lookup(to.host, { all: true }).catch((error: unknown) => {
      const fix = "Check the spelling, and that the deployment still exists.";
      failures.set(authorityOf(to), { kind: "unreachable", cause: "Its host name does not resolve.", fix });
      throw error;
    });
  }

  /** Throws if the destination is forbidden. Returns the addresses to keep to, or undefined if any will do. */
  async function admit(to: Destination): Promise<LookupAddress[] | undefined> {
    if (offline && !isLoopback(to.host)) throw new Error("Offline.");
    const url = new URL(`http://${authorityOf(to)}`);
    if (!allowedHosts || isAllowed(url, allowedHosts)) return undefined;
    const found = await resolve(to);
    const addresses = found.map(({ address }) => address);
    const reason = refusalOf(url, addresses, allowedHosts);
    if (!reason) return found;
    const fix = "Use a public preview, or ask whoever runs this service to allow the host.";
    refusals.set(authorityOf(to), { kind: "unreachable", cause: `The browser may not go there: ${reason}.`, fix });
    throw new Error(reason);
  }

  async function open(to: Destination, checked: LookupAddress[] | undefined, url: URL | undefined): Promise<Socket> {
    if (url) {
      // The proxy is given the address that was checked, because it might resolve the name to another.
      const host = (checked?.find(({ family }) => family === 4) ?? checked?.[0])?.address ?? to.host;
      return tunnel({ url, certificates }, { ...to, host }, track).catch((error: unknown) => {
        proxyFailed(to, url, error);
        throw error;
      });
    }
    // Browsers resolve every name under localhost themselves, and not every system does.
    const found = checked ?? (await resolve(to.host.endsWith(".localhost") ? { ...to, host: "localhost" } : to));
    const socket = track(connect({ ...to, autoSelectFamily: true, lookup: (_, __, done) => done(null, found) }));
    await once(socket, "connect");
    return socket;
  }

  const destinationOf = (url: URL): Destination => ({ host: bareHost(url.hostname), port: Number(portOf(url)) });

  /** One handshake decides for the whole run. Any other site's TLS passes through untouched, for the client to judge. */
  const isVerified = memoize(async (authority: string): Promise<boolean> => {
    if (!trust) return false;
    const to = destinationOf(new URL(`http://${authority}`));
    try {
      const socket = await open(to, await admit(to), proxyOf(to, true));
      socket.setTimeout(HANDSHAKE_MS, () => socket.destroy(new Error("No handshake.")));
      track(await trust.verify(socket, to.host)).destroy();
      return true;
    } catch {
      return false;
    }
  });

  function join(client: Socket, site: Socket): void {
    client.on("close", () => site.destroy());
    site.on("error", () => client.destroy());
    client.pipe(site).pipe(client);
  }

  async function relay(client: Socket, to: Destination, checked?: LookupAddress[], direct?: Socket): Promise<void> {
    // SOCKS does not name the scheme, so the client's first byte tells which proxy applies.
    const first = await take(client, 1);
    client.unshift(first);
    const secure = first[0] === TLS_HANDSHAKE;
    const url = proxyOf(to, secure);
    if (url?.protocol.startsWith("http") && !secure && !checked) {
      return forward(client, { url, certificates }, to, (error) => {
        proxyFailed(to, url, error);
        client.destroy();
      });
    }
    // This comes before the connection is made, which would otherwise sit idle in the meantime.
    const verified = secure && (await isVerified(authorityOf(to)));
    const site = direct ?? (await open(to, checked, url));
    if (trust && verified) {
      const secured = track(await trust.verify(site, to.host));
      join(track(trust.answer(client)), secured);
    } else join(client, site);
  }

  async function serve(client: Socket): Promise<void> {
    const to = await acceptSocks(client);
    failures.delete(authorityOf(to));
    const checked = await admit(to);
    // Where no proxy can apply, connecting first lets the client see a refused connection as one.
    const mayBeProxied = proxyOf(to, true) ?? proxyOf(to, false);
    const direct = mayBeProxied ? undefined : await open(to, checked, undefined);
    client.on("close", () => direct?.destroy());
    client.write(GRANTED);
    await relay(client, to, checked, direct).catch(() => client.destroy());
  }

  const server = createServer((client) => serve(track(client)).catch(() => client.end(REFUSED)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    refusal: (url) => refusals.get(authorityOf(destinationOf(url))),
    failure: (url) => failures.get(authorityOf(destinationOf(url))),
    verifies: async (url) => url.protocol === "https:" && isVerified(authorityOf(destinationOf(url))),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
