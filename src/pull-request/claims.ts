import { type Step, workOf } from "../gate/next-step.js";
import type { Witness } from "../gate/witness.js";
import type { Facts } from "./facts.js";

// A push's run and its deployment's run cannot share a concurrency group, so each says on the check what it is paying for.
// A claim only saves money: records keep the state right without one, and the sweep heeds none.

type Claims = NonNullable<Witness["claims"]>;

/** Longer than any review takes. */
export const STUCK_AFTER_MS = 20 * 60_000;

/** The work that a run in another lane has in hand. An earlier run of our own lane has ended, or we would be waiting. */
export function othersClaims({ witnesses, pull, ledger }: Facts, lane: string | undefined): Claims {
  const witness = witnesses[pull.number];
  if (lane === undefined || !witness?.claims || witness.retry) return [];
  return witness.claims.filter(
    (claim) => claim.lane !== lane && Date.now() - claim.at < STUCK_AFTER_MS && !ledger.postedAt.has(claim.work),
  );
}

export function claimsFor(step: Step | undefined, lane: string | undefined): Claims {
  return step && lane !== undefined ? workOf(step).map((work) => ({ work, lane, at: Date.now() })) : [];
}
