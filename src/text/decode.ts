import { isUtf8 } from "node:buffer";
import { ProblemError } from "../problem.js";

/** How a file was saved, which an edit must keep. */
export interface TextForm {
  encoding: "utf-8" | "utf-16le" | "utf-16be";
  bom: boolean;
  /** The most common one in the file. */
  lineEnd: "\n" | "\r\n" | "\r";
}
type Encoding = TextForm["encoding"];

export const PLAIN_FORM: TextForm = { encoding: "utf-8", bom: false, lineEnd: "\n" };

const BOM = "\ufeff";
const LF = 0x0a;
const SPACE = 0x20;

function notText(name: string, cause: string): ProblemError {
  return new ProblemError({
    problem: `${name} cannot be read as text.`,
    cause,
    fix: "Save it as plain text in UTF-8.",
  });
}

function binary(name: string): ProblemError {
  return notText(name, "It holds binary data, as an image, a PDF or a word processor's file does.");
}

/** Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. Blanks count most: 一 has a zero half too. */
function unmarkedUtf16(bytes: Buffer): Encoding | undefined {
  if (bytes.length % 2 === 1) return undefined;
  const blankBytes = bytes.reduce((sum, byte) => sum + Number(byte === LF || byte === SPACE), 0);
  const [little = 0, big = 0] = [0, 1].map((low) => {
    let score = 0;
    for (let at = 0; at < bytes.length; at += 2) {
      const byte = bytes[at + low];
      if (bytes[at + 1 - low] === 0) score += byte === LF || byte === SPACE ? 4 : 1;
    }
    return score;
  });
  // A stray zero in UTF-8 prose leaves nearly all of its blanks without a zero half.
  if (Math.max(little, big) < blankBytes) return undefined;
  return little >= big ? "utf-16le" : "utf-16be";
}

function encodingOf(bytes: Buffer): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return bytes.includes(0) ? unmarkedUtf16(bytes) : "utf-8";
}

function decodeUtf8(bytes: Buffer, name: string): string {
  if (isUtf8(bytes)) return bytes.toString("utf8");
  const lines = bytes.toString("latin1").split(/\r\n?|\n/);
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  throw notText(name, `Line ${line} is not UTF-8 or UTF-16: the file is binary, or in an encoding like Windows-1252.`);
}

function decodeUtf16(bytes: Buffer, encoding: Encoding, name: string): string {
  if (bytes.length % 2 === 1) throw notText(name, "It starts as UTF-16 but ends in the middle of a character.");
  const text = (encoding === "utf-16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
  if (text.includes("\0") || /\p{Cs}/u.test(text)) throw binary(name);
  return text;
}

function commonLineEnd(text: string): TextForm["lineEnd"] {
  const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
  if (lf >= crlf && lf >= cr) return "\n";
  return crlf >= cr ? "\r\n" : "\r";
}

/** The text with its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
export function decodeExactly(bytes: Uint8Array, name: string): { text: string; form: TextForm } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (["fffe0000", "0000feff"].includes(buffer.toString("hex", 0, 4))) throw notText(name, "It is saved as UTF-32.");
  const encoding = encodingOf(buffer);
  if (!encoding) throw binary(name);
  const text = encoding === "utf-8" ? decodeUtf8(buffer, name) : decodeUtf16(buffer, encoding, name);
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}

export function encodeExactly(text: string, form: TextForm): Uint8Array {
  const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
  return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** The text with LF line ends and no BOM. `name` is for the error that binary or undecodable bytes get. */
export function decodeText(bytes: Uint8Array, name: string): string {
  return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}

export function textFormOf(bytes: Uint8Array, name: string): TextForm {
  return decodeExactly(bytes, name).form;
}

/** The inverse of `decodeText`, for a file whose line ends are all of one kind. */
export function encodeText(text: string, form: TextForm): Uint8Array {
  return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}
