/**
 * The limit for the body of a comment, review or issue, and for a check's summary and text. GitHub documents it in
 * characters but counts bytes.
 */
export const MAX_BODY_BYTES = 65_535;
export const MAX_TITLE = 255;
export const MAX_STATUS_DESCRIPTION = 140;
export const ANNOTATIONS_PER_REQUEST = 50;
export const MAX_BUTTONS = 3;
export const MAX_BUTTON_LABEL = 20;
export const MAX_BUTTON_DESCRIPTION = 40;
/** A comparison lists no more files than this, on any page. */
export const MAX_COMPARED_FILES = 300;

const CUT_NOTE = "\n\n… (cut here: GitHub accepts no more)";
const HIDDEN = /<!--.*?-->/gs;

/** Cuts text to at most `max` bytes of UTF-8, and ends it with a note if anything was cut. */
export function fitBytes(text: string, max: number = MAX_BODY_BYTES): string {
  if (Buffer.byteLength(text) <= max) return text;
  const room = new Uint8Array(Math.max(0, max - Buffer.byteLength(CUT_NOTE)));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + CUT_NOTE;
}

/** Cuts the visible text of a body that is too long, and keeps its hidden markers and records whole. */
export function fitBody(body: string): string {
  if (Buffer.byteLength(body) <= MAX_BODY_BYTES) return body;
  const hidden = (body.match(HIDDEN) ?? []).map((comment) => `${comment}\n`).join("");
  return hidden + fitBytes(body.replace(HIDDEN, ""), MAX_BODY_BYTES - Buffer.byteLength(hidden));
}

/** How many of the newest comments, and of the newest reviews, the overview of a pull request has. */
export const TRACED_POSTS = 50;
