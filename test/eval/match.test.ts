import { describe, expect, it } from "vitest";
import { matchDefects, matchFaults } from "../../eval/match.js";

const finding = (fields): any => ({ id: "f", basis: "judged", title: "Any account", why: "", fix: "", ...fields });

describe("matching a finding to a defect", () => {
  const text = "# Title\n\n## API\n\nLoads by id.\n\n## Tests\n\nSome.\n";
  const lines = [{ line: 5, endLine: 5 }];
  const defects: any = [
    { id: "access", lines, keywords: ["any account"] },
    { id: "speed", lines, keywords: ["slow", "index"] },
  ];
  const at = (line, endLine?) => ({ locations: [{ path: "a.md", line, endLine }] });

  it.each([
    ["on its line with a keyword", at(5), "access"],
    ["on a passage that spans its line", at(3, 7), "access"],
    ["as an omission from its section", { ...at(3), trace: { section: "API" } }, "access"],
    ["with more keywords of another label", { ...at(5), why: "Slow with no index" }, "speed"],
    ["as an omission from another section", { ...at(7), trace: { section: "Tests" } }, undefined],
    ["on another line", at(9), undefined],
    ["with the keyword only in its quote", { ...at(5), title: "Unclear", evidence: "any account" }, undefined],
    ["unverified", { ...at(5), unverified: true }, undefined],
    ["measured", { ...at(5), basis: "measured" }, undefined],
  ])("%s", (_, fields, label) => {
    expect(matchDefects([finding(fields)], defects, text)[0].label).toBe(label);
  });
});

describe("matching a finding to a page's fault", () => {
  const faults: any = [{ id: "sum", elements: ["#total"], keywords: ["add up"] }];

  it.each([
    ["#total", "Lines do not add up", ["sum"], "sum"],
    ["#total > span:nth-child(2)", "Lines do not add up", ["sum"], "sum"],
    ["#total", "Too small", ["sum"], undefined],
    ["#total-note", "Lines do not add up", [], undefined],
  ])("%s: %s", (selector, title, at, label) => {
    const [match] = matchFaults([finding({ title, locations: [{ route: "/", selector }] })], faults);
    expect([match.at, match.label]).toEqual([at, label]);
  });
});
