// A comment cannot carry a carriage return, a byte order mark or UTF-16, so a text patch would not fit a file that has
// them. Git's binary form of a patch is plain ASCII, and gives exactly the intended bytes.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE85 = `0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`;

function blobId(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** A line opens with a letter that gives its number of bytes. Each four bytes then make five digits. */
function lineOf(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let line = LETTERS.charAt(bytes.length - 1);
  for (let at = 0; at < padded.length; at += 4) {
    for (const power of [4, 3, 2, 1, 0]) line += BASE85.charAt(Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85);
  }
  return `${line}\n`;
}

/** Makes a patch with which `git apply` replaces a file, provided that the file still has the bytes `before`. */
export function binaryPatchOf(path: string, before: Uint8Array, after: Uint8Array): string {
  const packed = deflateSync(after, { level: 9 });
  let lines = "";
  for (let at = 0; at < packed.length; at += LETTERS.length) lines += lineOf(packed.subarray(at, at + LETTERS.length));
  const header = `diff --git a/${path} b/${path}\nindex ${blobId(before)}..${blobId(after)}\nGIT binary patch\n`;
  // The data ends at a blank line. A line of text after it keeps that line from being trimmed when it is copied.
  return `${header}literal ${after.length}\n${lines}\n-- \n`;
}
