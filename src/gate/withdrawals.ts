// A reviewer may withdraw a finding that a person disputes, if code on the base refutes it. The finding is then closed for
// good, as if it were dismissed. But no person has decided that, so a withdrawn blocker holds its subject until someone
// approves afterwards. Neither the mode, nor an earlier approval, nor a push ends that wait.

import { holdsApproval } from "../findings/blockers.js";
import type { Citation, Finding } from "../findings/finding.js";
import { IMPLEMENTATION } from "../findings/implementation-review.js";
import type { History } from "./history.js";
import { ofType, type RecordOf } from "./records.js";

export interface Withdrawal {
  record: RecordOf<"response">;
  finding: Finding;
  proof: Citation;
  /** True while the subject waits for a person to confirm it. */
  isPending: boolean;
}

/** A gap counts even while the config takes it as advice, since the config may change before the merge. */
function needsConfirming(finding: Finding): boolean {
  return holdsApproval(finding) || finding.source === IMPLEMENTATION;
}

/** Lists a subject's withdrawals. Those from before a loss of records count too, so that the loss ends no wait. */
export function withdrawalsOf({ all, approvals }: History, subject: string): Withdrawal[] {
  const lastApproval = approvals.findLast(({ signedOff, overridden }) =>
    [...signedOff, ...overridden].some((bound) => bound.subject === subject),
  );
  return ofType(all, "response").flatMap((record) => {
    if (record.withdrawn?.subject !== subject) return [];
    const { finding, proof } = record.withdrawn;
    return { record, finding, proof, isPending: needsConfirming(finding) && record.seq > (lastApproval?.seq ?? 0) };
  });
}
