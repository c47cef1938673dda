import { afterEach, describe, expect, it } from "vitest";
import { until } from "../support/app.js";
import { fault } from "../support/messages/server.js";
import { design, expectSettled, FLAW, openDesign, sharedApp } from "./world.js";

// The App runs under Enterprise Server's API paths, and with one review at a time.
const world = sharedApp((github) => ({
  GITHUB_API_URL: `${github.url}/api/v3`,
  DESIGN_GATE_REVIEWS: "1",
  DESIGN_GATE_ACCOUNTS: "Acme, globex",
  LOG_LEVEL: "trace",
}));

async function send(...events) {
  for (const event of events) expect(await world.app.deliver(event)).toBe(200);
  await world.app.idle();
}

function open(text, options = {}) {
  const repo = world.github.createRepo();
  return { repo, pull: openDesign(repo, text, options) };
}

afterEach(() => {
  world.github.heal();
  world.messages.reply = world.reply;
});

describe("a push to a shared repository", () => {
  it("repairs the pull requests of those that extend it or fall back on it, and sweeps no others for a named one", async () => {
    const config = ".github/design-gate.yml";
    const create = (name, files?) => world.github.createRepo({ owner: "globex", name, files });
    const [policy, organisation] = [create("Policy", { [config]: "" }), create(".github")];
    const pulls = [create("named", { [config]: "extends: globex/policy" }), create("plain")].map((repo) =>
      openDesign(repo, "Orders are archived."),
    );
    const conclusions = () => pulls.map((pull) => pull.check.conclusion);
    await send(...pulls.map((pull) => pull.opened));

    world.github.requests.length = 0;
    await send(policy.pushed({ [config]: "mode: unanimous" }));
    expect(conclusions()).toEqual(["success", "action_required"]);
    expect(world.github.requests.filter(({ path }) => path.includes("/plain"))).toEqual([]);
    await send(organisation.pushed({ [config]: "extends: globex/policy" }));
    expect(conclusions()).toEqual(["success", "success"]);
  });
});

