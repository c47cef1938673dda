import { type Step, workDoneBy, workKeysOf } from "../gate/next-step.js";
import { readWitnesses, type Witness } from "../gate/witness.js";
import type { Facts } from "./facts.js";
import type { ReconcileOptions } from "./host.js";

// Claims keep two runs from paying for the same work. Runs for a push, a comment, a deployment and a sweep can overlap,
// so each notes in the summary what it is working on. A claim only saves money: the records keep the state right
// without one.

export type Claims = NonNullable<Witness["claims"]>;

/** No review takes this long, so a claim or an unfinished check of this age belongs to a run that died. */
export const STUCK_AFTER_MS = 20 * 60_000;

/** Lists the work that other runs have claimed and not finished. A re-run that a person asked for waits for none. */
export function othersClaims({ conversation, pull, ledger }: Facts, { lane, rerun }: ReconcileOptions): Claims {
  const [summary] = conversation.summaries;
  if (lane === undefined || rerun !== undefined || !summary) return [];
  // The other run's clock may be wrong, so GitHub's time of the last edit sets a limit too.
  const isFresh = (at: number): boolean => Date.now() - Math.min(at, Date.parse(summary.updatedAt)) < STUCK_AFTER_MS;
  const isDone = ({ work, records = 0 }: Claims[number]): boolean =>
    ledger.records.some((record) => record.seq > records && workDoneBy(record) === work);
  const claims = readWitnesses(summary.body)[pull.number]?.claims ?? [];
  return claims.filter((claim) => claim.lane !== lane && isFresh(claim.at) && !isDone(claim));
}

export function claimsFor(step: Step | undefined, { ledger }: Facts, options: ReconcileOptions): Claims {
  const { lane, postponeLongSteps } = options;
  if (!step || lane === undefined || postponeLongSteps) return [];
  return workKeysOf(step).map((work) => ({ work, lane, at: Date.now(), records: ledger.count }));
}
