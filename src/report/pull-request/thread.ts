// The hidden marker that ties a thread to its finding, and the note at the top of a closed finding's thread.
import type { Closure } from "../../gate/closure.js";
import { code } from "../../text/escape.js";

const FINDING_MARKER = /^<!-- design-gate:finding ([\w.%-]+) -->/;
/** Untrusted text cannot hold a marker, so this finds only a note that the gate wrote. */
const NOTE = /^(?<marker>.*\s+)[^\n]* <!-- design-gate:closed (?<kind>\w+) -->\s+/;

/** Opens the first comment of a finding's thread. */
export function threadMarker(findingId: string): string {
  return `<!-- design-gate:finding ${encodeURIComponent(findingId)} -->`;
}

/** Reads the finding's id from the first comment of a thread that the gate opened. */
export function findingOfThread(firstComment: string): string | undefined {
  const id = FINDING_MARKER.exec(firstComment)?.[1];
  // Anyone with write permission can edit the comment, and a broken escape would make `decodeURIComponent` throw.
  return id && (new URLSearchParams(`id=${id}`).get("id") ?? undefined);
}

/** Says what the first comment of a thread shows of its finding. */
export function shownClosure(firstComment: string): string {
  return NOTE.exec(firstComment)?.groups?.kind ?? "open";
}

function noteOf(closure: Closure): string | undefined {
  switch (closure.kind) {
    case "open":
      return undefined;
    case "fixed":
      return `✅ **Fixed** in ${code(closure.commit.slice(0, 7))}.`;
    case "dismissed":
      return "☑️ **Dismissed.**";
    case "silenced":
      return "☑️ **Silenced** by a rule of the team, which the summary names.";
    case "withdrawn":
      return "☑️ **Withdrawn** by the reviewer.";
  }
}

/** Returns the first comment of a thread with a note that says how its finding was closed, or with none. */
export function withClosure(firstComment: string, closure: Closure): string {
  const bare = firstComment.replace(NOTE, "$<marker>");
  const note = noteOf(closure);
  return note ? bare.replace(FINDING_MARKER, `$&\n\n${note} <!-- design-gate:closed ${closure.kind} -->`) : bare;
}
