/** Cuts text to at most `max` UTF-16 units, and ends it with an ellipsis if it was cut. No surrogate pair is split. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Cuts Markdown to at most `max` UTF-8 bytes, and ends it with a notice if it was cut. */
export function clipBytes(markdown: string, max: number): string {
  if (Buffer.byteLength(markdown) <= max) return markdown;
  const notice = "\n\n(The rest is over GitHub's size limit.)";
  const kept = Buffer.from(markdown).toString("utf8", 0, max - notice.length - 4);
  // The cut is made at a line break, because half of a code span would turn its content back into Markdown.
  return `${kept.slice(0, Math.max(kept.lastIndexOf("\n"), 0))}${notice}`;
}
