/** The pixel size of a PNG or JPEG, or undefined when the bytes are not of the declared type. */
export function imageSize(mediaType: string, bytes: Buffer): { width: number; height: number } | undefined {
  if (mediaType === "image/png" && bytes.length > 24 && bytes.toString("latin1", 0, 4) === "\x89PNG") {
    return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  }
  if (mediaType !== "image/jpeg" || bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  for (let at = 2; at + 9 < bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    const isFrameHeader = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (isFrameHeader) return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
  }
  return undefined;
}

export function imageOf(block) {
  const data = Buffer.from(block.source?.data ?? "", "base64");
  return { mediaType: block.source?.media_type, data, ...imageSize(block.source?.media_type, data) };
}
