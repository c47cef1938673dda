import { messageOf } from "../../problem.js";
import { threadMarker } from "../../report/pull-request/review.js";
import type { PullContext } from "../context.js";

/** Resolves the threads of closed findings. The gate's state does not depend on this, so a failure is only logged. */
export async function resolveThreads({ host, number }: PullContext, findingIds: readonly string[]): Promise<void> {
  if (findingIds.length === 0) return;
  await host.github
    .resolveThreads(number, (comment) => findingIds.some((id) => comment.startsWith(threadMarker(id))) || undefined)
    .catch((error: unknown) => host.log(`The threads of closed findings stay open. ${messageOf(error)}`));
}
