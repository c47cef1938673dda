import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { compactReview, placeCount } from "../../../src/findings/preview-compact.js";
import { applyBlocking, incompleteBecause } from "../../../src/gate/previews/verdict.js";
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
  ["taste blocks by opt-in", "base", { judgedBlock: true }, ["critical", "brand-001"]],
])("%s", (_, baseline, fields, expected) => {
  const review = applyBlocking(previewReview({ findings, baseline }), settings(fields));
  expect(review.findings.filter(({ blocking }) => blocking).map(({ id }) => id)).toEqual(expected);
});

test("a persona's failure holds the merge only where personas can block", () => {
  const failure = { problem: "No answer.", cause: "Overloaded.", fix: "Retry." };
  const review = previewReview({ personas: [{ id: "brand", failure }], baseline: "base" });
  expect(incompleteBecause(review, settings({}))).toBeUndefined();
  expect(incompleteBecause(review, settings({ judgedBlock: true }))).toEqual(failure);
});

test("a page that was not measured is never a pass", () => {
  const review = previewReview({ tags: ["partial-capture"], notes: ["/pricing crashed."] });
  expect(incompleteBecause(review, settings({}))?.cause).toBe("/pricing crashed.");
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
