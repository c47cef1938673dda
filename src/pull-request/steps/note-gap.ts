import type { Gate } from "../../gate/gate.js";
import { RECORDS_LOST } from "../../gate/history.js";
import { problemText } from "../../report/pull-request/problem.js";
import type { PullContext } from "../context.js";
import { readConversation } from "../conversation.js";
import type { Facts } from "../facts.js";
import { record } from "../record.js";

/** Posts a `gap` record for lost or altered records. After it, a fresh review or an override can count again. */
export async function noteGap(context: PullContext, facts: Facts, gate: Gate): Promise<void> {
  // GitHub's lists can lag behind another run's write, so the loss is confirmed first.
  const { ledger } = await readConversation(context, await context.look(facts.head));
  if (!ledger.damage) return;
  const gap = {
    type: "gap" as const,
    key: `gap:${ledger.count}`,
    head: facts.head,
    unreadable: ledger.damage.unreadable,
    lastCommand: ledger.lastCommand,
    subjects: gate.subjects.map(({ id, version }) => ({ subject: id, version })),
  };
  await record(context, facts, [gap], { body: problemText(RECORDS_LOST, facts.config) });
}
