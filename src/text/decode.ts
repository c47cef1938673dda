import { isUtf8 } from "node:buffer";
import { ProblemError } from "../problem.js";

// A file is read as UTF-8, or as UTF-16 if it starts with that encoding's byte order mark (BOM). Anything else is
// refused, because a wrong guess would have garbled text reviewed and written back.

/** How a file was saved. An edited file is written back in the same form. */
export interface TextForm {
  encoding: "utf-8" | "utf-16le" | "utf-16be";
  bom: boolean;
  /** If the file mixes line ends, this is the kind that it has most of. */
  lineEnd: "\n" | "\r\n" | "\r";
}
type Encoding = TextForm["encoding"];

export const PLAIN_FORM: TextForm = { encoding: "utf-8", bom: false, lineEnd: "\n" };

const BOM = "\ufeff";

function notText(name: string, cause: string): ProblemError {
  return new ProblemError({
    problem: `${name} cannot be read as text.`,
    cause,
    fix: "Save it as plain text in UTF-8.",
  });
}

function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}

/** Words the cause of a failed decoding. `TextDecoder` does not say where it failed, so the line is found here. */
function whyUndecodable(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding !== "utf-8") return "It starts as UTF-16 but breaks off in the middle of a character.";
  const lines = Buffer.from(bytes)
    .toString("latin1")
    .split(/\r\n?|\n/);
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  return `Line ${line} is not UTF-8: the file is binary, or in an encoding like Windows-1252 or UTF-16 without a BOM.`;
}

function commonLineEnd(text: string): TextForm["lineEnd"] {
  const [lf = 0, crlf = 0, cr = 0] = [/(?<!\r)\n/g, /\r\n/g, /\r(?!\n)/g].map((end) => text.match(end)?.length ?? 0);
  if (lf >= crlf && lf >= cr) return "\n";
  return crlf >= cr ? "\r\n" : "\r";
}

/** Decodes a file and leaves its line ends as they are, even mixed ones. `encodeExactly` gives the same bytes back. */
export function decodeExactly(bytes: Uint8Array, name: string): { text: string; form: TextForm } {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    // `ignoreBOM` leaves the BOM in the text, so that the form can record it.
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw notText(name, whyUndecodable(bytes, encoding));
  }
  if (text.includes("\0")) {
    throw notText(name, "It holds binary data, as an image or a PDF does, or is UTF-32 or UTF-16 without a BOM.");
  }
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, form: { encoding, bom, lineEnd: commonLineEnd(text) } };
}

/** Encodes text with the form's encoding and BOM, and leaves its line ends as they are. */
export function encodeExactly(text: string, form: TextForm): Uint8Array {
  const bytes = Buffer.from(form.bom ? BOM + text : text, form.encoding === "utf-8" ? "utf8" : "utf16le");
  return form.encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Decodes a file to text with LF line ends and no BOM. If the bytes are not text, the error calls the file `name`. */
export function decodeText(bytes: Uint8Array, name: string): string {
  return decodeExactly(bytes, name).text.replace(/\r\n?/g, "\n");
}

export function textFormOf(bytes: Uint8Array, name: string): TextForm {
  return decodeExactly(bytes, name).form;
}

/** Encodes text in the given form. This undoes `decodeText` for a file whose line ends are all of one kind. */
export function encodeText(text: string, form: TextForm): Uint8Array {
  return encodeExactly(text.replace(/\r\n?|\n/g, form.lineEnd), form);
}
