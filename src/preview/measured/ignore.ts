import picomatch from "picomatch";
import type { Config } from "../../config/schema.js";
import { counted } from "../../text/counted.js";
import { replacedBy } from "../compare/rules.js";
import { pageKey } from "../page-key.js";
import type { Measurement } from "./measurement.js";

// Applies the `preview.ignore` setting. An entry silences a measurement when every field that the entry has matches it.

type Entry = Config["preview"]["ignore"][number];

function matches({ rule, route, selector }: Entry, measurement: Measurement): boolean {
  const names = [measurement.rule, ...replacedBy(measurement.rule)].flatMap((id) => [id, id.replace(/^axe\//, "")]);
  if (rule && !names.some((name) => picomatch.isMatch(name, rule))) return false;
  if (route && pageKey(route) !== pageKey(measurement.route) && !picomatch.isMatch(measurement.route, route))
    return false;
  return selector ? measurement.at.within.includes(selector) : Boolean(rule ?? route);
}

/** Returns the measurements that `preview.ignore` leaves, and a sentence on what each of its entries silenced. */
export function applyIgnore(measurements: Measurement[], entries: Entry[]): { kept: Measurement[]; notes: string[] } {
  const silencers = measurements.map((measurement) => entries.find((entry) => matches(entry, measurement)));
  const notes = entries.flatMap((entry) => {
    const count = silencers.filter((silencer) => silencer === entry).length;
    const fields = Object.entries(entry).map((field) => field.join(" "));
    return count > 0 ? `preview.ignore silenced ${counted(count, "place")} (${fields.join(", ")}).` : [];
  });
  return { kept: measurements.filter((_, i) => !silencers[i]), notes };
}
