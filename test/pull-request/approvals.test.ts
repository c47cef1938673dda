import { describe, expect, it } from "vitest";
import { reconcileMergeGroup } from "../../src/pull-request/merge-group.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { tasksOf } from "../../src/service/deliveries.js";
import { fault } from "../support/messages/server.js";
import { DOC, FLAWED, SOUND, type StoryOptions, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const ON = "native-approvals: true";
const LONGER = `${SOUND}\nIt also emails the file.\n`;

/** Opens a pull request. With no key its round is quick, and still waits for a person. */
async function open(options: StoryOptions = {}) {
  const story = await stories.open({ config: ON, reply: false, ...options });
  const decide =
    (state: string) =>
    (login: string, body = "") =>
      story.pull.review(login, body, { state });
  const reviewBy = (login: string) => story.pull.reviews.findLast(({ author }) => author === login);
  return { ...story, approve: decide("APPROVED"), object: decide("CHANGES_REQUESTED"), reviewBy };
}

async function reviewed(options: StoryOptions = {}) {
  const story = await open(options);
  await story.run();
  return story;
}

const flawed = () => reviewed({ files: { [DOC]: FLAWED }, reply: undefined });

describe("an approval on GitHub", () => {
  it("signs off a passing review with one comment, and lasts until the text changes", async () => {
    const { pull, run, push, approve, summary, replies, lastReply } = await reviewed({ reply: undefined });
    expect(summary()).toContain("**Approve** button");
    expect(await run(approve("wendy"))).toBe("approved");
    expect(lastReply()).toBe(`**An approval on GitHub from \`wendy\`**\n\n\`${DOC}\` is signed off.`);
    expect(await run(pull.push({ "a.js": "" }))).toBe("approved");
    expect(await push(LONGER)).toBe("awaiting_approval");
    expect(summary()).toContain("`wendy` was given before this version");
    expect(await run(approve("wendy"))).toBe("approved");
    expect(replies()).toHaveLength(2);
  });

  it("signs off when its own review dismisses the last blocker", async () => {
    const { run, approve, idOf } = await flawed();
    expect(await run(approve("ada", `/dismiss ${idOf("security-design")} the numbers are random`))).toBe("approved");
  });

  it("counts only while the setting is on", async () => {
    const { repo, run, sweep, pull, approve, replies } = await reviewed({ config: "mode: interactive" });
    expect(await run(approve("wendy"))).toBe("awaiting_approval");
    expect(replies()).toEqual([]);
    for (const [isOn, state] of [
      [true, "success"],
      [false, "pending"],
    ]) {
      repo.push({ ".github/design-gate.yml": `native-approvals: ${isOn}` });
      await sweep();
      expect(pull.status.state).toBe(state);
    }
  });

  it("counts only from an approver with write permission, and says so without a comment", async () => {
    const { run, approve, summary, replies } = await reviewed({ config: `${ON}\napprovers: [wendy, rita, "ci[bot]"]` });
    for (const login of ["rita", "stranger", "ci[bot]", "ada"]) approve(login);
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain("`rita`, `stranger`, and `ada` may not sign off");
    expect(replies()).toEqual([]);
    expect(await run(approve("wendy"))).toBe("approved");
  });

  it("posts nothing, and asks for no permission, where no subject waits", async () => {
    const { pull, github, run, approve } = await reviewed({ files: { "a.js": "" } });
    const before = github.requests.length;
    expect(await run(approve("wendy"))).toBe("not_applicable");
    expect(pull.comments).toEqual([]);
    expect(JSON.stringify(github.requests.slice(before))).not.toContain("/collaborators/");
  });

  it("signs off the document that passed, and not one that was added with it later", async () => {
    const { pull, run, approve, lastReply } = await reviewed();
    approve("wendy");
    expect(await run(pull.push({ "docs/plans/mail-design.md": LONGER }))).toBe("awaiting_approval");
    expect(lastReply()).toContain(DOC);
    expect(lastReply()).not.toContain("mail-design");
  });
});

describe("what an approval saw", () => {
  it("is not a round that was posted after it, even within the same second", async () => {
    const { repo, run, approve } = await open();
    repo.clock.frozen = true;
    approve("wendy");
    expect(await run()).toBe("awaiting_approval");
    expect(await run(approve("wendy"))).toBe("approved");
  });

  it("is not a later text, though GitHub moves it to that commit before the gate looks", async () => {
    const { pull, run, approve, reviewBy } = await reviewed();
    approve("wendy");
    pull.push({ [DOC]: LONGER });
    reviewBy("wendy").commit = pull.head;
    expect(await run()).toBe("awaiting_approval");
  });

  it("is the commit that it first named, when it came from a page that was out of date", async () => {
    const { pull, run, push, approve, reviewBy } = await reviewed();
    const stale = pull.head;
    await push(LONGER);
    approve("wendy");
    reviewBy("wendy").commit = stale;
    expect(await run()).toBe("awaiting_approval");
    reviewBy("wendy").commit = pull.head;
    expect(await run()).toBe("awaiting_approval");
  });

  it("is a text that a revert brought back only if it came after the revert", async () => {
    const { pull, run, push, approve, reviewBy } = await reviewed();
    await push(LONGER);
    approve("wendy");
    pull.push({ [DOC]: SOUND });
    reviewBy("wendy").commit = pull.head;
    expect(await run()).toBe("awaiting_approval");
    expect(await run(approve("ada"))).toBe("approved");
  });

  it("is the same text between pushes of code that the gate never saw", async () => {
    const { pull, run, approve } = await reviewed();
    pull.push({ "a.js": "" });
    approve("wendy");
    expect(await run(pull.push({ "b.js": "" }))).toBe("approved");
  });
});

describe("an approval never", () => {
  it("overrides a blocker, nor starts to count when the blocker is dismissed", async () => {
    const { run, say, approve, idOf } = await flawed();
    expect(await run(approve("ada", "We accept the risk."))).toBe("needs_revision");
    expect(await say("ada", `/dismiss ${idOf("security-design")} the numbers are random`)).toBe("awaiting_approval");
  });

  it("starts to count when a later rule silences the blocker, whether or not the gate had seen it", async () => {
    const { repo, pull, run, approve } = await flawed();
    await run(approve("ada"));
    approve("wendy");
    pull.comment("wendy", "/approve");
    repo.push({ ".github/design-gate/rulings.md": '- Do not raise "Invoices are served with no access check".' });
    expect(await run()).toBe("awaiting_approval");
    expect(await run(approve("ada"))).toBe("approved");
  });

  it("overrides an incomplete review", async () => {
    const { run, approve } = await reviewed({ reply: () => fault("refusal") });
    expect(await run(approve("ada", "It is urgent."))).toBe("incomplete");
  });

  it("passes a draft that no reviewer has read, nor the review that follows", async () => {
    const { pull, run, approve } = await reviewed({ draft: true, reply: undefined });
    expect(await run(approve("ada"))).toBe("awaiting_approval");
    expect(await run(pull.markReady())).toBe("awaiting_approval");
  });

  it("takes up a deferred design", async () => {
    const { run, say, approve } = await reviewed();
    await say("ada", "/defer");
    expect(await run(approve("wendy"))).toBe("deferred");
  });
});

describe("an approval ends", () => {
  it("with that person's request for changes, even a dismissed one, and not with a comment", async () => {
    const { pull, run, approve, object, reviewBy } = await reviewed();
    await run(approve("wendy"));
    object("ada");
    expect(await run(pull.review("wendy", "One nit."))).toBe("approved");
    expect(await run(object("wendy"))).toBe("awaiting_approval");
    expect(await run(pull.dismissReview(reviewBy("wendy")))).toBe("awaiting_approval");
  });

  it("when it is dismissed, and a second approver's then takes its place", async () => {
    const { pull, run, approve, reviewBy, summary, replies } = await reviewed();
    approve("wendy");
    await run(approve("ada"));
    expect(replies()).toHaveLength(1);
    expect(await run(pull.dismissReview(reviewBy("wendy")))).toBe("approved");
    expect(summary()).toContain("Signed off by `ada`");
    expect(await run(pull.dismissReview(reviewBy("ada")))).toBe("awaiting_approval");
  });

  it("through an event that the App takes up, as it does the approval", async () => {
    const { pull, approve, object, reviewBy } = await open();
    const events = [approve("wendy"), pull.dismissReview(reviewBy("wendy")), object("wendy")];
    const tasks = events.flatMap((event) => tasksOf({ id: "1", ...event }));
    expect(tasks).toMatchObject(events.map(() => ({ kind: "pull", number: pull.number })));
  });

  it("in the next sweep, on a fork too, when the events were lost", async () => {
    const { pull, sweep, approve, reviewBy } = await reviewed({ fork: true, author: "stranger" });
    approve("wendy");
    await sweep();
    expect([pull.status.state, await sweep()]).toEqual(["success", []]);
    pull.dismissReview(reviewBy("wendy"));
    await sweep();
    expect([pull.status.state, await sweep()]).toEqual(["pending", []]);
  });

  it("before a merge group is judged, when the event was lost", async () => {
    const { pull, run, host, approve, reviewBy } = await reviewed();
    await run(approve("wendy"));
    const { head_sha, head_ref, base_sha, base_ref } = pull.enqueue().payload.merge_group;
    pull.dismissReview(reviewBy("wendy"));
    const group = { headSha: head_sha, headRef: head_ref, baseSha: base_sha, baseRef: base_ref };
    expect((await reconcileMergeGroup(host(), group)).state).toBe("awaiting_approval");
  });

  it.each(["/approve cancel", "/iterate"])("with %s, for everyone, until someone approves again", async (command) => {
    const { run, say, approve, summary } = await reviewed();
    approve("wendy");
    approve("ada");
    expect(await say("ada", command)).toBe("awaiting_approval");
    expect(summary()).toContain("withdrawn");
    expect(await run(approve("wendy"))).toBe("approved");
  });

  it("with a command in its own review, and not with one that was typed before it", async () => {
    const { pull, run, approve } = await reviewed();
    expect(await run(approve("wendy", "/approve cancel"))).toBe("awaiting_approval");
    pull.comment("ada", "/approve cancel");
    expect(await run(approve("ada"))).toBe("approved");
  });
});

describe("with `author-can-approve` off", () => {
  const SECOND = "commands: { author-can-approve: false, author-can-override: true }\ndesign: { ready-label: ready }";

  it("tells the author who can approve, however they try", async () => {
    const { pull, run, say, approve, summary, replies } = await reviewed({ config: `${ON}\n${SECOND}` });
    expect(summary()).toContain("other than `will`");
    pull.comment("will", "/approve");
    pull.comment("will", "/override we are in a hurry");
    pull.label("will", "ready");
    expect(await run(approve("will"))).toBe("awaiting_approval");
    expect(replies().map(({ body }) => body.includes("Ask anyone with write permission other than `will`"))).toEqual([
      true,
      true,
      true,
    ]);
    expect(await say("wendy", "/approve")).toBe("approved");
    expect(await say("will", "/approve cancel")).toBe("awaiting_approval");
  });

  it("refuses the author's press of the check's button", async () => {
    const { pull, host, lastReply } = await reviewed({ config: SECOND });
    const press = { id: "1", command: "approve", by: "will", at: "2999-01-01T00:00:00Z", head: pull.head };
    expect((await reconcile(host(), pull.number, { presses: [press] })).state).toBe("awaiting_approval");
    expect(lastReply()).toContain("needs a second person");
  });

  it("leaves an author who is an admin only an override, with a reason", async () => {
    const { say, lastReply } = await reviewed({ config: SECOND, author: "ada" });
    expect(await say("ada", "/approve")).toBe("awaiting_approval");
    expect(lastReply()).toContain("an admin may override");
    expect(await say("ada", "/approve everyone else is away")).toBe("overridden");
  });

  it("ends a sign-off that the author gave earlier", async () => {
    const { repo, run, say } = await reviewed();
    expect(await say("will", "/approve")).toBe("approved");
    repo.push({ ".github/design-gate.yml": SECOND });
    expect(await run()).toBe("awaiting_approval");
  });
});
