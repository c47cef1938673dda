// Makes each finding's thread show whether the finding is open. A closed finding's thread is resolved where the token
// may, and its first comment says how it was closed, which any token can write and which notifies nobody. That note also
// shows that the work is done, so a thread that a person resolves or reopens afterwards is left as they wish.

import { closureOf } from "../../gate/closure.js";
import type { Gate } from "../../gate/gate.js";
import { messageOf } from "../../problem.js";
import { shownClosure, withClosure } from "../../report/pull-request/thread.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";

/** The gate's state does not depend on this, so a failure is only logged, and the next run tries again. */
export async function updateThreads({ host, number }: PullContext, facts: Facts, gate: Gate): Promise<void> {
  const changes = [...facts.conversation.threads].flatMap(([id, opener]) => {
    const closure = closureOf(facts, gate, id);
    return closure && closure.kind !== shownClosure(opener.body) ? { opener, closure } : [];
  });
  try {
    for (const { id } of facts.snapshot.threadComments)
      if (facts.ledger.redundant?.includes(`thread:${id}`)) await host.github.deleteThreadComment(id);
    if (changes.length === 0) return;
    const isClosed = new Map(changes.map(({ opener, closure }) => [opener.body, closure.kind !== "open"]));
    await host.github.resolveThreads(number, (firstComment) => isClosed.get(firstComment));
    for (const { opener, closure } of changes)
      await host.github.editThreadComment(opener.id, withClosure(opener.body, closure));
  } catch (error) {
    host.log(`The threads of findings were not brought up to date. ${messageOf(error)}`);
  }
}
