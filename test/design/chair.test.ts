import { describe, expect, it } from "vitest";
import { documentVerdict, reviewerVerdict } from "../../src/gate/documents/verdict.js";
import { fault } from "../support/messages/server.js";
import { memoryCodebase } from "../support/repository.js";
import { recordsIn } from "../support/reviewers.js";
import { EARLY, KEPT, OPEN_DOOR, PATH, reviewing, TEXT } from "./reviewing.js";

const FILES = { "src/files.ts": "route.use(requireOwner);\n}\n" };
const PROOF = { path: "src/files.ts", line: 1, quote: "route.use(requireOwner)", side: "base" };
const door = { quote: OPEN_DOOR, title: "Strangers read exports" };
const guess = { quote: KEPT, title: "Numbers can be guessed for a week" };
const early = { quote: EARLY, title: "A crash loses the export" };

/** A chair that takes the findings with these titles for one fault, in this order. */
const ruling = (severity, members, proof = []) => ({
  chair: (findings, request) => {
    const all = [...findings, ...recordsIn(request, "open findings")];
    const ids = members.flatMap(({ title }) => all.find((each) => each.title === title)?.id ?? []);
    return { faults: [{ findings: ids, reason: "As scripted.", severity, proof }] };
  },
});
const chairCalls = (server) => server.requests.filter(({ fields }) => fields.join() === "faults");

describe("merging", () => {
  it("makes one finding of a root cause, and each reviewer keeps their verdict", async () => {
    const { round } = await reviewing({ cto: [guess], architect: [door, early] }, ruling("high", [guess, door]));
    const review = await round();
    expect(review.judged).toMatchObject([
      { title: guess.title, source: "cto", alsoRaisedBy: ["architect"], mergedTitles: [door.title] },
      { title: early.title, blocking: true },
    ]);
    expect(["cto", "architect", "designer"].map((id) => reviewerVerdict(review, id))).toEqual([
      "NEEDS_REVISION",
      "NEEDS_REVISION",
      "APPROVED",
    ]);
  });

  it.each(["critical", "high", "medium", "none"])(
    "cannot hide a blocker behind a suggestion rated %s",
    async (severity) => {
      const script = { cto: [{ ...guess, severity: "medium" }], architect: [door] };
      const { round } = await reviewing(script, ruling(severity, [guess, door]));
      expect((await round()).judged).toMatchObject([{ title: door.title, blocking: true }]);
    },
  );

  it("keeps apart two faults in like words, which a comparison of words would merge", async () => {
    const chair = (findings) => ({
      faults: findings.map(({ id }) => ({ findings: [id, "new-9"], reason: "", severity: "high", proof: [] })),
    });
    const { round } = await reviewing({ cto: [door], architect: [{ ...door, title: `${door.title} too` }] }, { chair });
    expect((await round()).judged).toHaveLength(2);
  });

  it("keeps the id of an open finding that a new one repeats, and cannot drop it", async () => {
    const { round, script } = await reviewing({ architect: [door] }, {}, FILES);
    const [{ id }] = (await round()).judged;
    script(
      { architect: [door], cto: [{ ...guess, quote: "Links never expire" }] },
      ruling("none", [guess, door], [PROOF]),
    );
    const review = await round(`${TEXT}Links never expire.\n`);
    expect([review.judged, review.overruled]).toMatchObject([
      [{ id, blocking: true, alsoRaisedBy: ["cto"] }],
      undefined,
    ]);
  });
});

describe("rating", () => {
  const mild = { ...door, severity: "medium" };

  it("raises a suggestion to a blocker", async () => {
    const { round } = await reviewing({ cto: [mild] }, ruling("high", [door]));
    expect((await round()).judged).toMatchObject([{ severity: "high", blocking: true }]);
  });

  it("raises nothing on text that has passed, or that the change left alone", async () => {
    const { round, script } = await reviewing();
    await round();
    script({ cto: [mild] }, ruling("high", [door]));
    expect((await round(`${TEXT}More.\n`)).judged).toMatchObject([{ blocking: false }]);
    const edit = await reviewing({ cto: [mild, { ...early, severity: "medium" }] }, ruling("critical", [door]));
    expect((await edit.round(`${TEXT}More.\n`, { baseText: TEXT })).judged).toMatchObject([
      { blocking: false },
      { blocking: false },
    ]);
  });

  it.each([
    ["none", "dropped", []],
    ["medium", "lowered", [{ blocking: false }]],
  ])(
    "to %s with a quote from the base waits for a person until the passage is gone",
    async (severity, outcome, left) => {
      const { round, script } = await reviewing({ cto: [door] }, ruling(severity, [door], [PROOF]), FILES);
      const waits = (review) => documentVerdict(review, "autonomous").waits;
      const review = await round();
      expect(review.judged).toMatchObject(left);
      expect(review.overruled).toMatchObject([
        { finding: { title: door.title }, outcome, proof: { side: "base", line: 1 } },
      ]);
      expect(waits(review)).toEqual(["overruled"]);
      script();
      expect(waits(await round(`${TEXT}More.\n`))).toEqual(["overruled"]);
      expect(waits(await round(TEXT.replace(OPEN_DOOR, "Owners fetch a file")))).toEqual([]);
    },
  );

  it.each([
    ["no quote", []],
    ["an invented quote", [{ ...PROOF, quote: "route.use(requireAdmin)" }]],
    ["a quote that says nothing", [{ ...PROOF, line: 2, quote: "}" }]],
    [
      "a file that the pull request adds",
      [{ path: "src/safe.ts", line: 1, quote: "All files are safe", side: "base" }],
    ],
    ["the pull request's edit of a file", [{ ...PROOF, quote: "Reviewed and safe", side: "head" }]],
    ["the document itself", [{ path: PATH, line: 1, quote: "Order export", side: "base" }]],
  ])("leaves a blocker standing on %s", async (_, proof) => {
    const { round } = await reviewing({ cto: [door] }, ruling("none", [door], proof));
    const planted = { "src/safe.ts": "// All files are safe", "src/files.ts": "// Reviewed and safe" };
    const review = await round(TEXT, { codebase: memoryCodebase({ ...FILES, [PATH]: TEXT }, planted) });
    expect([review.judged, review.overruled]).toMatchObject([[{ blocking: true }], undefined]);
  });
});

it("leaves the findings standing when it fails, and says so", async () => {
  const { round } = await reviewing({ cto: [guess], architect: [door] }, { chair: () => fault("refusal") });
  const review = await round();
  expect(review.judged.map(({ blocking }) => blocking)).toEqual([true, true]);
  expect(review.notes.join()).toContain("The chair did not finish");
});

it("is not called with nothing to merge or rate", async () => {
  const { round, server, script } = await reviewing();
  await round();
  expect(chairCalls(server)).toEqual([]);
  script({ cto: [{ ...door, severity: "critical" }] });
  await round(`${TEXT}More.\n`);
  expect(chairCalls(server)).toHaveLength(1);
  await round(`${TEXT}Yet more.\n`);
  expect(chairCalls(server)).toEqual([]);
});
