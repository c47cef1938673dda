// Tells values that only look like credentials from real ones. Each test needs a sign in the value itself or right beside
// it, so that a key's secret sibling, which has the same shape, is still found.
import { z } from "zod";
import { hashOf } from "./hash.js";

export type Harmless = "public" | "encrypted" | "expired";

const CONTEXT_LENGTH = 600;

/** These are the hashes of the fixed keys that Microsoft documents for its emulators: Azurite's and Cosmos DB's. */
const EMULATOR_KEYS = ["8e260b5b670eaff3c03bfb71", "46618fd7bf454929420518e3"];
/** Vendors give these prefixes to keys that are shipped to browsers. */
const PUBLISHABLE = /^(?:sb_publishable_|phc_|public-(?:token|live|test)-|pub[0-9a-f]{32}$)/;
/** A Google key is public in a Firebase web config, and secret for Gemini or a server. */
const FIREBASE_NAME = /firebase\w*["']?\s*[:=]\s*["'`]?$/i;
const FIREBASE_CONFIG = /authDomain|messagingSenderId|\.firebaseapp\.com|firebaseConfig|initializeApp\(/;
/** A sealed secret starts with the length of its RSA block, which is "Ag" in base64, and is longer than any token. */
const SEALED = /^Ag[A-D][A-Za-z0-9+/]{300,}={0,2}$/;

const claims = z.object({ role: z.unknown().optional(), exp: z.number().optional() });

function claimsOf(token: string): z.infer<typeof claims> {
  try {
    return claims.parse(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()));
  } catch {
    return {};
  }
}

/** Returns when a signed link ends, in milliseconds, by its token or by the parameters that S3 and its kin use. */
function expiryOf(link: string, value: string): number {
  const [, date = ""] = /[?&;]X-(?:Amz|Goog)-Date=(\d{8}T\d{6}Z)/i.exec(link) ?? [];
  const [, lifetime] = /[?&;]X-(?:Amz|Goog)-Expires=(\d+)/i.exec(link) ?? [];
  // Such a link shows the id of the key that signed it, and never that key's secret half.
  if (/^A[KS]IA/.test(value))
    return lifetime
      ? Date.parse(date.replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:")) + Number(lifetime) * 1000
      : Number(/[?&;]Expires=(\d{10})\b/.exec(link)?.[1]) * 1000;
  return Number(claimsOf(value).exp) * 1000;
}

/** Says why the credential between `start` and `end` opens nothing, or returns undefined if it may. */
export function harmlessness(text: string, start: number, end: number): Harmless | undefined {
  const value = text.slice(start, end);
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = text.slice(end, end + CONTEXT_LENGTH);
  if (PUBLISHABLE.test(value) || EMULATOR_KEYS.includes(hashOf(value.replace(/=+$/, "")))) return "public";
  if (value.startsWith("eyJ") && claimsOf(value).role === "anon") return "public";
  if (value.startsWith("AIza")) {
    const isInConfig = /\bapiKey["']?\s*:\s*["'`]?$/.test(before);
    const config = `${before.split(/\}|\n\n/).at(-1)} ${after.split(/\}|\n\n/)[0]}`;
    return FIREBASE_NAME.test(before) || (isInConfig && FIREBASE_CONFIG.test(config)) ? "public" : undefined;
  }
  if (SEALED.test(value)) return "encrypted";
  const opening = before.split(/[\s"'<>()]/).at(-1) ?? "";
  const isInLink = /https?:\/\/.*[?&;][\w-]+=$/.test(opening);
  return isInLink && expiryOf(opening + value + after.split(/[\s"'<>()]/)[0], value) < Date.now()
    ? "expired"
    : undefined;
}

/** A part of a name is a word, a number, or a short mix of them, such as "v2", "k8s" or "oauth2". */
const NAME_PART =
  /^(?:[a-z]+|[A-Z]+|[A-Z][a-z]+|\d{1,12}|[a-z]{1,12}\d{1,4}[a-z]{0,4}|[A-Z]{1,12}\d{1,4}[A-Z]{0,4}|\d{1,3}[a-z]{1,3})$/;

/** Whether a value is the name or the path of a secret, such as `pg-ha-db-v2-eu-1-creds`, and not the secret itself. */
export function isName(value: string): boolean {
  const parts = value.split(/[-_/]/).filter(Boolean);
  // A licence key or a generated password also comes in groups, but they are all of one length.
  const isGrouped = new Set(parts.map(({ length }) => length)).size === 1 && /\d/.test(value);
  const words = parts.filter((part) => /^[a-z]{2,}$/i.test(part) && /[g-z]/i.test(part));
  return parts.length > 2 && words.join("").length > 3 && !isGrouped && parts.every((part) => NAME_PART.test(part));
}
