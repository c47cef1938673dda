// Decides whether a person who approved could have known that a blocker was silenced. A rule is merged outside the pull
// request and leaves no record there, so an approval that was given over a blocker would otherwise start to count. The
// witness therefore notes which blockers the summary shows as silenced, and since when.

import { blockersOf } from "../findings/blockers.js";
import { hashOf } from "../text/hash.js";
import type { Gate, GateFacts, Subject } from "./gate.js";
import type { Silence } from "./witness.js";

function silencedIn(subject: Subject): string[] {
  return subject.kind === "design" ? blockersOf(subject.review?.silenced ?? []).map(({ id }) => id) : [];
}

/** Returns what the next witness must note. `newestReview` is the id of the newest approval or request for changes. */
export function silenceOf(facts: GateFacts, { subjects }: Gate, newestReview: number): Silence | undefined {
  const ids = subjects.flatMap(silencedIn);
  if (ids.length === 0) return undefined;
  const blockers = hashOf(ids.sort());
  return facts.silenceShown?.blockers === blockers ? facts.silenceShown : { blockers, afterReview: newestReview };
}

/** Whether the summary has shown the subject's silenced blockers as such. With a `review`, it must have done so before it. */
export function wasSilenceShown(subject: Subject, facts: GateFacts, gate: Gate, review = Infinity): boolean {
  return silencedIn(subject).length === 0 || review > (silenceOf(facts, gate, Infinity)?.afterReview ?? 0);
}
