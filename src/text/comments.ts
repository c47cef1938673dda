// Tells code from comments in a source file of any common language. It goes by the usual comment signs and parses
// nothing, so it can take the inside of a string for a comment. That only ever makes a quote count for less.

/** A block that is never closed runs to the end of the text. */
const BLOCK = /(?<=^|\s)(?:\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$))/g;
/** A string in three quotes is documentation if it opens its line, as Python's docstrings do. */
const LONG_STRING = /(^[ \t]+r?|^r?(?=\S))?("""|''')[\s\S]*?\2/gm;
/** `#` and `--` start a comment only before a space, so that `#include`, `#private` and `--flag` stay code. */
const TO_LINE_END = /(?<=^|\s|;)(?:\/\/|#+(?=\s)|--(?=\s)).*$|^[ \t]*(?:;|%\s).*$/gm;

/** Removes the comments. Every line keeps its number. */
export function withoutComments(source: string): string {
  const blank = (text: string): string => text.replace(/[^\n]/g, "");
  return source
    .replace(LONG_STRING, (text, indent?: string) => (indent === undefined ? text : blank(text)))
    .replace(BLOCK, blank)
    .replace(TO_LINE_END, "");
}
