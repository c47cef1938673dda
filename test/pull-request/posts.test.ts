// What the approver and the author of a design read.
import { describe, expect, it } from "vitest";
import { scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED, SOUND, useStories, visible } from "../support/story.js";

const stories = useStories({ inProcess: true });
const WHY = "Built as written, this gives a wrong result.";
const PROPOSAL = ["Invoices are copied by hand.", "A button exports them.", "Only the visible ones are exported."];

const firstScreen = (summary) => summary.split("<details")[0];
const everyPost = (pull) => [...pull.comments, ...pull.reviews, ...pull.threads].map(({ body }) => visible(body));

describe("the summary's first screen", () => {
  it("says what is proposed, what to decide, what blocks and who may act", async () => {
    const questions = { cto: [{ text: "Who may export?", required: true }] };
    const reply = scriptedReviewers(FLAW_FOUND, { proposal: [...PROPOSAL, "A fourth line."], questions });
    const config = "approvers: [ada, wendy, will]";
    const { run, summary } = await stories.open({ files: { [DOC]: FLAWED }, reply, config });
    await run();
    const screen = firstScreen(summary());
    for (const line of PROPOSAL) expect(screen).toContain(`- ${line}\n`);
    expect(screen).not.toContain("A fourth line");
    expect(screen).toMatch(/\*\*To decide\*\*\n\n- Who may export\?/);
    expect(screen).toMatch(/\*\*Blockers\*\*\n\n1\. \[Invoices are served with no access check\]\(.*\n\n$/);
    expect(screen).toContain("reply in its thread, or ask `ada` or `wendy` to `/dismiss ID reason`");
    expect(summary()).not.toMatch(/not found|Coverage/);
  });

  it("quotes the document's opening when no reviewer has read it", async () => {
    const text = SOUND.replace("## Problem", "**Date:** 2026.03.02\n\n## Problem").replace("by hand", "**by hand**");
    const { run, summary } = await stories.open({ files: { [DOC]: text }, reply: false });
    await run();
    expect(firstScreen(summary())).toContain("> Accountants copy invoices into their books by hand, which");
  });

  it("never shows the account of an earlier text", async () => {
    const { run, push, script, summary } = await stories.open({ reply: scriptedReviewers({}, { proposal: PROPOSAL }) });
    await run();
    script(scriptedReviewers());
    await push(SOUND.replace("the visible invoices", "all invoices"));
    expect(summary()).not.toContain(PROPOSAL[2]);
  });
});

describe("a blocker's full text", () => {
  it("stands once, in the thread that the summary links to", async () => {
    const { pull, run, summary } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    expect(everyPost(pull).filter((post) => post.includes(WHY))).toEqual([visible(pull.threads[0].body)]);
    expect(summary()).toMatch(/access check\]\([^)]*#discussion_r\d+\)/);
    expect(pull.check.annotations[0].message).not.toContain(WHY);
  });

  it("stands once in the review where it has no thread, with its quote as text", async () => {
    const quote = `- **Access:** ${FLAW}`;
    const { pull, run, summary } = await stories.open({
      config: "inline-comments: 0",
      files: { [DOC]: FLAWED.replace(FLAW, `\n${quote}`) },
      reply: scriptedReviewers({ "security-design": [{ quote }] }),
    });
    await run();
    expect(everyPost(pull).filter((post) => post.includes(WHY))).toEqual([visible(pull.reviews[0].body)]);
    expect(pull.reviews[0].body).toContain(`“Access: ${FLAW}”`);
    expect(summary()).toContain(`#pullrequestreview-${pull.reviews[0].id})`);
  });

  it("moves to the summary if its thread is deleted", async () => {
    const { pull, run, summary } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    pull.reviews[0].comments.length = 0;
    await run();
    expect(summary()).toContain(WHY);
  });
});

it("numbers rounds upward through a pass, and says in each review what the round found", async () => {
  const { pull, run, push } = await stories.open({ files: { [DOC]: FLAWED } });
  await run();
  await push(SOUND);
  await push(`${SOUND}\n${FLAW}\n`);
  const bodies = pull.reviews.map(({ body }) => visible(body));
  expect(bodies.map((body) => /round \d of \d/.exec(body)[0])).toEqual([
    "round 1 of 3",
    "round 2 of 3",
    "round 3 of 5",
  ]);
  expect(bodies[1]).toMatch(/No finding is open.*Fixed in this round.*no access check/s);
});
