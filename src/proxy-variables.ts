import { BlockList, isIP } from "node:net";
import type { Environment } from "./environment.js";
import { UsageError } from "./problem.js";

// Reads HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY. As in curl, a name in lower case wins over one in upper case.

export interface Destination {
  host: string;
  port: number;
}

/** Returns the proxy for a connection, or undefined if it goes direct. */
export type ProxyChoice = (to: Destination, secure: boolean) => URL | undefined;

/** Returns a host in lower case, without the brackets of an IPv6 address or a final dot. */
function bareHost(host: string): string {
  return host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
}

function proxyIn(env: Environment, name: string): URL | undefined {
  const set = [name.toLowerCase(), name].find((each) => env[each]?.trim());
  if (!set) return undefined;
  const address = (env[set] ?? "").trim().replace(/^(?!\w+:\/\/)/, "http://");
  if (/^(https?|socks(5h?)?):/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value is not quoted, because it may hold a password.
  throw new UsageError({
    problem: "The proxy cannot be used.",
    cause: `${set} is not an http, https or socks5 URL.`,
    fix: `Set ${set} to an address such as http://proxy.example:3128, or unset it.`,
  });
}

/** An entry is `*`, a range such as 10.0.0.0/8, or a host with an optional port. A name covers its subdomains. */
function exempts(entry: string, { host, port }: Destination): boolean {
  const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (isIP(network)) {
    const family = isIP(network) === 4 ? "ipv4" : "ipv6";
    if (isIP(host) !== isIP(network) || Number(bits) > (family === "ipv4" ? 32 : 128)) return false;
    const range = new BlockList();
    range.addSubnet(network, Number(bits), family);
    return range.check(host, family);
  }
  const [, name = entry, onlyPort] = (!isIP(entry) && /^(.+):(\d+)$/.exec(entry)) || [];
  const domain = bareHost(name).replace(/^\*?\./, "");
  return (!onlyPort || Number(onlyPort) === port) && (name === "*" || `.${host}`.endsWith(`.${domain}`));
}

/** Returns undefined if no proxy is set. */
export function proxyChoice(env: Environment): ProxyChoice | undefined {
  const [plain, tls] = ["HTTP_PROXY", "HTTPS_PROXY"].map((name) => proxyIn(env, name) ?? proxyIn(env, "ALL_PROXY"));
  if (!plain && !tls) return undefined;
  const exempt = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/).filter(Boolean);
  return (to, secure) => {
    if (exempt.some((entry) => exempts(entry, { ...to, host: bareHost(to.host) }))) return undefined;
    return secure ? (tls ?? plain) : plain;
  };
}
