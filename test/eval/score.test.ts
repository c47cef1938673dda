import { expect, it } from "vitest";
import { scorePages } from "../../eval/score.js";
import { NO_USAGE } from "../../src/usage.js";

function trial(version, matches, failures: string[] = []): any {
  return {
    version,
    failures,
    usage: { ...NO_USAGE, calls: 8 },
    labels: [{ id: "a" }, { id: "b" }, { id: "c" }],
    matches: matches.map((match, index) => ({ finding: `f${index}`, at: [], ...match })),
    review: { findings: matches.map((_, index) => ({ id: `f${index}`, basis: "judged" })) },
  };
}

it("counts a page's faults by rank, and findings on the same elements of its clean twin", () => {
  const hit = (label) => ({ at: [label], label });
  const { figures, usage } = scorePages([
    trial("flawed", [hit("a"), hit("a"), { at: ["c"] }, {}, {}, hit("b")]),
    trial("clean", [hit("a"), { at: ["b"] }, {}, {}]),
    trial("flawed", [hit("c")], ["A persona failed."]),
  ]);
  expect(figures).toEqual({
    "Planted faults found": { count: 2, of: 3 },
    "Planted faults in the top five": { count: 1, of: 3 },
    "Precision of the top five": { count: 2, of: 5 },
    "Clean twins: findings on those elements": { count: 2, of: 4 },
    "Clean twins: faults matched although absent": { count: 1, of: 3 },
    "Reviews left out as unfinished": { count: 1, of: 3 },
  });
  expect(usage.calls).toBe(24);
});
