// This file numbers a document's rounds and decides when it escalates. After too many failed rounds in a row, more
// rounds only cost money, so the document gets none until a person decides.
import type { Finding } from "../../findings/finding.js";
import type { History } from "../history.js";
import type { RecordOf } from "../records.js";
import { hasFailedReviewer } from "./verdict.js";

interface RoundCount {
  /** The number of rounds that have given a verdict. */
  done: number;
  /** The document escalates if the round with this number fails. A round that passes moves it on. */
  limit: number;
  /** The number of the latest round, and the limit that it ran under. */
  latest: { number: number; limit: number };
}

/** Counts a document's rounds. The count never starts again, so that a round's number names one review. */
export function countRounds(
  id: string,
  history: History,
  maxRounds: number,
  openBlockers: (round: RecordOf<"design-round">) => Finding[],
): RoundCount {
  const count = { done: 0, limit: maxRounds, latest: { number: 1, limit: maxRounds } };
  for (const record of history.all) {
    if (record.type === "iterate" && record.renewed.includes(id)) count.limit = count.done + maxRounds;
    if (record.type !== "design-round" || record.subject !== id) continue;
    count.latest = { number: count.done + 1, limit: Math.max(count.limit, count.done + 1) };
    // An unfinished round does not count against the author, and nor do the measured checks of a draft pull request.
    if (hasFailedReviewer(record.review) || (record.draft && !record.withModel)) continue;
    const blockers = openBlockers(record);
    // A round with no model only carries the reviewers' blockers along: nobody has judged the new text.
    if (!record.withModel && blockers.length > 0 && blockers.every(({ basis }) => basis === "judged")) continue;
    count.done++;
    if (blockers.length === 0) count.limit = count.done + maxRounds;
  }
  return count;
}
