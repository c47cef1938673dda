import { setTimeout as sleep } from "node:timers/promises";
import type { PgBoss } from "pg-boss";
import { z } from "zod";
import { SCHEMA } from "../database.js";
import { identityOf, installationOf, type Job, keyOf, type Lane, laneOf } from "../job.js";
import { JOBS, PRIORITY, startPostgresWorkers } from "./postgres-workers.js";
import type { Queue } from "./queue.js";

const CLAIMS = "claims";
/** These waits between attempts ride out a restart of the database, within the 10 s that GitHub waits for an answer. */
const ADD_WAITS_MS = [250, 750, 1500, 3000];

const depthRows = z.array(z.object({ priority: z.number(), count: z.coerce.number() }));

/** Makes the queue for several machines. A job outlives its worker, and runs again elsewhere if its heartbeat stops. */
export async function postgresQueue(boss: PgBoss, onError: (error: unknown) => void): Promise<Queue> {
  const kept = { deleteAfterSeconds: 600 };
  // The `singleton` policy runs one job for each key while the rest wait. pg-boss accepts no heartbeat under 10 s.
  const recovery = { heartbeatSeconds: 10, retryLimit: 5, retryDelay: 0, expireInSeconds: 3 * 3600 };
  await boss.createQueue(JOBS, { policy: "singleton", ...recovery, ...kept });
  await boss.createQueue(CLAIMS, { retentionSeconds: 86_400, ...kept });
  let workers: ReturnType<typeof startPostgresWorkers> | undefined;

  async function send(job: Job, notBefore?: Date): Promise<void> {
    const { task } = job;
    const singletonKey = keyOf(task);
    // A job that waits for its retry has no identity, so that it cannot hold back a fresh one.
    const identity = notBefore ? undefined : identityOf(task);
    const data = { ...job, identity };
    const [duplicate] = identity
      ? await boss.findJobs(JOBS, { key: singletonKey, data: { identity }, queued: true })
      : [];
    // A waiting duplicate takes the new delivery's id, which is how a job that runs elsewhere learns of the delivery.
    if (duplicate && (await boss.update(JOBS, data, { id: duplicate.id })).updated > 0) return;
    const group = { id: String(installationOf(task)) };
    await boss.send(JOBS, data, { singletonKey, group, priority: PRIORITY[laneOf(task)], startAfter: notBefore });
    workers?.wake(laneOf(task));
  }

  return {
    async add(job, notBefore) {
      for (const wait of ADD_WAITS_MS) {
        try {
          return await send(job, notBefore);
        } catch {
          await sleep(wait);
        }
      }
      return send(job, notBefore);
    },

    claim: async (name, periodSeconds) => (await boss.sendThrottled(CLAIMS, {}, null, periodSeconds, name)) !== null,

    work(perform, limits) {
      workers = startPostgresWorkers(boss, perform, limits, onError);
    },

    // The jobs are counted in SQL, because pg-boss's own counts are a minute old and know nothing of lanes.
    async depth() {
      const sql = `SELECT priority, count(*) FROM ${SCHEMA}.job WHERE name = $1 AND state < 'active' GROUP BY priority`;
      const rows = depthRows.parse((await boss.getDb().executeSql(sql, [JOBS])).rows);
      const of = (lane: Lane): number => rows.find(({ priority }) => priority === PRIORITY[lane])?.count ?? 0;
      return { quick: of("quick"), review: of("review"), sweep: of("sweep") };
    },

    async drain(deadline) {
      await workers?.stop(deadline);
      await boss.stop({ graceful: false });
    },
  };
}
