import { describe, expect, it } from "vitest";
import { parseDocument } from "../../src/design/document.js";
import { phasesOf } from "../../src/design/outline.js";

const phases = (text) => phasesOf(parseDocument("a.md", text)).map(({ title }) => title);

describe("a document's phases", () => {
  it.each([
    ["## Phase 1: A\n### Phase 1a\n## Phase 2: B", ["Phase 1: A", "Phase 2: B"]],
    ["## Implementation plan\n### A\n### B\n## Risks", ["A", "B"]],
    ["## Rollout\n1. **A**\n   1. detail\n2. B\n```\n3. code\n```", ["A", "B"]],
    ["## Phases\n| Phase | Work |\n|---|---|\n| Phase 1 | A |\n| Phase 2 | B |", ["Phase 1: A", "Phase 2: B"]],
    ["## 第一阶段：接口\n## 第二阶段：按钮", ["第一阶段：接口", "第二阶段：按钮"]],
    ["## Rollout\n### Can it fail?\n### Was it tested?", []],
    ["## Phase 2 tables\n## Design", []],
    ["## Design\n1. Parse\n2. Print", []],
  ])("reads %j", (text, expected) => expect(phases(`# Phase 9 of the project\n${text}`)).toEqual(expected));
});
