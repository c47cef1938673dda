// Finds the finding that a person names by its id. Only a whole id counts, because a command that guessed could close
// or rewrite the wrong thing.
import { distance } from "fastest-levenshtein";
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
const MAX_TYPOS = 2;

/** An id may come in backticks, in another case, or with the punctuation that followed it. */
function bare(typed: string): string {
  return typed.replace(/^[\s`]+|[\s`:,.]+$/g, "").toLowerCase();
}

export function looksLikeId(typed: string): boolean {
  return /^[\w-]+-[\da-f]{4,}$/.test(bare(typed));
}

/** An id that is merely the least unlike is not offered, because whoever took the offer would close another finding. */
function hint(id: string, ids: readonly string[], partOf?: string): string {
  const like = nearest(id, ids);
  const meant = partOf ?? (like && distance(id, like) <= MAX_TYPOS ? like : undefined);
  if (meant) return `The nearest is ${meant}. `;
  return ids.length > 0 && ids.length <= MAX_LISTED ? `The ids here are ${ids.join(", ")}. ` : "";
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
  throw new UsageError({
    problem: `No ${kind} has the id "${id}".`,
    cause: ids.length > 0 ? "It may be mistyped, closed already, or from another branch." : "There are none here.",
    fix: `${hint(id, ids, candidates[0])}\`design-gate review\` shows each finding's id.`,
  });
}
