import { z } from "zod";
import { UsageError } from "../../../problem.js";

const DAY_MS = 86_400_000;
const AGO = /^([1-9]\d{0,3}) ?(d|days?|w|weeks?)$/i;

/** `Date.parse` alone would take 30 February for a day in March, and a time with no zone for a local one. */
function timeOf(text: string, now: number): number | undefined {
  const [, count, unit = ""] = AGO.exec(text) ?? [];
  if (count) return now - (now % DAY_MS) - Number(count) * (/^w/i.test(unit) ? 7 : 1) * DAY_MS;
  if (z.iso.date().safeParse(text).success) return Date.parse(text);
  if (!z.iso.datetime({ offset: true, local: true }).safeParse(text).success) return undefined;
  return Date.parse(/(?:Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`);
}

/** Turns the value of `--since` into an ISO time. A date means the start of that day in UTC. */
export function parseSince(typed: string, now: number = Date.now()): string {
  const time = timeOf(typed.trim(), now);
  // Somewhere it is already tomorrow, so today's date may be up to a day ahead.
  if (time !== undefined && time <= now + DAY_MS) return new Date(time).toISOString();
  throw new UsageError({
    problem: `"${typed}" cannot be the start of the period.`,
    cause:
      time === undefined ? "It is not a date of the form YYYY-MM-DD that is in the calendar." : "It is in the future.",
    fix: `Write a past date, as in --since ${new Date(now - 30 * DAY_MS).toISOString().slice(0, 10)}, or a number of days or weeks, as in --since 30d.`,
  });
}
