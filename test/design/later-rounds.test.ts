import { describe, expect, it } from "vitest";
import { dataIn, reviewerOf, reviewerReply } from "../support/reviewers.js";
import { EARLY, KEPT, OPEN_DOOR, persona, reviewing, TEXT } from "./reviewing.js";

const MENDED = TEXT.replace(EARLY, "marked done after the upload");
const EXTENDED = TEXT.replace("by hand.", "by hand.\nIt takes hours.");

describe("open findings", () => {
  it("closes the fixed one, and keeps the other's id at its new line", async () => {
    const { round, promptOf } = await reviewing({ architect: [{ quote: EARLY }, { quote: KEPT }] });
    const [early, kept] = (await round()).judged;
    const review = await round(`Status: draft\n\n${MENDED}`);
    expect(review.fixed).toEqual([{ id: early.id, title: early.title }]);
    expect(review.judged).toMatchObject([{ id: kept.id, locations: [{ line: 15 }] }]);
    expect(dataIn(promptOf("architect"), "diff since")).toContain(`-The job is ${EARLY}.`);
  });

  it("keeps one id for a fault that moves to other words", async () => {
    const { round, script } = await reviewing({ architect: [{ quote: EARLY }] });
    const [{ id }] = (await round()).judged;
    script({ architect: [{ quote: "flagged complete first", title: "Uploads can be lost", repeats: id }] });
    const review = await round(TEXT.replace(EARLY, "flagged complete first"));
    expect(review).toMatchObject({ judged: [{ id, blocking: true, evidence: "flagged complete first" }], fixed: [] });
  });

  it("keeps a finding that nobody judged", async () => {
    const { round, server } = await reviewing({ architect: [{ quote: EARLY }] });
    const [{ id }] = (await round()).judged;
    server.reply = () => reviewerReply();
    expect((await round(MENDED)).judged).toMatchObject([{ id, blocking: true }]);
  });

  it("closes nothing on the same text, unless a new answer explains it", async () => {
    const { round, script } = await reviewing({ architect: [{ quote: EARLY }] });
    await round();
    script({});
    expect((await round()).judged).toHaveLength(1);
    expect((await round(`${TEXT}`.replace("days.", "days.<!-- fixed -->"))).judged).toHaveLength(1);
    const answers = [{ id: "question-1", question: "Can an upload fail?", text: "It is a local rename." }];
    expect(await round(TEXT, { answers })).toMatchObject({ judged: [], fixed: [{}] });
  });

  it("keeps a merged finding open in the name of the reviewer who is not satisfied", async () => {
    const { round, script } = await reviewing({ architect: [{ quote: EARLY }], cto: [{ quote: EARLY }] });
    const [{ id }] = (await round()).judged;
    script({ cto: [{ quote: EARLY, stubborn: true }] });
    expect((await round(MENDED)).judged).toMatchObject([{ id, source: "cto", alsoRaisedBy: undefined, impact: 1 }]);
  });

  it("carries judged findings through a round with no model, and closes them in the next", async () => {
    const { round } = await reviewing({ architect: [{ quote: EARLY }] });
    await round();
    expect(await round(MENDED, { model: undefined })).toMatchObject({ reviewers: [], judged: [{ blocking: true }] });
    expect((await round(MENDED)).judged).toEqual([]);
  });

  it("lists a measured finding as fixed once it is gone", async () => {
    const { round } = await reviewing();
    const { findings } = await round(`${TEXT}\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n`);
    expect((await round()).fixed).toContainEqual({ id: findings[0].id, title: findings[0].title });
  });

  it("drops the findings of a reviewer whom the repository dropped, and says so", async () => {
    const { round } = await reviewing({ architect: [{ quote: EARLY }] });
    await round();
    const review = await round(TEXT, { reviewers: [persona("cto")] });
    expect(review).toMatchObject({ judged: [], fixed: [] });
    expect(review.notes.join()).toContain("dropped: 1 finding");
  });
});

