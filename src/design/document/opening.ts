// Finds the paragraph in which a document says what it is for. The summary shows it when no reviewer has said that.
import { clip } from "../../text/clip.js";
import { asRead } from "../../text/quote.js";
import type { Section } from "./sections.js";

/** This is about three lines of a comment. */
const MAX_OPENING = 320;
/** A paragraph is cut to this length before it is parsed, since only its start is shown. */
const MAX_PARAGRAPH = 2000;
/** A summary further down than this many sections is the summary of something else. */
const FIRST_SECTIONS = 4;

const SUMMARY = /\b(?:summary|overview|abstract|tl;?dr|proposal|(?<!non.)goals?|purpose|objectives?)\b/i;
/** A paragraph that starts with a label, such as `**Date:**`, is metadata unless that label is one like "Goal". */
const LABEL = /^[^:：\n]{1,24}[:：]/;

export function openingOf(sections: readonly Section[]): string | undefined {
  const written = sections.filter(
    ({ firstParagraph: text }) => /[.。]/.test(text) && SUMMARY.test(LABEL.exec(text)?.[0] ?? "goal"),
  );
  const section = written.slice(0, FIRST_SECTIONS).find(({ heading }) => SUMMARY.test(heading)) ?? written[0];
  return section && clip(asRead(clip(section.firstParagraph, MAX_PARAGRAPH)), MAX_OPENING);
}
