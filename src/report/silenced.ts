import { type Review, silencedByRule } from "../rulings/silence.js";
import { counted } from "../text/counted.js";

/** Counts a review's silenced findings by rule, in one sentence. `shown` escapes a rule's name for where it will stand. */
export function silencedTally(review: Review, shown: (name: string) => string): string | undefined {
  const counts = silencedByRule(review).map(({ rule, findings }) => `${findings.length} by ${shown(rule)}`);
  const total = counted(review.silenced?.length ?? 0, "finding");
  return counts.length > 0 ? `The team's rules silenced ${total}: ${counts.join(", ")}.` : undefined;
}

/** Names each silenced finding and its rule, in plain text that the caller must escape. */
export function silencedNotes({ silenced = [] }: Review): string[] {
  return silenced.map(({ id, title, silencedBy }) => `${title} (${id}) is silenced by the rule ${silencedBy?.name}.`);
}
