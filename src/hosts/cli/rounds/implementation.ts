// Checks an implementation as the next of its kept rounds. The check itself knows which results still stand, so this
// file only hands it the last one and keeps the new one.
import type { ImplementationReview } from "../../../findings/implementation-review.js";
import { implementationId } from "../../../gate/implementations/fold.js";
import type { ImplementationRequest } from "../../../implementation/request.js";
import { reviewImplementation } from "../../../implementation/review.js";
import type { History } from "../../../report/subject.js";
import type { Cli } from "../cli.js";
import { dismissalsOf, historyOf } from "./entries.js";
import { keepRound, type Store } from "./store.js";

export async function verifyInRounds(
  cli: Cli,
  request: ImplementationRequest,
  { store, path, fresh }: { store: Store; path: string; fresh?: boolean },
): Promise<{ review: ImplementationReview; history: History }> {
  const subject = implementationId(path);
  const entries = store.entries();
  const rounds = entries.filter((entry) => entry.type === "implementation-round").filter((each) => each.path === path);
  const last = fresh ? undefined : rounds.at(-1);
  const dismissals = dismissalsOf(entries, subject);
  const dismissed = dismissals.map(({ finding }) => finding.id);
  const review = await reviewImplementation({ ...request, earlier: last?.review, dismissed });

  const reused = last !== undefined && !review.failure && request.model.usage().calls === 0;
  const number = (last?.number ?? 0) + (reused || last?.review.failure ? 0 : 1);
  if (review.listedFrom !== undefined) {
    const round = { type: "implementation-round" as const, subject, path, number, review };
    await keepRound(cli, store, round, { replaces: rounds, wasPaidFor: !reused });
  }
  const findings = review.findings.filter(({ id }) => !dismissed.includes(id));
  return { review: { ...review, findings }, history: historyOf(number, reused, dismissals) };
}
