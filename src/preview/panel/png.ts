import { crc32, deflateSync } from "node:zlib";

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
 * Encodes rows of RGBA pixels. With zlib doing the work, this is many times faster than a JPEG encoder in JavaScript.
 */
export function encodePng(rows: Uint8Array[]): Buffer {
  // Each row of a PNG starts with a byte that names its filter, and zero means none.
  const unfiltered = Buffer.concat(rows.flatMap((row) => [Buffer.alloc(1), row]));
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32((rows[0]?.length ?? 0) / 4), uint32(rows.length), RGBA_8_BITS])),
    chunk("IDAT", deflateSync(unfiltered, { level: 3 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
