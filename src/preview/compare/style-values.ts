import type { ValueKind } from "../../tokens/nearest.js";
import { LOOK } from "../page/screen/reading.js";

export interface StyleValue {
  kind: ValueKind;
  value: string;
  /** The key is equal wherever the same value is used. */
  key: string;
}

const COLOUR = /[a-z]+\([^()]*\)/g;
const INVISIBLE = /^rgba\(.*, 0\)$|\/ 0\)$/;

/** Lists the values in an element's look for which a team may have design tokens. */
export function styleValuesOf(look: string): StyleValue[] {
  const values = look.split("\n");
  const of = (property: (typeof LOOK)[number]): string => values[LOOK.indexOf(property)] ?? "";
  const colours = `${of("color")} ${of("backgroundColor")} ${of("border")}`.match(COLOUR) ?? [];
  const found: [ValueKind, string[]][] = [
    ["colour", colours.filter((colour) => !INVISIBLE.test(colour))],
    ["font", [(of("fontFamily").split(",")[0] ?? "").replaceAll('"', "")]],
    ["text size", [of("fontSize")]],
    [
      "corner radius",
      of("borderRadius")
        .split(" ")
        .filter((radius) => /^(?!0px).*px$/.test(radius)),
    ],
  ];
  return found.flatMap(([kind, all]) =>
    [...new Set(all)].filter(Boolean).map((value) => ({ kind, value, key: `style ${kind} ${value}` })),
  );
}
