import { createHash } from "node:crypto";

/** Letters and digits that look random. Made at run time, so that no scanner finds a credential in this repository. */
export function randomText(length: number, seed = "") {
  return createHash("shake256", { outputLength: length * 2 })
    .update(seed)
    .digest("base64")
    .replace(/\W/g, "")
    .slice(0, length);
}

export const githubToken = (seed = "") => `ghp_${randomText(36, seed)}`;

export const privateKey = (kind = "RSA ") =>
  [
    `-----BEGIN ${kind}PRIVATE KEY-----`,
    ...["a", "b", "c"].map((seed) => randomText(64, seed)),
    `${randomText(18)}==`,
    `-----END ${kind}PRIVATE KEY-----`,
  ].join("\n");
