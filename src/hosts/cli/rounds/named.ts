// Finds the finding that a person names by its id. Only a whole id counts, because a command that guessed could close
// or rewrite the wrong thing.
import type { Finding } from "../../../findings/finding.js";
import { UsageError } from "../../../problem.js";
import { clip } from "../../../text/clip.js";
import { nearest } from "../../../text/nearest.js";

export interface Placed {
  /** The design that the finding is about. */
  path: string;
  finding: Finding;
}

const MAX_LISTED = 8;

/** An id may come in backticks, in another case, or with the punctuation that followed it. */
function bare(typed: string): string {
  return typed.replace(/^[\s`]+|[\s`:,.]+$/g, "").toLowerCase();
}

/** Lists the findings that have this id. `PATH:ID` tells apart two documents that share one. */
export function withId<Item extends Placed>(items: readonly Item[], typed: string): Item[] {
  return items.filter(({ path, finding }) => [finding.id, `${path}:${finding.id}`].map(bare).includes(bare(typed)));
}

/** Returns the one finding with this id, or throws. `kind` says what the items are, such as "open finding". */
export function findingNamed<Item extends Placed>(items: readonly Item[], typed: string, kind: string): Item {
  const [first, ...others] = withId(items, typed);
  if (first && others.length === 0) return first;
  const id = clip(bare(typed), 100);
  const ids = items.map(({ finding }) => finding.id);
  const candidates = first
    ? [first, ...others].map(({ path, finding }) => `${path}:${finding.id}`)
    : ids.filter((each) => id !== "" && each.includes(id));
  if (candidates.length > 1) {
    throw new UsageError({
      problem: `"${id}" is ambiguous.`,
      cause: `It could be ${candidates.slice(0, MAX_LISTED).join(" or ")}.`,
      fix: "Give one of these in full.",
    });
  }
  const suggestion = candidates[0] ?? nearest(id, ids);
  throw new UsageError({
    problem: `No ${kind} has the id "${id}".`,
    cause: suggestion ? "It may be mistyped, closed already, or from another branch." : "There are none here.",
    fix: `${suggestion ? `The nearest is ${suggestion}. ` : ""}\`design-gate review\` shows each finding's id.`,
  });
}
