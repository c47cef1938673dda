// Compares one screen of the two builds, and tells what the pull request changed from what changes by itself.

import { align } from "./align.js";
import { type Difference, differencesOf } from "./differences.js";
import { type Regression, regressionsOf } from "./regressions.js";
import type { View } from "./view.js";

export interface Outcome {
  differences: Difference[];
  regressions: Regression[];
}

/** A regression is a difference even where nothing looks different. */
export function differenceOf({ key, detail, at }: Regression): Difference {
  return { kind: "behaves", key, words: detail.replace(/\.$/, ""), template: "", at };
}

/** Without a baseline's view, the screen is one that only the preview has. */
export function compareViews(preview: View, baseline: View | undefined): Outcome {
  const alignment = baseline && align(baseline.reading, preview.reading);
  const regressions = regressionsOf(preview, baseline, alignment);
  const broken = regressions.some(({ total, rule }) => total || rule === "dead");
  // On a broken screen, the regression is the only difference to tell.
  const seen = alignment && !broken ? differencesOf(alignment) : [];
  const isSeen = ({ at }: Difference): boolean =>
    seen.some((other) => other.at?.element === at?.element || other.was === at?.box);
  return { regressions, differences: [...seen, ...regressions.map(differenceOf).filter((each) => !isSeen(each))] };
}

/** Whether a second load is needed before the outcome is believed. `proven` holds the keys that one has borne out. */
export function isInDoubt({ differences, regressions }: Outcome, proven: Set<string>): boolean {
  const unproven = ({ key }: { key: string }): boolean => !proven.has(key);
  return regressions.some(unproven) || differences.some(unproven);
}

/**
 * Keeps what two loads of both builds agree on. Anything that also differs between the baseline's own two loads, such
 * as the order of a shuffled list, is noise even if they agree by chance.
 */
export function agreed(first: Outcome, second: Outcome, baselines: (View | undefined)[]): Outcome {
  const [one, other] = baselines;
  const noise = one && other ? differencesOf(align(one.reading, other.reading)) : [];
  const shuffled = new Set(noise.filter(({ kind }) => kind !== "restyled").map(({ template }) => template));
  const again = new Set([...second.differences, ...second.regressions].map(({ key }) => key));
  const isSteady = ({ key, kind, template }: Difference): boolean =>
    again.has(key) && !(/^(added|removed|moved|laid out)$/.test(kind) && shuffled.has(template));
  const changesByItself = new Set(
    first.differences
      .filter((each) => /^(added|edited)$/.test(each.kind) && !isSteady(each))
      .map(({ at }) => at?.element),
  );
  return {
    differences: first.differences.filter(isSteady),
    regressions: first.regressions.filter(({ key, at }) => again.has(key) && !changesByItself.has(at.element)),
  };
}
