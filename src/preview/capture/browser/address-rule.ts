import { BlockList, isIP } from "node:net";

// Decides which addresses a confined browser may reach. A shared server opens URLs that other people supply, so
// private, loopback and link-local addresses are refused unless the operator allows the host.

function blockList(ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = "", bits] = range.split("/");
    list.addSubnet(address, Number(bits), isIP(address) === 4 ? "ipv4" : "ipv6");
  }
  return list;
}

// Node matches an IPv4-mapped IPv6 address against the IPv4 ranges by itself.
const LOOPBACK = blockList(["127.0.0.0/8", "::1/128"]);
const RESERVED = blockList([
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12"],
  ...["192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"],
  // Azure's host agent has a public-looking address.
  "168.63.129.16/32",
  // Teredo and 6to4 wrap an IPv4 address that may be private.
  ...["2001::/32", "2002::/16"],
]);
const GLOBAL_IPV6 = blockList(["2000::/3"]);

function listed(list: BlockList, address: string): boolean {
  return isIP(address) !== 0 && list.check(address, isIP(address) === 4 ? "ipv4" : "ipv6");
}

/** Lowers a host name's case, and removes an IPv6 address's brackets or a name's trailing dot. */
export function bareHost(hostname: string): string {
  return hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
}

export function portOf(url: URL): string {
  return url.port || (url.protocol === "https:" ? "443" : "80");
}

export function isLoopback(hostname: string): boolean {
  return /(^|\.)localhost$/.test(bareHost(hostname)) || listed(LOOPBACK, bareHost(hostname));
}

/** Whether an IP address is on the public internet. An IPv6 address must be in the global unicast range. */
export function isPublic(address: string): boolean {
  return !listed(RESERVED, address) && (isIP(address) === 4 || listed(GLOBAL_IPV6, address));
}

/** A pattern is a host name or address, with `*` for any run of characters, and with a port or for every port. */
function matches(pattern: string, url: URL): boolean {
  const expression = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`, "i");
  return [bareHost(url.hostname), url.hostname, `${url.hostname}:${portOf(url)}`].some((name) => expression.test(name));
}

export function isAllowed(url: URL, allowedHosts: string[]): boolean {
  return allowedHosts.some((pattern) => matches(pattern, url));
}

/** Says why a confined browser may not reach a URL whose host resolves to `addresses`. Returns undefined if it may. */
export function refusalOf(url: URL, addresses: string[], allowedHosts: string[]): string | undefined {
  if (!/^https?:$/.test(url.protocol)) return `${url.protocol} is not HTTP`;
  if (isAllowed(url, allowedHosts)) return undefined;
  if (addresses.length > 0 && addresses.every(isPublic)) return undefined;
  return `${url.hostname} is a private, loopback or link-local address`;
}
