// Adds a rule to the end of the rulings file. Every byte that people wrote stays as it is, and the result is read back,
// so that a rule is never reported as written unless it will count, and counts as it was meant.
import { decodeSettingsFile, MAX_SETTINGS_BYTES } from "../config/settings-file.js";
import { ProblemError } from "../problem.js";
import { decodeExactly, encodeExactly, PLAIN_FORM } from "../text/decode.js";
import { literal } from "../text/escape.js";
import { blocksOf } from "./blocks.js";
import { isPlainHeading, parseRulings } from "./parse.js";
import { RULINGS_PATH, type TeamRule, versionOf, wordsOf } from "./rule.js";
import { findingIn, isAgainst, isMatch } from "./silence.js";

const OPENING = `# Rulings

<!-- Design Gate follows each rule below once it is on the default branch. Edit or delete any of them. -->

`;

/** Finds a rule that already says what a new one would. */
export function duplicateOf(rule: TeamRule, rules: readonly TeamRule[]): TeamRule | undefined {
  const { check } = rule;
  const finding = findingIn(rule);
  return rules.find((other) => {
    if (check || other.check) {
      const matches = other.check?.id === check?.id ? other.check?.matches : undefined;
      return check?.matches.every((mark) => matches?.some((match) => isMatch(match, mark)));
    }
    return finding ? isAgainst(other, finding) : !other.context && wordsOf(other.text) === wordsOf(rule.text);
  });
}

/** Writes a rule as a list item. `from` says who asked for it, and where. */
function entryText({ name, text, check }: TeamRule, from: string): string {
  const fields = [
    ...(check ? [`Check: \`${check.id}\``, ...check.matches.map((match) => `Match: \`${match}\``)] : []),
    `From: ${from}`,
  ];
  return `- **${name}**: ${literal(text)}\n${fields.map((field) => `  - ${field}\n`).join("")}`;
}

/** Lists what could go before a new item, the least first. A heading takes the item out of the last section. */
function separatorsFor(text: string): string[] {
  const blocks = blocksOf(text);
  const sections = blocks.filter((block) => block.kind === "heading" && !isPlainHeading(block));
  const heading = `${"#".repeat(Math.min(2, ...sections.map(({ depth }) => depth)))} Other rulings\n\n`;
  const lineEnd = text.endsWith("\n") ? "" : "\n";
  const blank = text.endsWith("\n\n") ? "" : `${lineEnd}\n`;
  const endsInList = /^(?:- |\s+- ).*\n?$(?![\s\S])/m.test(text);
  return [endsInList ? lineEnd : blank, `${blank}${heading}`];
}

function notWritten(cause: string, fix: string): ProblemError {
  return new ProblemError({ problem: `No rule was added to ${RULINGS_PATH}.`, cause, fix });
}

/** Returns the file's bytes with the rule at their end, in the file's own encoding and line ends. */
export function withRuleAdded(saved: Uint8Array | undefined, rule: TeamRule, from: string): Uint8Array {
  const text = saved ? decodeSettingsFile(saved, RULINGS_PATH) : "";
  const { text: exact, form } = saved ? decodeExactly(saved, RULINGS_PATH) : { text: "", form: PLAIN_FORM };
  const meaning = (rules: readonly TeamRule[]): string =>
    JSON.stringify(rules.map((each) => [each.name, versionOf(each), each.check]));
  const wanted = meaning([...parseRulings(text), rule]);
  const added = (text.trim() === "" ? [OPENING] : separatorsFor(text))
    .map((separator) => separator + entryText(rule, from))
    .find((each) => meaning(parseRulings(text + each)) === wanted);
  if (added === undefined) {
    throw notWritten(
      "A rule at its end would not be read as one, as happens after a code block or a comment that is not closed.",
      "Close that block or comment, and give the command again.",
    );
  }
  const bytes = encodeExactly(exact + added.replaceAll("\n", form.lineEnd), form);
  if (bytes.length <= MAX_SETTINGS_BYTES) return bytes;
  throw notWritten(
    `The file is full: it may hold ${MAX_SETTINGS_BYTES / 1024} KB, since every reviewer reads it.`,
    "Delete or merge some rules, and give the command again.",
  );
}
