import { describe, expect, it } from "vitest";
import { runChecks } from "../../../src/design/checks/run.js";
import { placeOf } from "../../../src/design/layouts/layouts.js";
import { readDocument } from "../../../src/design/subjects.js";
import { DELTA, KIRO, kiro, openspec, SPEC, specKit, TASKS } from "../../support/features.js";
import { memoryRepository } from "../../support/repository.js";
import { SAVED_FORMS } from "../../support/saved-forms.js";
import { githubToken } from "../../support/secrets.js";

async function check(files, before?) {
  const { path, layout } = placeOf(Object.keys(files)[0]);
  const head = memoryRepository(files);
  const baseText = before && (await readDocument(memoryRepository(before), path));
  const findings = await runChecks({ path, text: await readDocument(head, path) }, { head, layout, baseText });
  return findings.flatMap(({ rule, blocking, locations }) =>
    locations.map((at: any) => `${rule} ${at.path.replace(`${path}/`, "")}:${at.line}${blocking ? " blocks" : ""}`),
  );
}

const OPEN = `${SPEC}\nFiles are kept for [NEEDS CLARIFICATION: how long?]\n`;
const kiroTask = (cited) => kiro({ "tasks.md": `- [ ] 1. Build it\n  - _Requirements: ${cited}_\n` });
const ADR = "docs/adr/0002-use-csv.md";

describe("the rules of layouts", () => {
  it.each([
    [specKit({ "spec.md": OPEN }), "open-marker spec.md:11 blocks"],
    [specKit({ "plan.md": "# Implementation Plan: [FEATURE]\n\nStream it.\n" }), "template-text plan.md:1"],
    [specKit({ "tasks.md": TASKS.replace("[US2] ", "") }), "uncovered-requirement spec.md:7"],
    [specKit({ "tasks.md": `${TASKS}\n- [ ] T003 [US3] Mail it\n` }), "unknown-requirement tasks.md:15"],
    [specKit({ "contracts/api.yaml": `# TODO: x\ntoken: ${githubToken()}\n` }), "secret contracts/api.yaml:2 blocks"],
    [specKit({ "spec.md": "# Export\n", "plan.md": "", "tasks.md": "TBD" }), "empty-document spec.md:1 blocks"],
    [kiroTask("1.1, 1.2"), "uncovered-requirement requirements.md:8"],
    [kiroTask("1.3, 2.1"), "unknown-requirement tasks.md:2"],
    [kiro({ "design.md": "# Design\n\nIt serves {{TARGET_USERS}}.\n" }), "template-text design.md:3"],
    [openspec({ "specs/export/spec.md": DELTA.replace("#### ", "") }), "layout-format specs/export/spec.md:3"],
    [openspec({ "specs/export/spec.md": "# Export\n\nIt exports.\n" }), "layout-format specs/export/spec.md:1"],
    [{ [ADR]: "# Use CSV\n\n## Context\n\n* {title of option 1}\n" }, `template-text ${ADR}:5`],
  ])("put the fault of case %# on its own file and line", async (files, expected) => {
    const found = (await check(files)).filter((each) => !each.startsWith("placeholder tasks.md"));
    expect(found).toEqual([expected]);
  });

  it.each([
    ["a sound spec-kit feature", specKit()],
    ["a sound OpenSpec change", openspec()],
    ["a sound Kiro feature", kiro()],
    ["a no-break space in a heading", specKit({ "spec.md": SPEC.replace("Story 1", "Story\u00a01") })],
    ["a spec with no tasks yet", { "specs/001-a/spec.md": SPEC }],
    ["one empty file among others", specKit({ "research.md": "# Research\n" })],
    [
      "a password that the next file protects",
      specKit({ "spec.md": `${SPEC}\nIt stores the password of each of them.` }),
    ],
    [
      "the template's talk of markers",
      specKit({
        "spec.md": `${SPEC}\nUse [NEEDS CLARIFICATION: specific question] for guesses.\n\n- [x] No [NEEDS CLARIFICATION] markers remain\n`,
        "tasks.md": `${TASKS}\n- **[Story]**: Which story (e.g., US1, US2, US3)\n`,
      }),
    ],
    [
      "tasks for only the latest requirement",
      {
        ...kiroTask("3.1"),
        [`${KIRO}/requirements.md`]: [1, 2, 3].map((id) => `### Requirement ${id}\n\n1. It SHALL work\n`).join("\n"),
      },
    ],
    ["a requirement that the tasks defer", kiroTask("1.1_\n\n_Deferred: Requirement 2")],
    ["tasks that cite no story", specKit({ "tasks.md": "- [ ] T001 Add the route\n" })],
    ["ranges and words in a citation", kiroTask("1.1-2.1, NFR-7, within 9 seconds")],
    [
      "a removed requirement",
      openspec({ "specs/a/spec.md": "## REMOVED Requirements\n\n### Requirement: Fax\n\nGone.\n" }),
    ],
  ])("are silent on %s", async (_, files) => {
    expect(await check(files)).toEqual([]);
  });

  it("let only what a change adds block, and blame it for a story whose task it removed", async () => {
    const before = specKit({ "spec.md": OPEN });
    const after = { ...before, "specs/001-export/tasks.md": TASKS.replace("[US2] ", "") };
    expect(await check(after, before)).toEqual(["open-marker spec.md:11", "uncovered-requirement spec.md:7"]);
  });

  it.each(SAVED_FORMS)("find the same with %s", async (_, save) => {
    const saved = Object.entries(specKit({ "spec.md": OPEN })).map(([path, text]) => [path, save(text)]);
    expect((await check(Object.fromEntries(saved))).map((each) => each.split(":")[0])).toEqual(["open-marker spec.md"]);
  });
});
