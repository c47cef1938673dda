import { afterEach, beforeEach, expect, it } from "vitest";
import { until } from "../support/app.js";
import { expectSettled, FLAW, openDesign, startWorld } from "./world.js";

let world: Awaited<ReturnType<typeof startWorld>>;
beforeEach(async () => {
  world = await startWorld();
});
afterEach(() => world.close());

it("finishes its reviews after kill -9 in the middle of one, and between posting and reporting another", async () => {
  const first = await world.start();
  const repo = world.github.createRepo();
  repo.clock.last = Date.now() + 60_000; // GitHub's clock is ahead of ours.
  const [thinking, posted] = [openDesign(repo, `${FLAW} Thinking.`), openDesign(repo, `${FLAW} Posted.`)];
  const release = world.hold("Thinking.");
  await first.deliver(thinking.opened);
  await until(() => world.callsAbout("Thinking.") === 5);
  world.github.after(/POST .*reviews/, () => first.stop());
  await first.deliver(posted.opened);
  await until(() => posted.reviews.length === 1);
  expect([thinking.check.status, posted.check.status]).toEqual(["in_progress", "in_progress"]);

  release();
  await (await world.start()).idle();
  for (const pull of [thinking, posted]) expectSettled(repo, pull, "failure", 1);
  expect(world.callsAbout("Posted.")).toBe(5);
});

it("sweeps up a lost opening and a lost /approve, leaves the backlog alone, and spares the rate limit", async () => {
  const repo = world.github.createRepo();
  const old = openDesign(repo, "From before the installation.");
  repo.age(3_600_000);
  const missed = openDesign(repo, "Opened while the App was down.");
  const app = await world.start({ DESIGN_GATE_SWEEP_SECONDS: "1" });
  await until(() => missed.check?.conclusion);

  world.github.allowance.remaining = 100;
  const cutShort = () => app.metric('design_gate_jobs_total{kind="sweep-installation",outcome="cut-short"}');
  await until(cutShort);
  await app.idle();
  const sweeps = await cutShort();
  missed.comment("ada", "/approve");
  await until(async () => (await cutShort()) > sweeps);
  expectSettled(repo, missed, "action_required", 1);

  world.github.allowance.remaining = 5000;
  await until(() => missed.check.conclusion === "success");
  expectSettled(repo, missed, "success", 1);
  expect(old.check).toBeUndefined();
});

it("drains on SIGTERM: what ends in time is posted, and what does not says so and is taken up at the next start", async () => {
  const app = await world.start({ DESIGN_GATE_DRAIN_SECONDS: "600" });
  const repo = world.github.createRepo();
  const [brief, endless] = [openDesign(repo, `${FLAW} Brief.`), openDesign(repo, `${FLAW} Endless.`)];
  const releases = [world.hold("Brief."), world.hold("Endless.")];
  for (const pull of [brief, endless]) await app.deliver(pull.opened);
  await until(() => world.callsAbout(FLAW) === 10);
  const exited = app.stop("SIGTERM");
  await until(() => fetch(`${app.url}/healthz`).then(({ ok }) => !ok, Boolean));
  releases[0]();
  await until(() => brief.check.conclusion);
  app.stop("SIGTERM");
  expect(await exited).toBe(0);
  expectSettled(repo, brief, "failure", 1);
  expectSettled(repo, endless, "action_required", 0);

  releases[1]();
  await (await world.start()).idle();
  expectSettled(repo, endless, "failure", 1);
});

it("stops an installation's model calls at its daily budget, and nobody else's", async () => {
  const app = await world.start({ DESIGN_GATE_DAILY_BUDGET: "0.0001" });
  // With no investigation, the reviewers all start before the budget is spent.
  const files = { ".github/design-gate.yml": "design:\n  investigate: false" };
  const [acme, globex] = ["acme", "globex"].map((owner) => world.github.createRepo({ owner, files }));
  const pulls = [];
  for (const [repo, text] of [
    [acme, "Spends it."],
    [acme, "Too late."],
    [globex, `${FLAW} Apart.`],
  ] as const) {
    pulls.push(openDesign(repo, text));
    await app.deliver(pulls.at(-1).opened);
    await app.idle();
  }
  await app.deliver(pulls[1].comment("ada", "/review"));
  await app.idle();
  expect([world.callsAbout("Too late."), pulls[1].check.conclusion]).toEqual([0, "action_required"]);
  expect(pulls[1].check.summary).toContain("daily budget");
  expectSettled(globex, pulls[2], "failure", 1);
});
