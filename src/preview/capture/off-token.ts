// Finds the colours, fonts and sizes that a change brings in from outside the team's design tokens. A value that any
// screen of the baseline uses is not the change's doing.

import { formatHex, parse } from "culori";
import { memoize } from "../../memoize.js";
import type { DesignTokens } from "../../tokens/find.js";
import { nearestTokenFinder } from "../../tokens/nearest.js";
import { styleValuesOf } from "../compare/style-values.js";
import type { Measured } from "../measured/compare.js";
import { distinct } from "../measured/measurement.js";
import type { Fault } from "../probes/probe.js";
import type { PageCapture } from "./capture-page.js";
import { sameScreenIn } from "./pair-faults.js";
import type { ComparedScreen } from "./states/lane.js";
import { stateOf } from "./states/steps.js";

const FAULT: Fault = {
  severity: "medium",
  title: "A new colour, font or size is not one of the design tokens",
  why: "It looks slightly off beside its neighbours, and will not follow a change of theme.",
  fix: "Use the nearest token, or add the value to the tokens if it is meant.",
};

/** `habits` holds the keys of the baseline's values, and is undefined where there is no baseline. */
export function offToken(
  captures: PageCapture[],
  screens: ComparedScreen[],
  habits: Set<string> | undefined,
  design: DesignTokens | undefined,
): Measured[] {
  if (!habits || !design) return [];
  const nearestTo = nearestTokenFinder(design.tokens);
  const detailOf = memoize((look: string) =>
    styleValuesOf(look)
      .flatMap(({ kind, value, key }) => {
        const token = habits.has(key) ? undefined : nearestTo(kind, value);
        const shown = (kind === "colour" && formatHex(parse(value))) || value;
        return token ? `The ${kind} ${shown} is no token. The nearest is ${token.name}, ${token.value}.` : [];
      })
      .join(" "),
  );
  return distinct(
    captures.flatMap((capture) => {
      const { route, viewport, reading } = capture;
      // A page that crashed or lost its styles shows the browser's defaults, which is a finding already.
      const isBroken = sameScreenIn(capture, screens)?.regressions.some(
        ({ rule, total }) => total || rule === "unstyled",
      );
      if (!reading || isBroken) return [];
      return reading.parts.flatMap(({ at, look }): Measured[] => {
        const detail = detailOf(reading.looks[look] ?? "");
        const place = { route, viewport, state: stateOf(capture), at };
        return detail ? [{ rule: "off-token", owner: "brand", fault: FAULT, ...place, detail }] : [];
      });
    }),
  );
}
