// A team's rule is one entry of the rulings file: something that the team has settled, which should hold on every later
// pull request. A rule in words is for the models. A rule that names a check is applied by code, with no model.
import { hashOf } from "../text/hash.js";

export const RULINGS_PATH = ".github/design-gate/rulings.md";

export interface TeamRule {
  /** No other rule in the list has this name. Models name a rule by it, and reports count findings under it. */
  name: string;
  /** The rule's words, on one line. */
  text: string;
  /** The headings and the lead-in that the rule stands under, which may limit it, as "For internal tools" does. */
  context?: string;
  /** The id of a measured check or probe, and the marks of the faults that it is to pass over. */
  check?: { id: string; matches: string[] };
}

const MAX_NAME_WORDS = 6;
export const MAX_NAME_LENGTH = 60;

/** Reduces text to its words in lower case, so that case, spacing and punctuation make no difference. */
export function wordsOf(text: string): string {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(" ");
}

/** Makes a name such as `no-rollback-plan` from the first words of a text, up to the end of its first clause. */
export function nameFrom(text: string): string {
  const clause = /^(?:\S+ ){2,}?\S*?(?=[,.;:] )/.exec(text)?.[0] ?? text;
  const words = wordsOf(clause.replace(/['’]/g, "")).split(" ").slice(0, MAX_NAME_WORDS);
  return [...words.join("-")].slice(0, MAX_NAME_LENGTH).join("").replace(/-$/, "") || "rule";
}

/** Numbers a name if one of the rules has it already. */
export function freeName(name: string, rules: readonly TeamRule[]): string {
  const taken = new Set(rules.map((rule) => wordsOf(rule.name)));
  let free = name;
  for (let number = 2; taken.has(wordsOf(free)); number++) free = `${name}-${number}`;
  return free;
}

/** Changes when a rule's words do. Renaming, wrapping or moving the rule within its section leaves it the same. */
export function versionOf({ text, context = "" }: TeamRule): string {
  return hashOf(wordsOf(context), wordsOf(text)).slice(0, 12);
}

/** Joins lists of rules. Where two rules have one name, the earlier keeps it and the later is numbered. */
export function joinRulings(...lists: (readonly TeamRule[])[]): TeamRule[] {
  const joined: TeamRule[] = [];
  for (const rule of lists.flat()) joined.push({ ...rule, name: freeName(rule.name, joined) });
  return joined;
}
