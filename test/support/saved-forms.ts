const utf16be = (text: string) => Buffer.from(text, "utf16le").swap16();

/** The ways in which editors and shells save the same text. */
export const SAVED_FORMS: [string, (text: string) => Buffer][] = [
  ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["a BOM", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE, a BOM and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["UTF-16 BE and a BOM", (text) => utf16be(`\ufeff${text}`)],
  ["UTF-16 LE and no BOM", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16 BE and no BOM", utf16be],
];
