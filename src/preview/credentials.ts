/** A `Name: value` line as a header. Undefined for anything else, an empty value included. */
export function parseHeader(line: string): [string, string] | undefined {
  const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([\x21-\xff][\x20-\xff]*?)\s*$/.exec(line) ?? [];
  return name && value ? [name, value] : undefined;
}

/**
 * Whether a secret may go to this address. In a pattern, `*` stands for part of one label of the host's name, and a
 * port must match if it is given. Beyond this machine, a secret travels only over HTTPS unless the pattern says `http://`.
 */
export function mayReceiveSecrets(patterns: readonly string[], address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, host } = new URL(address);
  return patterns.some((pattern) => {
    const name = pattern.replace(/^https?:\/\/|\/.*$/gi, "");
    const expression = new RegExp(`^${name.replace(/[^\w*]/g, "\\$&").replaceAll("*", "[^.]*")}$`, "i");
    const isSafe =
      protocol === "https:" || /^http:/i.test(pattern) || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
    return isSafe && (expression.test(hostname) || expression.test(host));
  });
}
