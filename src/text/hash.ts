import { createHash } from "node:crypto";

/** Hashes values to a stable id of 96 bits, written in hex. */
export function hashOf(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}
