// Finds what people dismiss on one pull request after another. Each such finding is a rule that the team follows and has
// not written down, or a check that does not suit it.
import type { Finding } from "../../findings/finding.js";
import { IMPLEMENTATION } from "../../findings/implementation-review.js";
import { similarity } from "../../findings/similarity.js";
import type { TeamRule } from "../../rulings/rule.js";
import { withRules } from "../../rulings/silence.js";
import { idAndRest } from "../commands/spelling.js";
import type { PullFigures } from "./pull.js";

/** Two reviewers' findings are the same if the `similarity` of their titles reaches this value. */
const SAME_TITLES = 0.6;
/** Less is enough for two findings of one reviewer that people dismissed in much the same words. */
const RELATED_TITLES = 0.3;
const SAME_REASONS = 0.6;

interface Dismissal {
  finding: Finding;
  reason: string;
  pull: Pick<PullFigures, "number" | "url">;
}

export interface Recurring {
  /** The finding and the reason of the newest dismissal. */
  finding: Finding;
  reason: string;
  /** The pull requests on which it was dismissed, newest first. */
  pulls: Dismissal["pull"][];
}

function isSame(a: Dismissal, b: Dismissal): boolean {
  if (a.finding.basis === "measured" || b.finding.basis === "measured") return a.finding.rule === b.finding.rule;
  const titles = similarity(a.finding.title, b.finding.title);
  const isRelated = a.finding.source === b.finding.source && titles >= RELATED_TITLES;
  return titles >= SAME_TITLES || (isRelated && similarity(a.reason, b.reason) >= SAME_REASONS);
}

/** A person's guidance, and a gap between some code and its design, belong to one pull request. */
function isGeneral({ source }: Finding): boolean {
  return !source.startsWith("@") && source !== IMPLEMENTATION;
}

/**
 * Takes the pull requests newest first, and returns what was dismissed on two or more of them, most often first. What
 * one of the team's `rules` would now silence is left out.
 */
export function recurringIn(pulls: readonly PullFigures[], rules: readonly TeamRule[]): Recurring[] {
  const groups: [Dismissal, ...Dismissal[]][] = [];
  for (const { number, url, dismissals } of pulls) {
    const pull = { number, url };
    for (const { finding, text } of dismissals.filter((each) => isGeneral(each.finding))) {
      const dismissal = { finding, reason: idAndRest(text)[1], pull };
      const group = groups.find(([newest]) => isSame(newest, dismissal));
      if (group) group.push(dismissal);
      else groups.push([dismissal]);
    }
  }
  return groups
    .map((group) => ({
      finding: group[0].finding,
      reason: group[0].reason,
      pulls: [...new Set(group.map(({ pull }) => pull))],
    }))
    .filter((each) => each.pulls.length > 1 && !withRules({ findings: [each.finding], silenced: [] }, rules).silenced)
    .sort((a, b) => b.pulls.length - a.pulls.length);
}
