import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { compactReview, placeCount } from "../../../src/findings/preview-compact.js";
import { applyBlocking, previewVerdict } from "../../../src/gate/previews/verdict.js";
import { judgedFinding, measuredFinding, previewReview } from "../../support/evidence.js";

const findings = [
  measuredFinding({ id: "critical", severity: "critical" }),
  measuredFinding({ id: "high", blocking: true }),
  measuredFinding({ id: "old", severity: "critical", existing: true }),
  judgedFinding("brand-001", {}, { severity: "critical" }),
];
const settings = (fields) => ({ ...DEFAULT_CONFIG.preview, ...fields });

test.each([
  ["nothing blocks without a baseline or fail-on", undefined, {}, []],
  ["new critical measured findings block with a baseline", "base", {}, ["critical"]],
  ["fail-on blocks from its level upward", undefined, { failOn: "high" }, ["critical", "high"]],
  ["never turns blocking off despite a baseline", "base", { failOn: "never" }, []],
  ["a persona's finding blocks only with judged-block", "base", { judgedBlock: true }, ["critical", "brand-001"]],
])("%s", (_, baseline, fields, expected) => {
  const review = applyBlocking(previewReview({ findings, baseline }), settings(fields));
  expect(review.findings.filter(({ blocking }) => blocking).map(({ id }) => id)).toEqual(expected);
});

const failure = { problem: "No answer.", cause: "Overloaded.", fix: "Retry." };
const oneFailed = { personas: [{ id: "brand", failure }, { id: "ia" }, { id: "trust" }], tags: ["partial"] };
const allFailed = { personas: [{ id: "brand", failure }], tags: ["panel-failed"] };
const unmeasured = { tags: ["partial-capture"], notes: ["/pricing crashed."] };
const judged = { judgedBlock: true };

test.each([
  ["a clean review", {}, judged, true, "approved", undefined],
  ["a blocker", { findings }, {}, true, "needs_revision", undefined],
  ["a page that was not measured", unmeasured, {}, true, "incomplete", /pricing crashed/],
  ["a blocker beside such a page", { ...unmeasured, findings }, {}, true, "needs_revision", /pricing crashed/],
  ["a failed persona that only advises", oneFailed, {}, true, "approved", undefined],
  ["a failed persona that can block", oneFailed, judged, true, "incomplete", /Overloaded/],
  ["a failed panel that only advises", allFailed, {}, true, "approved", undefined],
  ["a failed panel that can block", allFailed, judged, true, "incomplete", /Overloaded/],
  ["a vote that the time cap cut short", { tags: ["partial", "aborted-at-cap"] }, judged, true, "approved", undefined],
  ["no model where personas only advise", {}, {}, false, "approved", undefined],
  ["no model where personas can block", {}, judged, false, "incomplete", /no model ran/],
  ["no model, judged-block and no baseline", { baseline: undefined }, judged, false, "approved", undefined],
  ["no model, judged-block and fail-on never", {}, { ...judged, failOn: "never" }, false, "approved", undefined],
])("the verdict on %s", (_, fields, config, withModel, state, cause) => {
  const review = previewReview({ baseline: "base", ...fields });
  expect(previewVerdict({ review, withModel }, settings(config))).toEqual({
    state,
    problem: cause && expect.objectContaining({ cause: expect.stringMatching(cause) }),
  });
});

test("a round that never reached the site is incomplete, and leaves earlier blockers standing", () => {
  const round = { failure, withModel: true };
  expect(previewVerdict(round, settings({}))).toEqual({ state: "incomplete", problem: failure });
  expect(previewVerdict(round, settings({}), [measuredFinding({ blocking: true })]).state).toBe("needs_revision");
});

test("a blocker that is no longer open does not count", () => {
  const review = previewReview({ baseline: "base", findings });
  expect(previewVerdict({ review, withModel: true }, settings({}), []).state).toBe("approved");
});

test("a stored review stays small, keeps blockers' places first and counts the rest", () => {
  const locations = Array.from({ length: 500 }, (_, n) => ({
    route: "/",
    viewport: "desktop" as const,
    selector: `#e${n}`,
  }));
  const many = Array.from({ length: 30 }, (_, n) => measuredFinding({ id: `f${n}`, locations, blocking: n === 29 }));
  const stored = compactReview(previewReview({ findings: many }));
  expect(JSON.stringify(stored).length).toBeLessThan(60_000);
  expect(stored.findings[29].locations).toHaveLength(500);
  expect(stored.findings.map(placeCount)).toEqual(many.map(() => 500));
});

test("what disappeared blocks at no level", () => {
  const review = previewReview({ baseline: "base", findings: [measuredFinding({ rule: "disappeared" })] });
  expect(applyBlocking(review, settings({ failOn: "medium" })).findings[0].blocking).toBe(false);
});

test("a stored review counts the changes and routes that it leaves out", () => {
  const alsoOn = Array.from({ length: 49 }, (_, i) => `/page-${i}`);
  const change = { id: "change-1", kind: "changed", route: "/", viewport: "desktop", description: "", alsoOn } as const;
  const { changes, notes } = compactReview(previewReview({ changes: Array(32).fill(change) }));
  expect([changes?.length, changes?.[0].alsoOn.length, changes?.[0].moreRoutes]).toEqual([30, 10, 39]);
  expect(notes).toEqual(["The full report has 2 more changes."]);
});
