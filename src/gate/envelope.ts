import { createHmac, timingSafeEqual } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import { type GateRecord, recordSchema } from "./records.js";

// This file stores records inside a comment or a review, and decides whether stored records are genuine. They are
// compressed into the post's first line: <!-- design-gate:record v1 PART/PARTS SEAL BASE64 -->. Only the first line
// counts, so text that a post quotes further down can never pass for a record.

const FORMAT = "v1";
const PREFIX = "<!-- design-gate:record ";
/** The most data in one post. It leaves more than half of GitHub's 65,536 bytes for the text that people read. */
export const PART_LENGTH = 28_000;
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
const recordsSchema = z.array(recordSchema);

/**
 * A seal is a hash of the records together with their repository and pull request. With a secret it is a signature.
 * Without one it still reveals damage and copying, but anyone with write access could forge it.
 */
export interface Sealing {
  repositoryId: number;
  pull: number;
  secret?: string;
}

/** The piece of packed data that one post holds. Its `index` starts at 1, and all the parts share one seal. */
export interface Part {
  index: number;
  count: number;
  seal: string;
  data: string;
}

export function isSigned(seal: string): boolean {
  return seal.startsWith("hmac:");
}

function sealOf(data: string, { repositoryId, pull, secret }: Sealing): string {
  const digest = createHmac("sha256", secret ?? "").update(`${FORMAT} ${repositoryId} ${pull} ${data}`);
  return `${secret ? "hmac" : "sum"}:${digest.digest("hex")}`;
}

/**
 * Packs records into one hidden line for each post that they need. The last line goes in the post that announces the
 * records. That post is written last, so a run that stops halfway leaves nothing that counts.
 */
export function pack(records: GateRecord[], sealing: Sealing): { line: string; marker: string }[] {
  const data = deflateRawSync(JSON.stringify(records)).toString("base64");
  const count = Math.ceil(data.length / PART_LENGTH);
  const seal = sealOf(data, sealing);
  return Array.from({ length: count }, (_, index) => {
    const marker = `${PREFIX}${FORMAT} ${index + 1}/${count} ${seal}`;
    return { marker, line: `${marker} ${data.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH)} -->` };
  });
}

export function holdsRecord(body: string): boolean {
  return body.startsWith(PREFIX);
}

export function readPart(body: string): Part | undefined {
  const match = /^(\S+) (\d{1,3})\/(\d{1,3}) (\S+) (\S+) -->/.exec(body.slice(PREFIX.length));
  if (!match || match[1] !== FORMAT) return undefined;
  const [, , index, count, seal = "", data = ""] = match;
  return { index: Number(index), count: Number(count), seal, data };
}

function isAuthentic(data: string, seal: string, sealing: Sealing): boolean {
  // A run that lacks the secret cannot check a signature, and goes by the author alone.
  if (!sealing.secret && isSigned(seal)) return true;
  const [given, expected] = [Buffer.from(seal), Buffer.from(sealOf(data, sealing))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/**
 * Joins the parts and reads their records. It returns undefined if a part is missing, the seal is wrong, or the content
 * is not a list of records.
 */
export function unpack(last: Part, parts: readonly Part[], sealing: Sealing): GateRecord[] | undefined {
  const earlier = Array.from(
    { length: Math.max(last.count - 1, 0) },
    (_, index) => parts.find((part) => part.seal === last.seal && part.index === index + 1)?.data,
  );
  const data = [...earlier, last.data].join("");
  if (!isAuthentic(data, last.seal, sealing)) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(data, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
    return recordsSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
