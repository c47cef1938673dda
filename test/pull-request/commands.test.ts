import { describe, expect, it } from "vitest";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAW_FOUND, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });

async function reviewed(options = {}) {
  const story = await stories.open(options);
  await story.run();
  return story;
}
const blocked = (options = {}) => reviewed({ files: { [DOC]: FLAWED }, ...options });

describe("/approve", () => {
  it("takes text after it, and answers", async () => {
    const { say, lastReply, summary } = await reviewed();
    expect(await say("wendy", "/Approve  looks right to me \r\n")).toBe("approved");
    expect(lastReply()).toContain("is signed off");
    expect(summary()).toContain("Signed off by `wendy`: looks right to me");
  });

  it("needs a reason over blockers, and then lists them as accepted", async () => {
    const { pull, say, lastReply } = await blocked();
    expect(await say("wendy", "/approve\nThanks!")).toBe("needs_revision");
    expect(lastReply()).toContain("needs a reason");
    expect(await say("wendy", "/override the endpoint is internal")).toBe("overridden");
    expect(lastReply()).toMatch(/the endpoint is internal[\s\S]*`wendy`[\s\S]*no access check/);
    expect(pull.status.state).toBe("success");
  });

  it("keeps authors from overriding or dismissing their own blockers, unless they are admins or a setting allows it", async () => {
    const { say, idOf, lastReply } = await blocked();
    expect(await say("will", "/approve trust me")).toBe("needs_revision");
    expect(await say("will", `/dismiss ${idOf("security-design")} no`)).toBe("needs_revision");
    expect(lastReply()).toContain("own blockers");
    expect(await (await blocked({ author: "ada" })).say("ada", "/approve mine")).toBe("overridden");
    expect(
      await (await blocked({ config: "commands:\n  author-can-override: true" })).say("will", "/approve mine"),
    ).toBe("overridden");
  });

  it("does not cover a version that was pushed after it, even within the same second", async () => {
    const { pull, repo, run, push, lastReply } = await reviewed();
    repo.freezeClock();
    const approval = pull.comment("ada", "/approve ship it");
    pull.push({ [DOC]: `${SOUND}\nIt also emails the file.\n` });
    expect(await run(approval)).toBe("awaiting_approval");
    expect(lastReply()).toContain("not approved");
    expect(await push(SOUND)).toBe("approved");
  });

  it("does not cover a review that was still running when it was written", async () => {
    const story = await stories.open();
    story.github.before(/GET .*\/git\/trees\//, () => story.pull.comment("wendy", "/approve"));
    expect(await story.run()).toBe("awaiting_approval");
  });

  it("lets an admin, and nobody else, past a broken config, for that commit only", async () => {
    const { pull, run, say, summary, model } = await reviewed({ config: "design:\n  reviewers: [architekt]\n" });
    expect(summary()).toMatch(/architekt[\s\S]*architect/);
    expect(await say("wendy", "/approve urgent")).toBe("incomplete");
    expect(await say("ada", "/approve")).toBe("incomplete");
    expect(await say("ada", "/approve urgent")).toBe("overridden");
    expect(await run(pull.push({ "a.js": "" }))).toBe("incomplete");
    expect(model.requests).toEqual([]);
  });

  it("lets an admin skip a review that never finishes", async () => {
    const { pull, host, say, model } = await stories.open();
    expect(await reconcile(host(), pull.number, { postponeLongSteps: true })).toMatchObject({
      state: "reviewing",
      postponed: true,
    });
    expect(await say("ada", "/approve the model is down")).toBe("overridden");
    expect(model.requests).toEqual([]);
  });
});

describe("who may give commands", () => {
  it("goes by the collaborator API, whatever a comment says of its author", async () => {
    const { say, lastReply, github } = await reviewed();
    expect(await say("rita", "/approve")).toBe("awaiting_approval");
    expect(lastReply()).toContain("needs write permission");
    expect(await say("wendy", "/approve")).toBe("approved");
    expect(github.requests.some(({ line }) => line.endsWith("/collaborators/wendy/permission"))).toBe(true);
  });

  it("narrows to `approvers`, but never locks an admin out", async () => {
    const { say, lastReply } = await blocked({ config: "approvers: ['@Will']", author: "rita" });
    expect(await say("wendy", "/approve fine")).toBe("needs_revision");
    expect(lastReply()).toContain("`approvers`");
    expect(await say("ada", "/approve fine")).toBe("overridden");
    expect(await say("will", "/iterate")).toBe("needs_revision");
  });

  it("takes no command from a bot, a quote, a code block or an edited comment", async () => {
    const { pull, run, replies } = await reviewed();
    pull.comment("helper[bot]", "/approve");
    pull.comment("wendy", "> /approve\n\n```\n/approve\n```");
    const edited = pull.comment("wendy", "Reading it now.");
    pull.editComment(edited.payload.comment.id, "/approve");
    expect(await run()).toBe("awaiting_approval");
    expect(replies()).toEqual([]);
  });

  it("stops answering an outsider who keeps trying, and still answers the next writer", async () => {
    const { pull, say, replies } = await reviewed();
    for (let tries = 0; tries < 6; tries++) pull.comment("stranger", "/review");
    expect(await say("wendy", "/approve")).toBe("approved");
    expect(replies()).toHaveLength(4);
  });

  it("leaves /approve to another bot when asked to", async () => {
    const { say, summary, lastReply } = await reviewed({ config: "commands:\n  prefix-only: true" });
    expect(summary()).toContain("`/design-gate approve`");
    expect(await say("wendy", "/approve")).toBe("awaiting_approval");
    await say("rita", "/design-gate help");
    expect(lastReply()).toContain("`/design-gate dismiss ID reason`");
    expect(await say("wendy", "/design-gate approve")).toBe("approved");
  });
});

describe("/iterate", () => {
  it("withdraws an approval and runs another round", async () => {
    const { pull, say } = await reviewed();
    await say("wendy", "/approve");
    expect(await say("wendy", "/iterate")).toBe("awaiting_approval");
    expect(pull.reviews).toHaveLength(2);
  });

  it("makes guidance a blocker that only changed text can meet, and a revert opens it again", async () => {
    const reply = scriptedReviewers({}, { guidanceMet: (_, document) => !document.includes("unrelated") });
    const { say, push, summary } = await reviewed({ config: "mode: unanimous", reply });
    expect(await say("wendy", "/iterate\n\n- Say how large a file may be.")).toBe("needs_revision");
    expect(summary()).toMatch(/Say how large a file may be[\s\S]*judged by wendy/);
    expect(await push(`${SOUND}\nAn unrelated line.\n`)).toBe("needs_revision");
    expect(await push(`${SOUND}\nA file holds at most 500 invoices.\n`)).toBe("approved");
    expect(await push(SOUND)).toBe("needs_revision");
  });

  it("leaves guidance to a person when there is no model to judge the new text", async () => {
    const { say, push } = await reviewed({ reply: false });
    expect(await say("wendy", "/iterate add limits")).toBe("needs_revision");
    expect(await push(`${SOUND}\nAt most 500.\n`)).toBe("awaiting_approval");
  });
});

describe("/dismiss", () => {
  it("closes one finding for good, though the reviewer raises it again on a moved line", async () => {
    const { pull, say, push, idOf, lastReply } = await blocked();
    const id = idOf("security-design");
    await say("wendy", `/dismiss ${id}`);
    expect(lastReply()).toContain("give a reason");
    await say("wendy", "/dismiss nonsense-1 because");
    expect(lastReply()).toContain("No open finding");
    expect(await say("wendy", `/dismiss \`${id}\` the gateway checks it`)).toBe("awaiting_approval");
    expect(pull.threads[0].resolved).toBe(true);
    expect(await push(FLAWED.replace("## Design", "## Design\n\nIt is small."))).toBe("awaiting_approval");
  });

  it("counts for a command later in the same comment", async () => {
    const { say, idOf, replies } = await blocked();
    expect(await say("wendy", `/dismiss ${idOf("security-design")} internal\n/approve`)).toBe("approved");
    expect(replies()).toHaveLength(1);
  });
});

describe("/defer and /cancel", () => {
  it.each([
    ["/defer", "deferred", "action_required"],
    ["/cancel", "cancelled", "cancelled"],
  ])("%s holds through pushes at no cost, until /iterate", async (command, state, conclusion) => {
    const { pull, say, push, model } = await blocked();
    expect(await say("will", command)).toBe(state);
    const calls = model.requests.length;
    expect(await push(SOUND)).toBe(state);
    expect([pull.check.conclusion, pull.status.state]).toEqual([conclusion, "failure"]);
    expect(model.requests).toHaveLength(calls);
    expect(await say("will", "/iterate")).toBe("awaiting_approval");
  });
});

describe("/review", () => {
  it("makes a file outside the globs a subject, and refuses one that is not there", async () => {
    const { say, lastReply } = await reviewed({ files: { "rfcs/café export.md": FLAWED } });
    expect(await say("will", "/review rfcs/missing.md")).toBe("not_applicable");
    expect(lastReply()).toContain("neither a file of this commit");
    expect(await say("will", "/review `rfcs/café export.md`")).toBe("needs_revision");
  });

  it("cannot remove a blocker from unchanged text", async () => {
    const { say, script } = await blocked();
    script(scriptedReviewers());
    expect(await say("will", "/review")).toBe("needs_revision");
  });

  it("grants another budget once one is spent, and pushes cost nothing until then", async () => {
    const reply = scriptedReviewers(FLAW_FOUND);
    const { say, push, summary, model } = await blocked({
      config: "budget: 0.0001\ndesign:\n  investigate: false\n  reviewers: [security-design]",
      reply,
    });
    const calls = model.requests.length;
    expect(await push(`${FLAWED}\nMore.\n`)).toBe("incomplete");
    expect(summary()).toContain("spent its budget");
    expect(model.requests).toHaveLength(calls);
    expect(await say("will", "/review")).toBe("needs_revision");
  });
});
