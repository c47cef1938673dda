import { createHash } from "node:crypto";

/** A stable name for some values: 96 bits, in hex. */
export function hashOf(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}
