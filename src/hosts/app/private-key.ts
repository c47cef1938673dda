import { createPrivateKey } from "node:crypto";

/**
 * Reads an RSA key in any form that a secret store may leave it in: as it is, in base64, in quotes, or with its line
 * breaks mangled. Returns clean PEM, or undefined if the text is no such key.
 */
export function parsePrivateKey(given: string): string | undefined {
  const text = (given.includes("-----") ? given : Buffer.from(given, "base64").toString()).replace(/\\[rn]/g, "\n");
  const [, label, body = ""] = /-----BEGIN ([A-Z ]+)-----([^-]+)-----END/.exec(text) ?? [];
  try {
    const key = createPrivateKey(
      `-----BEGIN ${label}-----\n${body.trim().split(/\s+/).join("\n")}\n-----END ${label}-----\n`,
    );
    return key.asymmetricKeyType === "rsa" ? key.export({ type: "pkcs8", format: "pem" }).toString() : undefined;
  } catch {
    return undefined;
  }
}
