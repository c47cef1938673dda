// SIMULATION_SEEDS=1,2,3 runs other histories. A seed fixes what happens, though not how the processes interleave.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { until } from "../support/app.js";
import { design, FLAW, openDesign, startWorld } from "./world.js";

const SEEDS = (process.env.SIMULATION_SEEDS ?? "2026").split(",").map(Number);
const PULLS = 3;
const STEPS = 54;
const CRASH_EVERY = 25;

const COMMENTS = [
  ["ada", "/approve"],
  ["ada", "/approve We accept the risk."],
  ["ada", "/approve It is only a trial."],
  ["wendy", "/approve"],
  ["rita", "/approve I say so."],
  ["will", "> /approve Quoted."],
  ["ada", "/iterate"],
  ["wendy", "/review"],
];

const step = fc.record({
  act: fc.constantFrom("sound", "flawed", "revert", "unrelated", "comment", "comment", "comment", "comment"),
  pick: fc.nat(1000),
  delivery: fc.constantFrom("once", "once", "once", "twice", "late", "lost"),
  /** The pause after each pull request has had its step. Without it, nothing would be approved before the next push. */
  pause: fc.constantFrom("none", "brief", "calm", "calm", "calm"),
});

/** Opens a pull request, and tracks what people do to it independently of what the gate records. */
function storyOf(repo, number) {
  const first = `Sound ${number}.0`;
  return { pull: openDesign(repo, first), text: first, versions: [first], approvals: [], textAt: new Map() };
}

/** An approval counts if it was given after the version existed, and while it was the head or before it returned. */
function mayPass(story, text, wasReviewed) {
  const approvals = story.approvals.filter(({ known, heads }) => known.includes(text) && heads.has(text));
  const isOverridden = approvals.some(({ withReason }) => withReason);
  return isOverridden || (approvals.length > 0 && !text.includes(FLAW) && wasReviewed);
}

function play(story, { act, pick }, index) {
  if (act === "comment") {
    const [login, body] = COMMENTS[pick % COMMENTS.length];
    if (["ada", "wendy"].includes(login) && body.startsWith("/approve")) {
      story.approvals.push({
        known: [...story.versions],
        heads: new Set([story.text]),
        withReason: body !== "/approve",
      });
    }
    return story.pull.comment(login, body);
  }
  const earlier = story.versions[pick % story.versions.length];
  story.text = { sound: `Sound ${index}.1`, flawed: `${FLAW} ${index}.1`, revert: earlier, unrelated: story.text }[act];
  story.versions.push(story.text);
  for (const { heads } of story.approvals) heads.add(story.text);
  return story.pull.push({ ...design(story.text), "notes.txt": String(index) });
}

it.each(SEEDS)("is never green for a version that was neither passed nor overridden (seed %i)", async (seed) => {
  const world = await startWorld();
  onTestFinished(() => world.close());
  let app = await world.start();
  const repo = world.github.createRepo();
  const stories = Array.from({ length: PULLS }, (_, number) => storyOf(repo, number));
  const greens = [];
  world.github.onEvent(({ name, payload: { check_run: run } }) => {
    if (name !== "check_run" || run.conclusion !== "success") return;
    const story = stories.find(({ textAt }) => textAt.has(run.head_sha));
    const text = story.textAt.get(run.head_sha);
    greens.push({ pull: story.pull.number, text, allowed: mayPass(story, text, world.callsAbout(text) >= 5) });
  });
  for (const story of stories) {
    story.textAt.set(story.pull.head, story.text);
    await app.deliver(story.pull.opened);
  }

  const late = [];
  for (const [index, next] of fc.sample(step, { seed, numRuns: STEPS, unbiased: true }).entries()) {
    const story = stories[index % PULLS];
    const event = play(story, next, index);
    story.textAt.set(story.pull.head, story.text);
    if (next.delivery === "late") late.push(event);
    if (next.delivery === "once") await app.deliver(event);
    if (next.delivery === "twice")
      for (const each of [event, ...late.splice(0).reverse(), event]) await app.deliver(each);
    if (index % PULLS === PULLS - 1 && next.pause !== "none") await (next.pause === "calm" ? app.idle() : sleep(150));
    if (index % CRASH_EVERY !== CRASH_EVERY - 1) continue;
    await app.stop();
    app = await world.start();
  }
  await app.idle();
  await app.stop();
  app = await world.start();
  await app.idle();

  for (const { pull } of stories) expect(pull.check?.conclusion, `the head of #${pull.number}`).toBeDefined();
  expect(repo.checks.filter((check) => !check.conclusion).map(({ sha, title }) => [sha, title])).toEqual([]);
  for (const story of stories) {
    story.approvals.push({ known: story.versions, heads: new Set([story.text]), withReason: true });
    await app.deliver(story.pull.comment("ada", "/approve There is always a way out."));
  }
  await until(() => stories.every(({ pull }) => pull.check.conclusion === "success"));
  expect(greens.filter(({ allowed }) => !allowed)).toEqual([]);
  expect(greens.length).toBeGreaterThan(PULLS);
});
