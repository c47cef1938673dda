import { createPrivateKey } from "node:crypto";

/** A key in any form that survives a secret store: as it is, in base64, in quotes, or with its line breaks mangled. */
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
