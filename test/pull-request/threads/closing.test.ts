import { expect, it } from "vitest";
import { reconcile } from "../../../src/pull-request/reconcile.js";
import { DOC, FLAWED, SOUND } from "../../support/story.js";
import { useThreadStories } from "./story.js";

const open = useThreadStories();

it("resolves a fixed finding's thread, answers no reply there, and reopens it after a revert", async () => {
  const { pull, push, reply, answers } = await open();
  const [thread] = pull.threads;
  const written = thread.body;
  await push(SOUND);
  expect(thread).toMatchObject({ resolved: true, body: expect.stringContaining(`\`${pull.head.slice(0, 7)}\``) });
  thread.resolved = false;
  await reply("will", "Was this ever a real problem?");
  expect([answers(), thread.resolved]).toEqual([[], false]);
  thread.resolved = true;
  await push(FLAWED);
  expect(thread).toMatchObject({ resolved: false, body: written });
});

it("marks the thread fixed, once, where the token cannot resolve it", async () => {
  const { pull, host, github } = await open();
  const run = () => reconcile(host({}, github.token({ permissions: { contents: "read" } })), pull.number);
  pull.push({ [DOC]: SOUND });
  await run();
  github.requests.length = 0;
  await run();
  expect(pull.threads).toMatchObject([{ resolved: false, body: expect.stringContaining("✅ **Fixed** in") }]);
  expect(github.requests.filter(({ line }) => /Thread|pulls\/comments/.test(line))).toEqual([]);
});

it("closes the thread of a finding that a revert takes away", async () => {
  const { pull, push } = await open(undefined, { files: { [DOC]: SOUND } });
  await push(FLAWED);
  await push(SOUND);
  expect(pull.threads).toMatchObject([{ resolved: true }]);
});

it("closes the threads of a document that leaves the pull request, but not while the config is broken", async () => {
  const { pull, repo, run } = await open();
  repo.push({ ".github/design-gate.yml": "mode: nope" });
  expect([await run(), pull.threads[0].resolved]).toEqual(["incomplete", false]);
  repo.push({ ".github/design-gate.yml": null });
  await run(pull.push({ [DOC]: null }));
  expect(pull.threads[0].resolved).toBe(true);
});

it("resolves in a later run what an outage left open", async () => {
  const { pull, push, run, github } = await open();
  github.fail(/ResolveThread/, { status: 502, times: 100 });
  expect([await push(SOUND), pull.threads[0].resolved]).toEqual(["awaiting_approval", false]);
  github.heal();
  await run();
  expect(pull.threads[0].resolved).toBe(true);
});

it("answers a command in the thread in which it was typed", async () => {
  const { pull, reply, answers, replies, sweep } = await open();
  expect(await reply("ada", "/dismiss the proxy checks the account")).toBe("awaiting_approval");
  expect([answers(), replies()]).toEqual([[expect.stringContaining("is dismissed")], []]);
  expect(pull.threads).toMatchObject([{ resolved: true, body: expect.stringContaining("**Dismissed.**") }]);
  expect(await sweep()).toEqual([]);
});
