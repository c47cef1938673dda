// A reply by email can hold the whole message that it answers, and not every mail client marks that with ">". This file
// finds where the author's own words end. It goes by layout, since each client words the boundary in its own language.

import { markdown } from "../../text/markdown.js";
import type { Command } from "./command.js";

export type MailReply = { kind: "mail.not-carried-out"; name: string };

const SIGNATURE = /^-- ?$/;
/** A title between dashes, such as "-----Original Message-----". With few dashes it may be the author's heading. */
const BANNER = /^\s*[-_=]{3,} ?[^-_=|:\s][^|]{0,60}?[-_=]{3,}\s*$/;
const HEADER = /^\s*\**\p{L}[\p{L}\p{M} -]{0,24}\**[:：](?!\/\/)\**\s*\S/u;
const FROM =
  /^\s*\**(?:from|von|de|da|van|från|fra|od|от|kimden|lähettäjä|发件人|寄件者|差出人|보낸 사람)\s?\**[:：]/iu;
/** GitHub masks the addresses in a mail as `***@***.***`. */
const ADDRESS = /[\w*]@[\w*-]+\.[\w*]/;
const TIME = /\b\d{1,2}[:.h]\d\d\b/;
const YEAR = /\b20\d\d\b|\d[/.]\d\d?[/.]\d\d\b/;
const WROTE = /wrote|schrieb|écrit|escribió|scritto|escreveu|schreef|skrev|napisał|написал|写道|寫道/i;

const isDated = (text: string): boolean => TIME.test(text) && YEAR.test(text);

/** Whether these lines open with a block of mail headers, such as "From: …" and "Sent: …". */
function opensWithHeaders(lines: readonly string[]): boolean {
  const end = lines.findIndex((line) => !HEADER.test(line));
  const headers = end < 0 ? lines : lines.slice(0, end);
  const [first = ""] = headers;
  if (FROM.test(first) && ADDRESS.test(first)) return true;
  if (FROM.test(first) && headers.length > 1) return headers.some((line) => !/^\W*to\b/i.test(line) && line !== first);
  return headers.length > 2 && (ADDRESS.test(first) || headers.some(isDated));
}

/** Whether a line introduces a message, as "On Monday at 10:00, Ada wrote:" does. */
export function isAttribution(line: string): boolean {
  const isIntroduction =
    /\D[:：]\s*$/.test(line) && (ADDRESS.test(line) || isDated(line) || (YEAR.test(line) && WROTE.test(line)));
  return isIntroduction || /^(?:On .+ )?wrote:\s*$|^On .+ wrote:|^Begin forwarded message:/.test(line);
}

/** Returns the number of lines that the author wrote above a signature or an unmarked original. */
export function ownLineCount(lines: readonly string[]): number {
  const code = markdown.parse(lines.join("\n"), {}).flatMap(({ type, map }) => (type === "fence" && map ? [map] : []));
  const end = lines.findIndex((line, at) => {
    const isBoundary =
      SIGNATURE.test(line) ||
      (BANNER.test(line) && (/-{5}/.test(line) || HEADER.test(lines[at + 1] ?? ""))) ||
      opensWithHeaders(lines.slice(at, at + 5)) ||
      // An original that is marked with ">" ends by itself, and the author may go on below it.
      (isAttribution(line) && !lines.slice(at + 1, at + 4).some((next) => next.startsWith(">")));
    return isBoundary && !code.some(([from, to]) => at >= from && at < to);
  });
  return end < 0 ? lines.length : end;
}

/** Stands in for a command that was found only below the author's own words. Its text is that command's name. */
export const quotedCommand: Command = {
  name: "quoted",
  title: "A command in quoted mail",
  meaning: "Say that a quoted command was not carried out.",
  alsoFor: "anyone",
  takesAnyText: true,
  rule: ({ text }) => ({ reply: { kind: "mail.not-carried-out", name: text } }),
};
