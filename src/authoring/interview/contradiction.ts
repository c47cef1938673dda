import type { Decision } from "../../decisions/decision.js";
import { comparable, contentWordsOf } from "../../decisions/wording.js";
import { OUT_OF_SCOPE } from "./bank.js";

// Finds the contradictions between decisions that show in their words alone: a decision that replaces another by its
// id, refuses what the other wants, or gives the same thing another value. A model, if there is one, reports the
// subtler ones.

const REPLACES =
  /\b(?:instead of|replac\w+|overrid\w+|supersed\w+|revers\w+|contradict\w+|forget|drop|not)\s+D-?(\d+)/gi;
const NEGATION = /\b(?:no|not|never|without|drop|remove|dont)\b(.*)/;
const SETTING = /^(.*?)(?: is | are | should be | must be | will be | ?= ?)(#[\da-f]{3,8}\b|\d[\d.]*[a-z%]*)/i;

interface Claims {
  /** These sets hold pairs of neighbouring words, such as "dark mode". */
  wanted: Set<string>;
  refused: Set<string>;
  /** Maps a subject, such as "primary colour", to its value, such as "#0055ff". */
  values: Map<string, string>;
}

function claimsOf({ text }: Decision): Claims {
  const claims: Claims = { wanted: new Set(), refused: new Set(), values: new Map() };
  // A decision on what is out of scope names things without wanting them.
  if (text.startsWith(OUT_OF_SCOPE)) return claims;
  for (const clause of text.split(/(?<=[,;.:?]) | but | and /).filter((part) => !part.endsWith("?"))) {
    const negated = NEGATION.exec(comparable(clause))?.[1];
    const words = contentWordsOf(negated ?? clause);
    const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
    if (negated === undefined) for (const pair of pairs) claims.wanted.add(pair);
    else if (pairs[0]) claims.refused.add(pairs[0]);
    const [, subject = "", value] = SETTING.exec(clause.slice(0, 300)) ?? [];
    const name = contentWordsOf(subject).join(" ");
    if (name && value) claims.values.set(name, value.toLowerCase().replace(/\.$/, ""));
  }
  return claims;
}

function clash(a: Claims, b: Claims): boolean {
  return (
    [...a.refused].some((pair) => b.wanted.has(pair)) ||
    [...b.refused].some((pair) => a.wanted.has(pair)) ||
    [...a.values].some(([name, value]) => (b.values.get(name) ?? value) !== value)
  );
}

export function contradictedBy(later: Decision, earlier: readonly Decision[]): Decision[] {
  const named = [...later.text.matchAll(REPLACES)].map((match) => Number(match[1]));
  const claims = claimsOf(later);
  return earlier.filter(
    (decision) =>
      decision.number !== undefined &&
      decision.number !== later.number &&
      decision.status !== "rejected" &&
      (named.includes(decision.number) || clash(claims, claimsOf(decision))),
  );
}
