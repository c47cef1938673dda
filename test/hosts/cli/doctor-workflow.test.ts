import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../../src/config/load.js";
import { checkWorkflows } from "../../../src/hosts/cli/doctor/workflow.js";
import { releasedFiles } from "../../released/release.js";
import { memoryRepository } from "../../support/repository.js";

const example = (name) => readFileSync(`examples/workflows/${name}.yml`, "utf8");
const owned = (text) => text.replace("OWNER", "acme");
const [DOCUMENTS, HOSTED, SWEEP] = ["documents", "hosted-preview", "sweep"].map((name) => owned(example(name)));

function check(workflow, config = "", files = {}) {
  const workflows = { ".github/workflows/review.yml": workflow, ".github/workflows/sweep.yml": SWEEP };
  return checkWorkflows(memoryRepository({ ...workflows, ...files }), parseConfig(Buffer.from(config), "config.yml"));
}

describe("doctor's check of the workflows", () => {
  it.each(["documents", "hosted-preview", "built-folder", "merge-queue"])("passes the example %s", async (name) => {
    expect((await check(owned(example(name)), "native-approvals: true")).fix).toBeUndefined();
  });

  it.each(Object.entries(releasedFiles("workflows")))(
    "only warns of the schedule and of unheard replies in the one-file %s",
    async (_, text) => {
      expect((await check(owned(text))).fix).toBe(
        "Add the trigger `pull_request_review_comment`. Move the schedule to a workflow of its own.",
      );
    },
  );

  it("warns of an `if` that lets only commands through from a thread", async () => {
    const { detail } = await check(DOCUMENTS.replace("github.event.comment.in_reply_to_id || ", ""));
    expect(detail).toContain("skips replies in a finding's thread");
  });

  it.each([
    ["Replace OWNER", example("documents"), ""],
    ["statuses: write", DOCUMENTS.replace("statuses: write", "statuses: read"), ""],
    ["pull-requests: write", DOCUMENTS.replace("    runs-on", "    permissions: read-all\n    runs-on"), ""],
    ["`permissions` block", DOCUMENTS.replace(/^permissions:\n( .*\n)+/m, ""), ""],
    ["contents: write", DOCUMENTS.replace("contents: write", "contents: read"), "mode: autonomous"],
    ["issues: write", DOCUMENTS, "design: { epic: true }"],
    ["id-token: write", `${DOCUMENTS}          anthropic-federation-rule-id: rule\n`, ""],
    ["deployments: read", HOSTED.replace("  deployments: read\n", ""), ""],
    ["`labeled`", DOCUMENTS.replace(" labeled,", ""), "design: { ready-label: ready }"],
    ["`issue_comment`", DOCUMENTS.replace("  issue_comment:", "  issues:"), ""],
    ["`ready_for_review`", DOCUMENTS.replace(/^on:\n( .*\n)+/m, "on: [pull_request, issue_comment]\n"), ""],
    ["Remove the filter", DOCUMENTS.replace("  pull_request:\n", "  pull_request:\n    paths: [docs/**]\n"), ""],
    ["`deployment_status`", DOCUMENTS, "preview: { required: true }"],
    ["`pull_request_review`", DOCUMENTS.replace(/ {2}pull_request_review:\n.*\n/, ""), "native-approvals: true"],
    ["`dismissed`", DOCUMENTS.replace(", dismissed]", "]"), "native-approvals: true"],
    ["skips an approval", DOCUMENTS.replace(/github.event.review.state.*?\|\| /, ""), "native-approvals: true"],
    ["not a valid workflow", `${DOCUMENTS}  : [`, ""],
  ])("fails, and says %s", async (fix, workflow, config) => {
    await expect(check(workflow, config)).rejects.toThrow(fix);
  });

  it("asks for the trigger of the project's own host", async () => {
    const workflow = HOSTED.replace("  status:\n", "");
    await expect(check(workflow, "preview: { required: true }", { "netlify.toml": "" })).rejects.toThrow("`status`");
    expect((await check(workflow, "preview: { required: true }", { "vercel.json": "" })).fix).toContain("`status`");
  });
});
