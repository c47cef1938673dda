import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { team } from "../../pull-request/authoring/story.js";
import { git, runCli, tempCheckout, tempFolder, writeFiles } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import * as features from "../../support/features.js";
import { startModel } from "../../support/messages/open.js";
import { FLAW } from "../../support/story.js";
import { writerOf } from "../../support/writers.js";

const { FLAWED_PLAN, GUARDED, KIRO, kiro, OPENSPEC, openspec, PLAN, SPEC, SPEC_KIT, specKit, TASKS } = features;
const OPEN = { "spec.md": `${SPEC}\nKept for [NEEDS CLARIFICATION: how long?]\n` };
const review = async (cwd, ...args) => (await runCommand(["review", ...args, "--json"], { cwd })).json.subjects;
const names = async (cwd, ...args) => (await review(cwd, ...args)).map(({ name }) => name);

describe("design-gate review", () => {
  it("recognises a feature, or a folder of features, with no config", async () => {
    const archived = openspec({}, "openspec/changes/archive/2026-01-01-old");
    const cwd = tempFolder({ ...specKit(OPEN), ...kiro(), ...openspec(), ...archived });
    expect(await review(cwd, `${SPEC_KIT}/`)).toMatchObject([
      {
        name: SPEC_KIT,
        state: "needs_revision",
        findings: [{ locations: [{ path: `${SPEC_KIT}/spec.md`, line: 11 }] }],
      },
    ]);
    expect(await names(cwd, ".")).toEqual([KIRO, OPENSPEC, SPEC_KIT]);
    expect(await names(cwd, `${SPEC_KIT}/plan.md`)).toEqual([`${SPEC_KIT}/plan.md`]);
  });

  it("recognises a feature that was copied out of its repository", async () => {
    const copy = join(tempFolder(specKit(OPEN, "copy")), "copy");
    const [{ name, findings }] = await review(tempFolder(), copy);
    expect([name, findings[0].locations[0].path]).toEqual([copy, join(copy, "spec.md")]);
    expect((await review(copy, "."))[0].findings[0].locations[0].path).toBe("spec.md");
  });

  it("skips a document that was formatted and moved, and reports the link that a move breaks", async () => {
    const [old, moved] = ["docs/plans/a-design.md", "docs/plans/old/a-design.md"];
    const text = "# Export\n\n* See the [notes](notes.txt).\n";
    const cwd = tempCheckout({ [old]: text, "docs/plans/notes.txt": "Notes" });
    writeFiles(cwd, { [old]: text.replace("* See ", "- See\n  ") });
    expect(await names(cwd)).toEqual([]);
    writeFiles(cwd, { [moved]: text });
    git(cwd, "rm", "-f", old);
    expect(await review(cwd)).toMatchObject([{ name: moved, state: "approved", findings: [{ rule: "broken-link" }] }]);
  });

  it("skips a branch's housekeeping, and reviews its edit as a change", async () => {
    const config = { ".github/design-gate.yml": "design:\n  layouts: spec-kit" };
    const cwd = tempCheckout({ ...specKit(OPEN), ...config });
    git(cwd, "mv", SPEC_KIT, "specs/002-export");
    writeFiles(cwd, { "specs/002-export/tasks.md": TASKS.replace("[ ]", "[x]") });
    expect(await names(cwd)).toEqual([]);
    writeFiles(cwd, { "specs/002-export/plan.md": `${PLAN}More.\n` });
    expect(await review(cwd)).toMatchObject([{ name: "specs/002-export", findings: [{ blocking: false }] }]);
  });
});

it("design-gate fix revises all of a feature's files, or none", async () => {
  const cwd = tempFolder(specKit({ "plan.md": FLAWED_PLAN }));
  const [spec, plan] = ["spec.md", "plan.md"].map((name) => `${SPEC_KIT}/${name}`);
  const edits = [
    { path: spec, line: 5, old: "one month", new: "May" },
    { path: plan, line: 6, old: FLAW, new: GUARDED },
  ];
  const meanwhile = `${FLAWED_PLAN}Mine.\n`;
  const { server } = await startModel({
    reply(request) {
      if (!writerOf(request)) return team()(request);
      writeFileSync(join(cwd, plan), meanwhile);
      return { edits, addressed: [], questions: [] };
    },
  });
  const fix = () => runCli(["fix", SPEC_KIT, "--yes"], { cwd, env: { ...server.env, XDG_CACHE_HOME: tempFolder() } });
  const saved = () => [spec, plan].map((path) => readFileSync(join(cwd, path), "utf8"));
  expect([(await fix()).code, saved()]).toEqual([2, [SPEC, meanwhile]]);
  await fix();
  expect(saved()).toEqual([SPEC.replace("one month", "May"), `${PLAN}Mine.\n`]);
});