describe("convergence", () => {
  it("demotes a new blocker on text that had passed, unless it is critical or the text changed", async () => {
    const { round, script } = await reviewing();
    await round();
    script({ cto: [{ quote: KEPT }, { quote: OPEN_DOOR, severity: "critical" }, { quote: "It takes hours" }] });
    const review = await round(EXTENDED);
    expect(review.judged).toMatchObject([
      { evidence: OPEN_DOOR, blocking: true },
      { evidence: "It takes hours", blocking: true },
      { evidence: KEPT, blocking: false, severity: "medium" },
    ]);
    expect(review.notes.join()).toContain("1 new blocker on text that had already passed");
  });

  it("demotes a new omission in a section that did not change", async () => {
    const { round, script } = await reviewing();
    await round();
    script({
      cto: [{ section: "Testing" }],
      designer: [{ section: "Order export" }],
      architect: [{ section: "Problem" }],
    });
    const blockers = (await round(EXTENDED)).judged.filter(({ blocking }) => blocking);
    expect(blockers).toMatchObject([{ source: "architect" }]);
  });

  it("counts the gap that a deletion left as changed", async () => {
    const { round, script } = await reviewing();
    await round();
    script({ cto: [{ section: "Order export" }], architect: [{ quote: OPEN_DOOR }] });
    const { judged } = await round(TEXT.replace(/The job.*\n/, ""));
    expect(judged.map(({ blocking }) => blocking)).toEqual([true, true]);
  });

  it("reviews an edit as a change: old text does not block", async () => {
    const { round, promptOf } = await reviewing({
      architect: [{ quote: EARLY, severity: "critical" }, { quote: "It takes hours" }, { section: "Testing" }],
    });
    const { judged } = await round(EXTENDED, { baseText: TEXT });
    expect(judged.filter(({ blocking }) => blocking)).toMatchObject([{ evidence: "It takes hours" }]);
    expect(judged.filter(({ existing }) => existing)).toHaveLength(2);
    expect(dataIn(promptOf("cto"), "the change")).toContain("+It takes hours.");
  });

  it("keeps a dismissed finding closed in other words and at other lines, but hears a graver one", async () => {
    const { round, script, promptOf } = await reviewing({ architect: [{ quote: EARLY, title: "Lost uploads" }] });
    const dismissed = (await round()).judged;
    script({
      architect: [{ quote: "The job is marked done", title: "Completion is recorded prematurely" }],
      cto: [{ quote: "It takes hours", title: "Order of steps", repeats: dismissed[0].id }],
      "security-design": [{ quote: EARLY, title: "A partial file is served to others", severity: "critical" }],
    });
    const review = await round(EXTENDED, { dismissed });
    expect(review).toMatchObject({ judged: [{ source: "security-design" }], fixed: [] });
    expect(dataIn(promptOf("cto"), "dismissed")).toContain("Lost uploads");
  });
});

describe("a failed reviewer", () => {
  it("keeps their findings open, and is the only one asked in a retry", async () => {
    const findings = { architect: [{ quote: EARLY }], cto: [{ quote: KEPT, severity: "medium" }] };
    const { round, script, server } = await reviewing(findings);
    const [early, kept] = (await round()).judged;
    script(findings, { fail: ["architect"] });
    const partial = await round(MENDED);
    expect(partial.reviewers.filter(({ failure }) => failure)).toMatchObject([{ id: "architect" }]);
    expect(partial.judged.map(({ id }) => id)).toEqual([early.id, kept.id]);
    script(findings);
    const retried = await round(MENDED, { retry: true });
    expect(server.requests.map(reviewerOf).filter(Boolean)).toEqual(["architect"]);
    expect(retried).toMatchObject({ judged: [{ id: kept.id }], fixed: [{ id: early.id }], scope: { answer: "yes" } });
    expect(retried.reviewers.filter(({ failure }) => !failure)).toHaveLength(5);
  });

  it("may still block on text that they never finished", async () => {
    const { round, script } = await reviewing({}, { fail: ["architect"] });
    await round();
    script({ architect: [{ quote: EARLY }] });
    expect((await round(TEXT, { retry: true })).judged).toMatchObject([{ blocking: true }]);
  });
});

describe("questions and guidance", () => {
  const question = { text: "How large can an export get?", required: true, until: "at most 1 GB" };

  it("keeps a question's id until the text answers it", async () => {
    const { round } = await reviewing({}, { questions: { architect: [question], cto: [question] } });
    const { questions } = await round();
    expect(questions).toMatchObject([{ id: expect.stringMatching(/^question-[0-9a-f]{4}$/), required: true }]);
    expect((await round(EXTENDED)).questions).toMatchObject([{ id: questions[0].id }]);
    expect((await round(`${TEXT}A file is at most 1 GB.\n`)).questions).toEqual([]);
  });

  it("does not ask again what a person has answered", async () => {
    const { round } = await reviewing({}, { questions: { architect: [question] } });
    const [{ id }] = (await round()).questions;
    const answers = [{ id, question: question.text, text: "Small." }];
    expect((await round(EXTENDED, { answers })).questions).toEqual([]);
  });

  it("judges guidance met only when the text meets it", async () => {
    const { round } = await reviewing({}, { guidanceMet: (_, document) => document.includes("hours") });
    const guidance = [{ id: "guidance-1", source: "@ana", title: "Say how long it takes", why: "", fix: "" }];
    expect((await round(MENDED, { guidance })).guidanceMet).toEqual([]);
    expect((await round(EXTENDED, { guidance })).guidanceMet).toEqual(["guidance-1"]);
  });
});