describe("a pull request", () => {
  it("gets one answer to a reply in a finding's thread, although the event comes twice", async () => {
    const { pull } = open(FLAW);
    await send(pull.opened);
    world.messages.reply = () => ({ outcome: "hold", answer: "No backup is named.", proof: [] });
    const reply = pull.replyInThread(pull.threads[0], "will", "The nightly job keeps a copy.");
    await send(reply, reply);
    expect(pull.repliesIn(pull.threads[0]).slice(1)).toMatchObject([{ body: expect.stringContaining("No backup is") }]);
  });

  it("is blocked, fixed, signed off with a button, and passed in the merge queue", async () => {
    const { repo, pull } = open(FLAW);
    await send(pull.opened);
    expectSettled(repo, pull, "failure", 1);
    expect(pull.reviews[0]).toMatchObject({ author: "design-gate[bot]", body: expect.stringContaining(" hmac:") });
    await send(pull.push(design("Orders are archived.")));
    expectSettled(repo, pull, "action_required", 2);
    expect(pull.check.buttons.map(({ label }) => label)).toEqual(["Approve", "Iterate", "Review again"]);

    await send(pull.press("rita", "Approve"));
    expect([pull.check.conclusion, pull.comments.at(-1).body]).toEqual([
      "action_required",
      expect.stringMatching(/write/),
    ]);
    const press = pull.press("wendy", "Approve");
    const replies = pull.comments.length;
    for (let times = 0; times < 2; times++) {
      await world.app.deliver(press, { id: "one-press" });
      await world.app.idle();
    }
    expect([pull.check.conclusion, pull.comments.length]).toEqual(["success", replies + 1]);

    const queued = pull.enqueue();
    await send(queued);
    expect(repo.checkOn(queued.payload.merge_group.head_sha).conclusion).toBe("success");
    await send(pull.press("wendy", "Iterate"));
    expectSettled(repo, pull, "action_required", 3);
  });

  it("from a fork gets its check, and a model only when a writer presses for one", async () => {
    const { pull } = open("From outside.", { author: "olga", fork: true });
    await send(pull.opened, pull.comment("olga", "/review"));
    expect([pull.check.conclusion, world.callsAbout("From outside.")]).toEqual(["action_required", 0]);
    await send(pull.press("will", "Review again"));
    expect(world.callsAbout("From outside.")).toBe(5);
  });

  it("of an account that is not allowed costs no request", async () => {
    const { opened } = openDesign(world.github.createRepo({ owner: "initech" }), "Not ours.");
    world.github.requests.length = 0;
    await send(opened);
    expect(world.github.requests).toEqual([]);
  });

  it("has its review stopped by a newer push, but not by the late event of an older one", async () => {
    world.hold("Stale text.");
    const { repo, pull } = open("First text.");
    const older = pull.push(design("Stale text."));
    await world.app.deliver(older);
    await until(() => world.callsAbout("Stale text.") === 5);
    const stale = pull.check;
    const release = world.hold("Fresh text.");
    await world.app.deliver(pull.push(design("Fresh text.")));
    await until(() => world.callsAbout("Fresh text.") === 5);
    await world.app.deliver(older);
    release();
    await world.app.idle();
    expectSettled(repo, pull, "action_required", 1);
    expect([pull.reviews[0].commit, world.callsAbout("Fresh text.")]).toEqual([pull.head, 5]);
    expect(stale).toMatchObject({ conclusion: "cancelled", title: "Superseded by a newer commit" });
  });

  it("keeps its review through a push of code alone", async () => {
    const release = world.hold("Kept text.");
    const { repo, pull } = open("Kept text.");
    await world.app.deliver(pull.opened);
    await until(() => world.callsAbout("Kept text.") === 5);
    const event = pull.push({ "a.js": "" });
    const looked = new Promise((resolve) => world.github.after(/GET .*\/contents\/docs/, resolve));
    await world.app.deliver(event);
    await looked;
    release();
    await world.app.idle();
    expectSettled(repo, pull, "action_required", 1);
    expect(world.callsAbout("Kept text.")).toBe(5);
  });

  it("follows a push of the config to the default branch", async () => {
    const { repo, pull } = open("Judged again.");
    await send(pull.opened);
    await send(repo.pushed({ ".github/design-gate.yml": "mode: unanimous" }));
    expectSettled(repo, pull, "success", 1);
  });

  it("gets its command or its empty check while every reviewer is busy with another", async () => {
    const { repo, pull } = open("Already reviewed.");
    await send(pull.opened);
    const release = world.hold("Slow text.");
    await world.app.deliver(openDesign(repo, "Slow text.").opened);
    await until(() => world.callsAbout("Slow text.") > 0);
    const plain = repo.openPull({ files: { "a.js": "1" } });
    await world.app.deliver(plain.opened);
    await world.app.deliver(pull.comment("ada", "/approve"));
    await until(() => plain.check?.conclusion === "success" && pull.check.conclusion === "success");
    expect(plain.comments).toEqual([]);
    release();
    await world.app.idle();
  });
});

