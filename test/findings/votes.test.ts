import { expect, test } from "vitest";
import { agreedCritical, countBallots, rankBySeverity, rankByVotes, viewsOf } from "../../src/findings/votes.js";
import { judgedFinding, measuredFinding, previewReview } from "../support/evidence.js";

const ids = (findings) => findings.map(({ id }) => id);
const views = (findings, panel) => viewsOf(previewReview({ findings: rankByVotes(findings) }, [...panel]));

test.each([
  ["critical", 10],
  ["high", 6.7],
  ["medium", 4],
] as const)("a %s finding scored 7, 6 and 7 has an impact of %d", (severity, impact) => {
  expect(rankByVotes([judgedFinding("a-001", { b: 7, c: 6, d: 7 }, { severity })])[0].impact).toBe(impact);
});

test("a tie goes to the smaller spread, also between severities", () => {
  const split = judgedFinding("a-001", { b: 2, c: 7 });
  const agreed = judgedFinding("b-001", { a: 7, c: 8 }, { severity: "medium" });
  expect(ids(rankByVotes([split, agreed]))).toEqual(["b-001", "a-001"]);
});

test("without a vote the order is by severity, with the baseline's findings last", () => {
  const ranked = rankBySeverity([
    judgedFinding("a-001", { b: 10 }, { severity: "medium" }),
    judgedFinding("a-002", {}, { severity: "critical", existing: true }),
    judgedFinding("a-003", { b: 0 }),
  ]);
  expect(ids(ranked)).toEqual(["a-003", "a-001", "a-002"]);
});

test("self-scores, unknown ids, repeats and scores off the scale are discarded", () => {
  const ballot = (voter, ...scores) => ({ voter, scores: scores.map(([id, score]) => ({ id, score, reason: "" })) });
  const count = countBallots(
    [judgedFinding("a-001")],
    [
      ballot("a", ["a-001", 10]),
      ballot("b", ["a-001", 0], ["a-001", 9], ["z-001", 5]),
      ballot("c", ["a-001", 11], ["a-001", -1]),
    ],
  );
  expect(count.findings[0].votes).toEqual([{ voter: "b", score: 0, reason: "" }]);
  expect(count).toMatchObject({ voters: ["b"], discarded: 5 });
});

test("dissent watch has the three widest spreads of at least 5", () => {
  const findings = [4, 5, 6, 9, 7].map((spread) => judgedFinding(`a-00${spread}`, { b: 0, c: spread, d: 1 }));
  expect(ids(views(findings, "abcd").dissent)).toEqual(["a-009", "a-007", "a-006"]);
  expect(ids(views(findings.slice(0, 2), "abcd").dissent)).toEqual(["a-005"]);
});

test("a spread of 4 is dissent among eight, and three personas have no dissent watch", () => {
  expect(views([judgedFinding("a-001", { b: 3, c: 7 })], "abcdefgh").dissent).toHaveLength(1);
  expect(views([judgedFinding("a-001", { b: 0, c: 10 })], "abc")).toMatchObject({ vote: "directional", dissent: [] });
});

test("persona-only signal is each persona's best serious finding that nobody scored above 4", () => {
  const findings = [
    judgedFinding("a-001", { b: 1, c: 1, d: 1 }),
    judgedFinding("a-002", { b: 4, c: 4, d: 4 }),
    judgedFinding("b-001", { a: 5, c: 0, d: 0 }),
    judgedFinding("c-001", { a: 1, b: 1, d: 1 }, { severity: "medium" }),
    judgedFinding("d-001"),
  ];
  expect(ids(views(findings, "abcd").personaOnly)).toEqual(["a-002"]);
});

test("the top five show a fault once, however many personas name it", () => {
  const on = (selector, title, why) => ({
    title,
    why,
    fix: "",
    evidence: "",
    locations: [{ route: "/", viewport: "desktop", selector }],
  });
  const findings = [
    judgedFinding(
      "a-001",
      { b: 9 },
      on("#empty", "Empty basket looks like the main action", "It is the only filled button."),
    ),
    judgedFinding(
      "b-001",
      { a: 8 },
      on("#empty", "The filled button is Empty basket", "Paying should be the main action."),
    ),
    judgedFinding("c-001", { a: 7 }, on("#empty", "Nothing asks before the order is discarded", "One slip loses it.")),
    judgedFinding(
      "d-001",
      { a: 6 },
      on("#other", "Empty basket looks like the main action", "It is the only filled button."),
    ),
  ];
  expect(ids(views(findings, "abcd").top)).toEqual(["a-001", "c-001", "d-001"]);
});

test("what disappeared comes right after the critical findings, however it was scored", () => {
  const ranked = rankByVotes([
    judgedFinding("a-001", { b: 9 }),
    measuredFinding({ id: "gone", rule: "disappeared", votes: [{ voter: "b", score: 1, reason: "" }] }),
    judgedFinding("a-002", { b: 9 }, { severity: "critical" }),
  ]);
  expect(ids(ranked)).toEqual(["a-002", "gone", "a-001"]);
});

test("personas agree on a critical finding by scoring it high or by raising it twice", () => {
  const critical = (id, scores, fields = {}) =>
    judgedFinding(id, scores, { severity: "critical", sameFault: [], ...fields });
  const findings = [
    critical("a-001", { b: 8, c: 6 }),
    critical("a-002", { b: 8, c: 3 }),
    critical("a-003", { b: 9, c: 9 }, { existing: true }),
    critical("a-004", {}, { sameFault: ["b-001"] }),
    judgedFinding("b-001", {}, { sameFault: ["a-004"] }),
    judgedFinding("b-002", { a: 10, c: 10 }, { sameFault: [] }),
  ];
  expect(ids(agreedCritical(findings))).toEqual(["a-001", "a-004"]);
});
