import { crc32, deflateSync } from "node:zlib";
import type { Bitmap } from "./bitmap.js";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const RGBA_8_BITS = Buffer.from([8, 6, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/**
 * Encodes a picture. With zlib doing the work, this is many times faster than a JPEG encoder in JavaScript.
 */
export function encodePng({ width, height, data }: Bitmap): Buffer {
  const rows = Array.from({ length: height }, (_, row) => data.subarray(row * width * 4, (row + 1) * width * 4));
  // Each row of a PNG starts with a byte that names its filter, and zero means none.
  const unfiltered = Buffer.concat(rows.flatMap((row) => [Buffer.alloc(1), row]));
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), RGBA_8_BITS])),
    chunk("IDAT", deflateSync(unfiltered, { level: 3 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
