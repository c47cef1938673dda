import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { parseOptions } from "../../eval/options.js";
import { evaluateReal } from "../../eval/real/evaluate.js";
import { EARLY, KEPT, OPEN_DOOR, PATH, TEXT } from "../design/reviewing.js";
import { CLEAN_ENV, commitAll, git, tempCheckout, tempFolder, writeFiles } from "../support/cli.js";
import { startMessages } from "../support/messages/server.js";
import { recordsIn, scriptedReviewers } from "../support/reviewers.js";

function judge(request) {
  const findings = recordsIn(request, "findings");
  const about = (word) => findings.filter(({ title }) => title.includes(word)).map(({ finding }) => finding);
  if (request.fields.includes("blockers"))
    return { blockers: about("door").map((finding) => ({ finding, reason: "", mustFix: true })) };
  return {
    defects: ["door", "crash"].map((id) => ({ id, reason: "", findings: about(id) })),
    sameFault: [about("door")],
  };
}

async function run(repo) {
  const clone = tempCheckout({ "src/job.ts": "run();\n" });
  const base = git(clone, "rev-parse", "HEAD");
  writeFiles(clone, { [PATH]: TEXT });
  commitAll(clone);
  const defects = ["door", "crash", "unseen"].map((id) => ({ id, what: `LABEL ${id}` }));
  const cases = [{ id: "export", repo, path: PATH, base, commit: git(clone, "rev-parse", "HEAD"), defects }];
  const folder = tempFolder({ "labels.json": JSON.stringify({ cases }) });
  renameSync(clone, join(folder, "shop"));
  const script = {
    cto: [
      { quote: OPEN_DOOR, title: "An open door" },
      { quote: EARLY, title: "A crash", severity: "medium" },
    ],
    architect: [{ quote: KEPT, title: "That door, for a week", why: "Other words." }],
    generalist: [{ quote: KEPT, title: "Too long" }],
  };
  const server = await startMessages({ reply: scriptedReviewers(script as any, { otherwise: judge }) });
  onTestFinished(() => server.close());
  const options = parseOptions(["--labels", join(folder, "labels.json"), "--out", join(folder, "out")]);
  return { ...(await evaluateReal(options, folder, { ...CLEAN_ENV, ...server.env }, () => {})), server };
}

it("counts what a blind judge matched, and shows the labels to nobody else", async () => {
  const { summary, server } = await run("acme/shop");
  expect(summary).toContain(`## Designs, in other repositories

| Figure | panel | baseline |
| --- | --- | --- |
| Known defects blocked | 1 of 3 (33%) | 0 of 3 (0%) |
| Known defects mentioned | 2 of 3 (67%) | 0 of 3 (0%) |
| Blockers judged must-fix | 2 of 2 (100%) | 0 of 1 (0%) |
| Findings that repeat another | 1 of 3 (33%) | 0 of 1 (0%) |`);
  const withLabels = server.requests.filter(({ text }) => text.includes("LABEL"));
  expect(withLabels.map(({ fields }) => fields)).toEqual([["defects", "sameFault"]]);
  expect(withLabels[0].text).not.toMatch(/generalist|architect|"severity"/);
});

it("names the command that gets a missing clone", async () => {
  await expect(run("acme/other")).rejects.toThrow("git clone https://github.com/acme/other");
});