describe("ends in the right state, with one review for each round, after", () => {
  it("the same delivery five times", async () => {
    const { repo, pull } = open(`${FLAW} Five.`);
    await Promise.all(Array.from({ length: 4 }, () => world.app.deliver(pull.opened, { id: "same" })));
    await world.app.idle();
    await world.app.deliver(pull.opened, { id: "same" });
    await world.app.idle();
    expectSettled(repo, pull, "failure", 1);
    expect(world.callsAbout("Five.")).toBe(5);
  });

  it("deliveries out of order", async () => {
    const { repo, pull } = open("Fine at first.");
    const events = [pull.opened, pull.close(), pull.reopen(), pull.push(design(FLAW))];
    for (const event of events.reverse()) await send(event);
    expectSettled(repo, pull, "failure", 1);
  });

  it("a 502 to each kind of write that succeeded", async () => {
    const { repo, pull } = open(FLAW);
    for (const write of [/POST .*reviews/, /POST .*comments/, /POST .*check-runs/])
      world.github.fail(write, { after: true });
    await send(pull.opened);
    expectSettled(repo, pull, "failure", 1);
    expect(repo.checks).toHaveLength(1);
  });

  it("a secondary rate limit", async () => {
    const { repo, pull } = open(`${FLAW} Limited.`);
    world.github.limitRate(/POST .*reviews/);
    await send(pull.opened);
    expectSettled(repo, pull, "failure", 1);
    expect(world.callsAbout("Limited.")).toBe(5);
  });

  it("a rate limit that outlasts the retries of one job", async () => {
    const { repo, pull } = open(FLAW);
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" };
    world.github.fail(/GET .*pulls\/1$/, { status: 403, message: "API rate limit exceeded", headers, times: 4 });
    await world.app.deliver(pull.opened);
    await until(() => pull.check?.conclusion);
    expectSettled(repo, pull, "failure", 1);
  });

  it("a token that expires in the middle of the job", async () => {
    const { repo, pull } = open(`${FLAW} Expired.`);
    world.github.before(/POST .*reviews/, () => world.github.expireTokens());
    await send(pull.opened);
    expectSettled(repo, pull, "failure", 1);
    expect([world.github.requests.some(({ status }) => status === 401), world.callsAbout("Expired.")]).toEqual([
      true,
      5,
    ]);
  });

  it.each(["rerun", "rerunSuite"])("the model being down, and a %s", async (again) => {
    const { repo, pull } = open(FLAW);
    world.messages.reply = () => fault("overloaded", { retryAfter: 0 });
    await send(pull.opened);
    expectSettled(repo, pull, "action_required", 1);
    expect(pull.check.title).toMatch(/incomplete/i);
    world.messages.reply = world.reply;
    await send(pull[again]("will"));
    expectSettled(repo, pull, "failure", 2);
  });

  it("a bad signature and an oversized body, which are refused", async () => {
    const { repo, pull } = open(FLAW, { body: "Said in confidence." });
    const padded = { ...pull.opened, payload: { ...pull.opened.payload, padding: "x".repeat(30_000_000) } };
    const statuses = [await world.app.deliver(pull.opened, { secret: "wrong" }), await world.app.deliver(padded)];
    await world.app.idle();
    expect([statuses, repo.checks]).toEqual([[400, 413], []]);
    await send(pull.opened);
    expectSettled(repo, pull, "failure", 1);
  });
});

describe("the operator", () => {
  it("sees health and metrics", async () => {
    const before = await world.app.metric('design_gate_jobs_total{kind="review",outcome="needs_revision"}');
    await send(open(FLAW).pull.opened);
    expect((await fetch(`${world.app.url}/healthz`)).status).toBe(200);
    expect(await world.app.metric('design_gate_jobs_total{kind="review",outcome="needs_revision"}')).toBe(before + 1);
    const output = world.messages.requests.reduce((sum, { usage }) => sum + usage.output_tokens, 0);
    expect(await world.app.metric('design_gate_model_tokens_total{kind="output"}')).toBeCloseTo(output, -3);
    for (const name of ["job_seconds_sum", "model_cost_usd_total"]) {
      expect(await world.app.metric(`design_gate_${name}`)).toBeGreaterThan(0);
    }
  });

  it("finds the delivery and the pull request in the log, and no secret or text", async () => {
    const { repo, pull } = open(FLAW, { body: "Said in confidence." });
    await world.app.deliver(pull.opened, { id: "traced" });
    const entry = await until(() =>
      world.app.entries().find((it) => it.delivery === "traced" && it.outcome === "needs_revision"),
    );
    expect(entry).toMatchObject({ repository: repo.fullName, pull: 1 });
    const tokens = world.github.requests.map(({ token }) => token);
    const { webhookSecret, privateKey } = world.github.app;
    const log = world.app.log.join("\n");
    const secrets = [
      ...new Set(tokens),
      webhookSecret,
      privateKey.split("\n")[3],
      world.messages.key,
      FLAW,
      "in confidence",
    ];
    expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
    expect(world.app.entries().map((each) => JSON.stringify(each))).toEqual(world.app.log);
  });
});
