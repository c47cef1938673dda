import { describe, expect, it } from "vitest";
import { meaningOf } from "../../src/gate/commands/words.js";
import { DOC, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });

async function reviewed(options = {}) {
  const story = await stories.open(options);
  await story.run();
  return story;
}
const blocked = () => reviewed({ files: { [DOC]: FLAWED } });

it.each(
  Object.entries({
    none: ["", "REASON", "<reason>", "[reason]", "👍", ":shipit:", "+1", "..."],
    cancel: ["cancel", "Cancel.", "`cancel`", "--cancel", "no-issue cancel", "cancel, I spoke too soon"],
    doubt: ["no", "not yet", "undo", "revoke that", "once CI is green", "👎", "-1", "is this how?", "don’t merge"],
    arguments: ["no-issue", "--help", "—force it", "ci/some-job", "ci/a ci/b", "pull-shop-e2e", "@ada", "level=2"],
    reason: ["urgent", "not a real risk", "no concerns 👍", "cancellation is elsewhere", "#12", "OPS-7", "問題なし"],
  }),
)("reads words as %s", (meaning, texts) => {
  expect(texts.filter((text) => meaningOf(text) !== meaning)).toEqual([]);
});

describe("/approve", () => {
  it("overrides nothing on words that are no reason, and says what to type", async () => {
    const { say, lastReply } = await blocked();
    for (const words of ["no-issue", "REASON", "--help", "🚀", "not yet"]) {
      expect(await say("ada", `/approve ${words}`), words).toBe("needs_revision");
      expect(lastReply()).toContain("`/approve REASON`");
    }
    expect(await say("ada", "/approve cancel")).toBe("needs_revision");
  });

  it("signs nothing off on the names of jobs, or on cancel", async () => {
    const { say, lastReply } = await reviewed();
    for (const job of ["ci/some-job", "lint", '"Build and test"', "CI / unit tests", "test (node 20)"]) {
      expect(await say("ada", `/override ${job}`), job).toBe("awaiting_approval");
      expect(lastReply()).toContain("another bot's arguments");
    }
    expect(await say("ada", "/approve cancel")).toBe("awaiting_approval");
    expect(lastReply()).toContain("nothing to withdraw");
    expect(await say("ada", "/approve 👍")).toBe("approved");
  });

  it("is withdrawn by cancel, with no new round, even if its text comes back", async () => {
    const { say, push, asked } = await reviewed();
    await say("wendy", "/approve");
    expect(await say("wendy", "/approve cancel")).toBe("awaiting_approval");
    expect(asked()).toHaveLength(5);
    expect(await say("wendy", "/approve")).toBe("approved");
    await push(`${SOUND}\nIt also emails the file.\n`);
    await say("wendy", "/approve cancel");
    expect(await push(SOUND)).toBe("awaiting_approval");
  });

  it("has its override withdrawn by cancel, which resumes nothing and is closed to strangers", async () => {
    const { say } = await blocked();
    await say("ada", "/approve we accept it");
    expect(await say("stranger", "/approve cancel")).toBe("overridden");
    expect(await say("ada", "/override cancel")).toBe("needs_revision");
    await say("ada", "/approve we accept it\n/defer");
    expect(await say("ada", "/approve cancel")).toBe("deferred");
  });

  it("is not carried out from a quoted mail, and says so", async () => {
    const { say, lastReply } = await reviewed();
    const mail = "Not yet.\n\n-----Original Message-----\nFrom: Will\nSent: Monday\n\n/approve";
    expect(await say("ada", mail)).toBe("awaiting_approval");
    expect(lastReply()).toContain("first line of a new comment");
    expect(await say("ada", "/approve\n-- \nAda")).toBe("approved");
  });

  it("is refused on a draft that no reviewer has read, which waits for a person once it is ready", async () => {
    const { pull, run, say, lastReply } = await reviewed({ draft: true });
    expect(await say("will", "/approve")).toBe("awaiting_approval");
    expect(await say("will", "/approve it is fine")).toBe("awaiting_approval");
    expect(lastReply()).toContain("No reviewer has read it");
    expect(await run(pull.markReady())).toBe("awaiting_approval");
  });

  it("signs off a draft where there is no model to wait for", async () => {
    expect(await (await reviewed({ draft: true, reply: false })).say("wendy", "/approve")).toBe("approved");
  });

  it.each([
    [1, "approved"],
    [60, "awaiting_approval"],
  ])("after a review that is stamped %i s later leaves the gate %s", async (seconds, state) => {
    const { pull, run } = await reviewed();
    const event = pull.comment("wendy", "/approve");
    pull.reviews[0].createdAt = pull.comments.at(-1).createdAt + seconds * 1000;
    expect(await run(event)).toBe(state);
  });
});

it("makes no blocker of words that dispute a finding, and says how to dispute one", async () => {
  const { say, idOf, lastReply, summary, asked } = await blocked();
  const id = idOf("security-design");
  await say("ada", `/iterate \`${id.toUpperCase()}\` is a false alarm`);
  expect(lastReply()).toContain(`This disputes \`${id}\``);
  await say("ada", "/iterate that is a false positive");
  expect(lastReply()).toContain("/iterate ID is wrong because");
  expect([summary().includes("guidance-"), asked().length]).toEqual([false, 5]);
  await say("ada", "/iterate say how false positives of the fraud check are handled");
  expect(summary()).toContain("guidance-");
});

it("dismisses nothing without a real reason", async () => {
  const { say, idOf } = await blocked();
  const id = idOf("security-design");
  for (const words of ["cancel", "REASON", "--help", "👍"])
    expect(await say("ada", `/dismiss ${id} ${words}`), words).toBe("needs_revision");
  expect(await say("ada", `/dismiss ${id} false-positive`)).toBe("awaiting_approval");
});

it("carries out no other command whose whole text takes it back", async () => {
  const { say, lastReply, asked } = await reviewed();
  expect(await say("ada", "/defer cancel\n/review cancel\n/iterate --help\n/fix stop")).toBe("awaiting_approval");
  expect([lastReply().match(/Nothing was done/g).length, asked().length]).toEqual([4, 5]);
});
