import { unescape as decoded } from "node:querystring";

// Decides where a preview's secrets may be sent, and finds the secrets in a URL so that reports can leave them out.

/** Parses a `Name: value` line. Returns undefined for anything else, including a header with an empty value. */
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

/** Preview hosts accept their bypass secrets in the query string as well as in a header. */
const SECRET_PARAMETER = /bypass|token|secret|key|share|password|signature/i;

/** Returns the decoded `user:password` of a URL. A per cent sign that starts no escape stays as it is. */
export function loginOf({ username, password }: URL): string | undefined {
  return username ? decoded(`${username}:${password}`) : undefined;
}

/**
 * Lists the password and the secret parameters of a URL, each in its encoded and its decoded form. A folder's path has
 * none.
 */
export function secretsIn(location: string): string[] {
  if (!URL.canParse(location)) return [];
  const { password, search } = new URL(location);
  const values = [...search.matchAll(/[?&]([^&=]*)=([^&]*)/g)].flatMap(([, name = "", value = ""]) =>
    SECRET_PARAMETER.test(name) ? value : [],
  );
  return [password, ...values].filter(Boolean).flatMap((secret) => [secret, decoded(secret)]);
}

/** Removes the login and the secret parameters from a URL, so that it can be shown or stored. */
export function withoutSecrets(address: URL | string): string {
  const url = Object.assign(new URL(address), { username: "", password: "" });
  for (const name of [...url.searchParams.keys()]) if (SECRET_PARAMETER.test(name)) url.searchParams.delete(name);
  return url.href;
}
