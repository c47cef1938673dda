// Reports a document that has no section on its problem or goal and gives no reason in its opening. The check goes by
// English words, so it skips documents in other languages.
import { topicLine } from "./coverage.js";
import { isEmpty } from "./empty-document.js";
import type { Rule } from "./rule.js";

const GIVES_A_REASON =
  /\b(?:problems?|goals?|purpose|motivat\w+|aims?|because|so that|so (?:\w+ ){1,3}can|in order to|currently|today|right now|cannot|can['’]t|unable|no way to|wants?|needs? (?:to|an?)|lacks?|fails?|broken|bugs?|too (?:slow|long|many|much|hard)|complain\w*|to (?:avoid|prevent|reduce|fix|allow|let|enable|make))\b/i;
/** Only this many characters are searched, because a reader looks for the reason near the top. */
const OPENING_LENGTH = 1500;

export const noProblemStatement: Rule = {
  id: "no-problem-statement",
  severity: "medium",
  inFeature: "none",
  title: () => "The document does not say what problem it solves",
  why: "Without a problem or a goal, nobody can judge whether this design is the right one, or when it is done.",
  fix: "Open with two or three sentences: who has what problem, and what is true once it is solved.",
  find(document) {
    if (document.language !== "en" || isEmpty(document) || topicLine(document, "problem")) return [];
    const text = document.prose.flatMap(({ kind, words }) => (kind === "heading" ? [] : [words])).join(" ");
    if (GIVES_A_REASON.test(text.slice(0, OPENING_LENGTH))) return [];
    const evidence = "No heading names a problem, goal or background, and the opening gives no reason.";
    return [{ line: document.prose[0]?.line ?? 1, key: "", name: "", evidence }];
  },
};
