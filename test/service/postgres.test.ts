// These tests share one file, so that no other test uses the database while it is restarted.
import { exec } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/service/database.js";
import { postgresDependants } from "../../src/service/dependants.js";
import { postgresQueue } from "../../src/service/queue/postgres.js";
import { postgresSpend } from "../../src/service/spend.js";
import { until } from "../support/app.js";
import { DATABASE_URL, freshDatabase, saySkipped } from "./database.js";
import { itKeepsTheQueueContract } from "./queue-contract.js";
import { design, expectSettled, FLAW, openDesign, startWorld } from "./world.js";

const RESTART = process.env.TEST_DATABASE_RESTART;
const fail = (error) => expect.fail(error);

saySkipped("the PostgreSQL queue, the shared budget, a killed worker and a restarted database");

describe.skipIf(!DATABASE_URL)("with PostgreSQL", () => {
  itKeepsTheQueueContract(async () => postgresQueue(await openDatabase(await freshDatabase(), fail), fail));

  it("servers that start together share each installation's spend and dependants, and one of them sweeps", async () => {
    const url = await freshDatabase();
    const bosses = await Promise.all([1, 2].map(() => openDatabase(url, fail)));
    const queues = await Promise.all(bosses.map((boss) => postgresQueue(boss, fail)));
    const [one, other] = bosses.map((boss) => postgresSpend(boss.getDb()));
    await Promise.all([one(7, "2026-01-01", 1.5), other(7, "2026-01-01", 2), other(8, "2026-01-01", 9)]);
    expect([await one(7, "2026-01-01", 0), await one(7, "2026-01-02", 0)]).toEqual([3.5, 0]);
    const dependants = bosses.map((boss) => postgresDependants(boss.getDb()));
    await Promise.all(dependants.map(({ add }) => add({ installation: 7, owner: "acme", repo: "shop" }, "policy")));
    expect([await dependants[0].of(7, "policy"), await dependants[1].of(8, "policy")]).toEqual([["shop"], []]);
    expect((await Promise.all(queues.map((queue) => queue.claim("sweep", 86_400)))).sort()).toEqual([false, true]);
    await Promise.all(queues.map((queue) => queue.drain(AbortSignal.abort())));
  });

  it("a receiver and three workers lose nothing to a killed worker or a restarted database", async ({ skip }) => {
    skip(!RESTART, "TEST_DATABASE_RESTART is not set");
    const world = await startWorld();
    onTestFinished(() => world.close());
    const shared = { DATABASE_URL: await freshDatabase(), DESIGN_GATE_REVIEWS: "1" };
    const roles = ["receiver", "worker", "worker", "worker"];
    const [receiver, ...workers] = await Promise.all(
      roles.map((role) => world.start({ ...shared, DESIGN_GATE_ROLE: role })),
    );
    await until(async () => (await receiver.idle()) && (await Promise.all(workers.map((worker) => worker.idle()))));
    const repo = world.github.createRepo();
    const pulls = [1, 2, 3, 4].map((number) => openDesign(repo, `${FLAW} Held ${number}.`));
    const release = world.hold("Held");
    for (const pull of pulls) await receiver.deliver(pull.opened);
    await until(() => world.callsAbout("Held") === 15);
    expect(await workers[0].deliver(pulls[0].opened)).toBe(404);

    await workers[0].stop();
    const restarted = promisify(exec)(RESTART);
    const meanwhile = openDesign(repo, `${FLAW} Meanwhile.`);
    await Promise.all([restarted, until(async () => (await receiver.deliver(meanwhile.opened)) === 200)]);
    release();
    await until(() => [...pulls, meanwhile].every((pull) => pull.check?.conclusion));
    for (const pull of [...pulls, meanwhile]) expectSettled(repo, pull, "failure", 1);

    world.hold("Stale.");
    await receiver.deliver(meanwhile.push(design("Stale.")));
    await until(() => world.callsAbout("Stale.") > 0);
    await receiver.deliver(meanwhile.push(design("Fresh.")));
    await until(() => meanwhile.check?.conclusion);
    expectSettled(repo, meanwhile, "action_required", 2);
    expect(await Promise.all([receiver, ...workers.slice(1)].map((app) => app.stop("SIGTERM")))).toEqual([0, 0, 0]);
  });
});
