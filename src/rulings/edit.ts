import { type TeamRule, versionOf } from "./rule.js";

/** The names of the rules that an edit of the rulings file touches. */
export interface RulingsEdit {
  added: string[];
  changed: string[];
  deleted: string[];
}

export function editBetween(before: readonly TeamRule[], after: readonly TeamRule[]): RulingsEdit {
  const meanings = (rules: readonly TeamRule[]): Map<string, string> =>
    new Map(rules.map((rule) => [rule.name, JSON.stringify([versionOf(rule), rule.check])]));
  const [was, is] = [meanings(before), meanings(after)];
  return {
    added: [...is.keys()].filter((name) => !was.has(name)),
    changed: [...is.keys()].filter((name) => was.has(name) && was.get(name) !== is.get(name)),
    deleted: [...was.keys()].filter((name) => !is.has(name)),
  };
}
