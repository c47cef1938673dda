import { describe, expect, it } from "vitest";
import { mergeFindings } from "../../src/findings/merge.js";

const finding = (source, line, concern, title, why, fields = {}): any => ({
  ...{ id: "", source, severity: "high", blocking: true, title, why, fix: "" },
  ...{ locations: [{ path: "a.md", line }], trace: { concern }, ...fields },
});
const early = finding(
  "architect",
  4,
  "data-integrity",
  "A failed upload leaves the job marked done",
  "The status is committed before the upload, so a timeout loses the file and nothing retries.",
);

describe("merging", () => {
  it("joins one fault in two reviewers' words", () => {
    const why = "If the upload times out after the status is written, there is no retry and no file.";
    const other = finding("cto", 4, "data-integrity", "Completion is recorded too soon", why);
    expect(mergeFindings([], [early, other])).toMatchObject([{ alsoRaisedBy: ["cto"], impact: 2 }]);
  });

  it("joins duplicates in a script without spaces", () => {
    const both = [
      finding("a", 4, "other", "上传失败后任务仍被标记为完成", ""),
      finding("b", 4, "other", "任务在上传失败后仍标记为完成", ""),
    ];
    expect(mergeFindings([], both)).toHaveLength(1);
  });

  it("keeps two faults on one line apart, and one kind of fault in two places", () => {
    const other = finding("cto", 4, "data-integrity", "Two workers can take one job", "No lock guards the queue row.");
    expect(mergeFindings([], [early, other, { ...early, locations: [{ path: "a.md", line: 9 }] }])).toHaveLength(3);
  });

  it("joins one fault that two reviewers file under different concerns", () => {
    const why =
      "The status is committed before the upload finishes, so after a timeout nothing retries and the file is lost.";
    expect(mergeFindings([], [early, finding("cto", 4, "failure-handling", "Exports vanish", why)])).toHaveLength(1);
  });

  it("keeps two faults of one passage apart although their titles name the same things", () => {
    const both = [
      finding(
        "product-manager",
        4,
        "scope",
        "The chart, forecast and plan picker serve no need",
        "Nobody asked for them.",
      ),
      finding(
        "designer",
        4,
        "usability",
        "The chart and plan picker lack a forecast state",
        "New accounts see a blank.",
      ),
    ];
    expect(mergeFindings([], both)).toHaveLength(2);
  });

  it("never lets a suggestion absorb a blocker", () => {
    const known = { ...early, id: "cto-1111", source: "cto", severity: "medium", blocking: false };
    expect(mergeFindings([known], [early])).toMatchObject([{ id: "cto-1111", severity: "high", blocking: true }]);
  });
});
