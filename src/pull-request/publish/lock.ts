import type { Gate } from "../../gate/gate.js";
import { worst } from "../../gate/state.js";
import { LOCKED, LockedError, ReadOnlyError } from "../../github/errors.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { receiptsOn } from "./check.js";

// A step whose record cannot be posted is lost, and would be paid for again by every later run. So where posting is in
// doubt, the gate tries it before it takes a step.

const PROBE = "<!-- design-gate:probe -->";

/**
 * Finds out whether a lock keeps the gate from posting. Some tokens may post on a locked conversation and GitHub does
 * not say which, so this posts a comment and deletes it. It throws if posting fails for any other reason.
 */
export async function isLockedOut(context: PullContext, { pull, check, snapshot }: Facts): Promise<boolean> {
  const { github } = context.host;
  const hasFailed = receiptsOn({ check, statuses: snapshot.statuses })[pull.number]?.followUp === "unposted";
  if (!pull.locked && !hasFailed && !context.hasUnposted) return false;
  // A refusal since the last try outdates its result.
  if (context.hasUnposted) context.forget(`probe ${pull.locked}`);
  return context.once(`probe ${pull.locked}`, async () => {
    try {
      const { id } = await github.postComment(
        pull.number,
        `${PROBE}\nDesign Gate is checking that it can post.`,
        PROBE,
      );
      await github.deleteComment(id);
      context.hasUnposted = false;
      return false;
    } catch (error) {
      if (error instanceof LockedError || (pull.locked && error instanceof ReadOnlyError)) return true;
      context.hasUnposted = true;
      throw error;
    }
  });
}

/** The gate's state while a lock holds back a step. It cannot pass, since that step might be a `/cancel`. */
export function lockedOut(gate: Gate): Gate {
  const problems = [LOCKED, ...gate.problems];
  return { ...gate, state: worst([gate.state, "incomplete"]), problems, problemsOverride: undefined, isLocked: true };
}
