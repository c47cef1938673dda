// What the built Action costs in requests to GitHub, and in memory on a large repository.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runAction } from "../test/support/action.js";
import { startGitHub } from "../test/support/github/server.js";
import { startMessages, toolCalls } from "../test/support/messages/server.js";
import { scriptedReviewers } from "../test/support/reviewers.js";
import { report } from "./report.js";

const DOC = "docs/plans/export-design.md";
const DESIGN =
  "# Export\n\n## Problem\n\nInvoices are copied by hand.\n\n## Design\n\nA button downloads them as CSV, as [the README](../../README.md) promises.\n";
const SMALL = { "README.md": "# Billing\n", ".github/design-gate.yml": "mode: interactive\n" };

const github = await startGitHub({ checkAnswers: false });
const model = await startMessages({ reply: scriptedReviewers() });
const searching = await startMessages({
  reply: scriptedReviewers(
    {},
    { investigation: ({ turn }) => (turn === 1 ? toolCalls(["search", { pattern: "value77777" }]) : undefined) },
  ),
});

const scratch = mkdtempSync(join(tmpdir(), "design-gate-bench-"));
const [hook, peak] = [join(scratch, "hook.cjs"), join(scratch, "peak")];
writeFileSync(
  hook,
  `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
);

async function act(repo, event, expected, { url, env } = model) {
  const inputs = { "anthropic-api-key": env.ANTHROPIC_API_KEY };
  const run = await runAction({
    github,
    repo,
    event,
    inputs,
    env: { ANTHROPIC_BASE_URL: url, NODE_OPTIONS: `--require ${hook}` },
  });
  if (run.outputs.state !== expected) throw new Error(`The run ended as ${run.outputs.state}:\n${run.log}`);
  const hasSearched = run.requests.some(({ path }) => path.includes("/tarball/"));
  if (hasSearched !== (url === searching.url))
    throw new Error("The archive is fetched only for look-ups, and always then.");
  return { requests: run.requests.length, megabytes: Number(readFileSync(peak, "utf8")) / 1024 };
}

/** The default branch moves on after the pull request is opened, so that no two of the three trees are the same. */
function openDesign(files) {
  const repo = github.createRepo({ files });
  const pull = repo.openPull({ body: "Export invoices.", files: { [DOC]: DESIGN } });
  repo.push({ "later.txt": "" });
  return { repo, pull };
}

const { repo, pull } = openDesign(SMALL);
const round = await act(repo, pull.opened, "awaiting_approval");
report("A round", round.requests, 22, "requests");
report("An /approve", (await act(repo, pull.comment("wendy", "/approve"), "approved")).requests, 18, "requests");
const other = openDesign(SMALL);
report(
  "A round with look-ups",
  (await act(other.repo, other.pull.opened, "awaiting_approval", searching)).requests,
  23,
  "requests",
);

for (let count = 1; count < 100; count++) repo.openPull({ files: { [`src/${count}.js`]: "" } });
let busiest = 0;
while (new Set(repo.statuses.map(({ sha }) => sha)).size < 100)
  busiest = Math.max(busiest, (await act(repo, repo.schedule(), "not_applicable")).requests);
report("A sweep with more work than it may do", busiest, 300, "requests");
repo.push({ "unrelated.txt": "" });
report(
  "A sweep of 100 quiet pull requests",
  (await act(repo, repo.schedule(), "not_applicable")).requests,
  10,
  "requests",
);

// With the two files of the small repository, that is the most in which look-ups are allowed.
const paths = Array.from(
  { length: 99_998 },
  (_, at) => `packages/part-${at % 400}/src/feature-${at % 23}/module-${at}.ts`,
);
const LARGE = {
  ...SMALL,
  ...Object.fromEntries(paths.map((path, at) => [path, `export const value${at} = ${at};\n`])),
};
console.log(`A round in a small repository: ${round.megabytes.toFixed(0)} MB`);
for (const [name, reviewers] of [
  ["A round", model],
  ["A round with look-ups", searching],
] as const) {
  const large = openDesign(LARGE);
  const { megabytes } = await act(large.repo, large.pull.opened, "awaiting_approval", reviewers);
  report(`${name} in a repository of 100,000 files`, megabytes, 300, "MB");
}

rmSync(scratch, { recursive: true });
await Promise.all([model.close(), searching.close(), github.close()]);
