import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { parseConfig } from "../../../src/config/load.js";
import { detectDesignGlobs, detectHost } from "../../../src/hosts/cli/init/detect.js";
import { runCli, tempCheckout, tempFolder } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";

const WORKFLOW = ".github/workflows/design-gate.yml";
const CONFIG = ".github/design-gate.yml";

describe("design-gate init", () => {
  it("fits the workflow and the config to the host and the design folder, from anywhere in the checkout", async () => {
    const root = tempCheckout({ "netlify.toml": "", "docs/rfcs/0001-export.md": "# Export\n" });
    const { code, stdout } = await runCli(["init", "--action", "acme/design-gate@v1"], { cwd: join(root, "docs") });
    expect(code).toBe(0);
    expect(stdout).toContain("require the status check design-gate/verdict");
    const workflow = parse(readFileSync(join(root, WORKFLOW), "utf8"));
    const events = ["issue_comment", "pull_request_review", "pull_request_review_comment", "push", "status"];
    expect(Object.keys(workflow.on)).toEqual(["pull_request", ...events]);
    expect(workflow.jobs.review.concurrency.queue).toBe("max");
    expect(workflow.jobs.review.if).not.toContain("Vercel");
    const sweep = parse(readFileSync(join(root, ".github/workflows/design-gate-sweep.yml"), "utf8"));
    expect(Object.keys(sweep.on)).toEqual(["schedule", "workflow_dispatch"]);
    expect([sweep.permissions, sweep.jobs.sweep.steps[0].uses]).toEqual([workflow.permissions, "acme/design-gate@v1"]);
    expect(stdout).toContain("Settings > Actions > General > Access");
    expect(workflow.jobs.review.if).toContain("netlify/");
    expect(workflow.jobs.review.steps[0].uses).toBe("acme/design-gate@v1");
    const config = parseConfig(readFileSync(join(root, CONFIG)), CONFIG);
    expect(config.preview.required).toBe(true);
    expect(config.design.paths).toContain("docs/rfcs/*.md");
  });

  it("names the designs' paths, and when run again says what the workflows still lack", async () => {
    const cwd = tempFolder({ "docs/design/export.md": "# Export", "docs/adr/0001-use-csv.md": "# Use CSV" });
    const init = async (...args: string[]) => (await runCommand(["init", ...args], { cwd })).stdout;
    expect(await init()).toMatch(/docs\/plans\/.*docs\/design\/\*\.md/);
    const again = await init();
    expect(again).toContain("replace OWNER");
    expect(again).not.toContain("layouts");
    expect(await init("--action", "acme/design-gate@v1")).toContain("write `uses: acme/design-gate@v1` yourself");
  });

  it("writes the layouts that the project uses, and no glob for their folders", async () => {
    const cwd = tempFolder({
      ".kiro/specs/export/design.md": "# Export",
      "docs/adr/0001-use-csv.md": "# Use CSV",
      "docs/adr/README.md": "# Records",
      "specs/unit/README.md": "# Unit tests",
      "examples/shop/openspec/changes/a/proposal.md": "## Why",
    });
    const { json } = await runCli(["init", "--json"], { cwd });
    expect(json).toMatchObject({ design_layouts: ["kiro", "adr"], design_globs: [] });
    expect(parseConfig(readFileSync(join(cwd, CONFIG)), CONFIG)).toMatchObject({
      design: { layouts: ["kiro", "adr"] },
      implementation: { mode: "advise" },
    });
  });

  it("hears of the builds that Vercel skips, which have only a status", async () => {
    const cwd = tempFolder({ "vercel.json": "{}" });
    await runCli(["init"], { cwd });
    const { on, jobs } = parse(readFileSync(join(cwd, WORKFLOW), "utf8"));
    expect(Object.keys(on)).toEqual(expect.arrayContaining(["deployment_status", "status"]));
    expect(jobs.review.if).toContain("(github.event_name != 'status' || startsWith(github.event.context, 'Vercel'))");
  });

  it("overwrites nothing, under either file ending", async () => {
    const cwd = tempFolder({ [WORKFLOW]: "mine", ".github/design-gate.yaml": "mine" });
    const { json } = await runCli(["init", "--json"], { cwd });
    expect(json.files).toEqual([
      { path: WORKFLOW, written: false },
      { path: ".github/design-gate.yaml", written: false },
    ]);
    expect(readFileSync(join(cwd, WORKFLOW), "utf8")).toBe("mine");
  });

  it("is not misled by examples, prompts or folders that the defaults cover", () => {
    expect(detectHost(["examples/a/vercel.json", "README.md"])).toBeUndefined();
    expect(detectHost(["apps/web/vercel.json", "wrangler.jsonc"]).name).toBe("Cloudflare");
    expect(
      detectDesignGlobs(["docs/plans/a-design.md", "prompts/api-design.md", "specs/a-design.md", "specs/b.md"], []),
    ).toEqual(["specs/*-design.md"]);
  });
});
