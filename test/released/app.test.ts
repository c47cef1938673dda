// An operator's proxy and probes name the App's routes, and its jobs wait in PostgreSQL through an upgrade.
import { PgBoss } from "pg-boss";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { DATABASE_URL, freshDatabase, saySkipped } from "../service/database.js";
import { FLAW, openDesign, startWorld } from "../service/world.js";
import { signed, until } from "../support/app.js";
import { releasedJson } from "./release.js";

const jobs = releasedJson("jobs.json");
let world: Awaited<ReturnType<typeof startWorld>>;
let app: Awaited<ReturnType<typeof world.start>>;
let database: string | undefined;

beforeAll(async () => {
  world = await startWorld();
  database = DATABASE_URL && (await freshDatabase());
  app = await world.start(database && { DATABASE_URL: database });
  await until(() => app.entries().some(({ job, outcome }) => job === "sweep" && outcome));
});
afterAll(() => world.close());

it.each<any>(releasedJson("routes.json"))("answers $method $path", async ({ method, path, status }) => {
  const ping = signed({ name: "ping", payload: {} }, world.github.app.webhookSecret);
  expect((await fetch(app.url + path, method === "POST" ? ping : {})).status).toBe(status);
});

saySkipped("the jobs that the release queued");

describe.skipIf(!DATABASE_URL)("a job that the release queued", () => {
  let boss: PgBoss;
  beforeAll(async () => {
    boss = await new PgBoss({ connectionString: database, schema: "design_gate", schedule: false }).start();
  });
  afterAll(() => boss.stop({ graceful: false }));

  /** The repository and pull request that the jobs name, as yet unseen by the App. Its commits get the same ids. */
  function openAfresh() {
    world.github.repos.length = 0;
    const repo = world.github.createRepo();
    const { owner, installation } = jobs.pull.data.task;
    repo.hub.installations.set(owner, installation);
    // A sweep leaves out what is older than the installation, whatever the clock of this run says.
    repo.clock.last = Date.parse(jobs["sweep-installation"].data.task.of.createdAt);
    return { repo, pull: openDesign(repo, FLAW) };
  }

  async function perform(name: string) {
    const { name: queue, data, priority, singleton_key: singletonKey, group_id: id } = jobs[name];
    const start = app.entries().length;
    const isItsEnd = ({ delivery, job, outcome, reason }) =>
      delivery === data.delivery && job === data.task.kind && (outcome || reason);
    await boss.send(queue, data, { priority, singletonKey, group: { id } });
    expect(await until(() => app.entries().slice(start).find(isItsEnd))).not.toHaveProperty("reason");
    await app.idle();
  }

  it.each(["pull", "pull with a re-run", "review", "commit", "sweep", "sweep-installation"])(
    "gets the pull request reviewed: %s",
    async (name) => {
      const { pull } = openAfresh();
      await perform(name);
      expect([pull.check?.conclusion, pull.reviews.length]).toEqual(["failure", 1]);
    },
  );

  it("carries out the press of a button", async () => {
    const { pull } = openAfresh();
    await perform("pull with a press");
    expect(pull.comments.map(({ body }) => body).join()).toMatch(/\/iterate.*ada/);
  });

  it("reports on a merge group", async () => {
    const { repo, pull } = openAfresh();
    const { head_sha: sha } = pull.enqueue().payload.merge_group;
    await perform("merge-group");
    expect(repo.checkOn(sha)).toBeDefined();
  });
});
