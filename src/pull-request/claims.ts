import { type Step, workKeysOf } from "../gate/next-step.js";
import type { Witness } from "../gate/witness.js";
import type { Facts } from "./facts.js";

// Claims keep two runs from paying for the same work. The run for a push and the run for its deployment cannot share a
// concurrency group, so each notes on the check what it is working on. A claim only saves money: the records keep the
// state right without one, and the sweep ignores claims.

type Claims = NonNullable<Witness["claims"]>;

/** No review takes this long, so a claim or an unfinished check of this age belongs to a run that died. */
export const STUCK_AFTER_MS = 20 * 60_000;

/**
 * Lists the work that runs in other lanes have claimed and not finished. Claims from our own lane do not count: its
 * runs take turns, so an earlier one must have ended.
 */
export function othersClaims({ witnesses, pull, ledger }: Facts, lane: string | undefined): Claims {
  const witness = witnesses[pull.number];
  if (lane === undefined || !witness?.claims || witness.retry) return [];
  return witness.claims.filter(
    (claim) => claim.lane !== lane && Date.now() - claim.at < STUCK_AFTER_MS && !ledger.postedAt.has(claim.work),
  );
}

export function claimsFor(step: Step | undefined, lane: string | undefined): Claims {
  return step && lane !== undefined ? workKeysOf(step).map((work) => ({ work, lane, at: Date.now() })) : [];
}
