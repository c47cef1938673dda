// Reports phrases such as "as needed" that put off a decision. Headings, questions, quotations and sections on what the
// design does not propose are skipped.
import { linesUnder, mayBeEnglish, ownWords, SET_ASIDE } from "./phrases.js";
import type { Hit, Rule } from "./rule.js";

// The list holds only phrases that stand where a decision should. "Should", "may" and "etc." are left out, because most
// good designs use them.
const VAGUE = new RegExp(
  `\\b(?:${[
    "(?<!\\bas \\w{1,20} )as (?:needed|necessary|appropriate)(?! (?:by|for|to|in)\\b)",
    "where appropriate",
    "(?<=\\b(?:is|are|as) (?:an )?)implementation details?(?! of\\b)",
    "(?:standard|usual) approach(?! (?:is|of|for|in|would)\\b)",
    "(?<=\\b(?:is|are|be) (?:fairly |pretty |quite )?)straightforward(?!:| because)",
    "details (?:are )?omitted",
    "handled? (?:\\w+ ){0,2}(?:appropriately|accordingly)",
    "(?:appropriate|proper) error handling",
    "(?:figured?|work(?:ed)?|sort(?:ed)?) (?:\\w+ )?out later",
    "somehow",
  ].join("|")})\\b`,
  "gi",
);

export const vaguePhrase: Rule = {
  id: "vague-phrase",
  severity: "medium",
  grouped: true,
  title: (names) => `Vague wording stands in for a decision: ${names}`,
  why: "Two people would build different things from it.",
  fix: "Say what happens, when, and within what limits.",
  find(document) {
    if (!mayBeEnglish(document)) return [];
    const setAside = linesUnder(document, SET_ASIDE);
    return document.prose.flatMap((prose): Hit[] => {
      if (prose.kind === "heading" || setAside.has(prose.line) || prose.words.trimEnd().endsWith("?")) return [];
      return [...ownWords(prose).matchAll(VAGUE)].map(([phrase]) => {
        const key = phrase.toLowerCase();
        return { line: prose.line, key, name: `"${key}"` };
      });
    });
  },
};
