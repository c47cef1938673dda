/** The ways in which editors and shells save the same text. */
export const SAVED_FORMS: [string, (text: string) => Buffer][] = [
  ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["a BOM", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE, a BOM and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["UTF-16 BE and a BOM", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
];
