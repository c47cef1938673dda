import { unescape as decoded } from "node:querystring";

// Decides where a preview's secrets may be sent, and finds secrets in URLs and text so that reports can leave them out.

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

/** Whether two locations are one folder, or two URLs of one origin. */
export function isSameOrigin(one: string, other: string): boolean {
  const originOf = (location: string): string =>
    /^https?:/i.test(location) && URL.canParse(location) ? new URL(location).origin : location;
  return originOf(one) === originOf(other);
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

/** A value that the host gives to journeys, which call it `${NAME}`. */
export interface JourneySecret {
  name: string;
  value: string;
  /** Takes a URL, or the path of a folder that is served. */
  mayGoTo(location: string): boolean;
}

/** Parses a `NAME=value` line. Returns undefined for anything else, including an empty value. */
export function parseSecret(line: string): Pick<JourneySecret, "name" | "value"> | undefined {
  const [, name, value] = /^\s*([a-z_]\w*)\s*=\s*(\S.*?)\s*$/is.exec(line) ?? [];
  return name && value ? { name, value } : undefined;
}

export const MASK = "[masked credential]";
/** A secret that was cut short is still recognised by this many characters. */
const TELLING_LENGTH = 16;
/** A shorter secret, such as "admin", is masked only where it is a whole word. */
const SHORT_LENGTH = 8;

/** Picks out of a stored value the parts that look like a token. The rest, such as a theme's name, is no secret. */
export function tokensIn(value: string): string[] {
  return (value.match(/[\w.~+%-]{16,}/g) ?? []).filter((run) => /\d/.test(run) && /[a-z]/i.test(run));
}

/** Matches a character as it is, behind a backslash, and as a URL or a form encodes it, once or twice. */
function spellingsOf(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const literal = character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  const encoded = Buffer.from(character).toString("hex").replace(/../g, "%(?:25)?$&");
  return `(?:${encoded}|\\\\?${literal}${character === " " ? "|\\+" : ""})`;
}

/** Builds an expression that finds the values in any letter case, in URLs, and in Base64. */
export function secretPattern(values: string[]): RegExp | undefined {
  const forms = values.flatMap((value) =>
    value.length < SHORT_LENGTH ? value : [value, Buffer.from(value).toString("base64").replace(/=+$/, "")],
  );
  const sources = [...new Set(forms)]
    .sort((a, b) => b.length - a.length)
    .map((form) => {
      const parts = [...form].map((character, i) => spellingsOf(character) + (i < TELLING_LENGTH ? "" : "?"));
      return form.length < SHORT_LENGTH ? `(?<![a-z\\d])${parts.join("")}(?![a-z\\d])` : parts.join("");
    });
  return sources.length > 0 ? new RegExp(sources.join("|"), "gi") : undefined;
}

export function masked(text: string, secrets: RegExp | undefined): string {
  return secrets ? text.replace(secrets, MASK) : text;
}

/** The values of these keys are Design Gate's own words, which a secret such as "mobile" must not garble. */
const OWN_WORDS = /^(id|rule|source|basis|severity|viewport|kind|change|outcome|fingerprint|element|path|\w+Path)$/;

/** Masks every text in a value that is made of plain objects and lists. */
export function maskedThroughout<Value>(value: Value, secrets: RegExp | undefined): Value {
  if (!secrets) return value;
  const mask = (key: string, each: unknown): unknown =>
    typeof each === "string" && !OWN_WORDS.test(key) ? masked(each, secrets) : each;
  return JSON.parse(JSON.stringify(value, mask));
}
