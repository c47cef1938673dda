// The built Action as a whole process, against the loopback GitHub and a model with a stated latency.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runAction } from "../test/support/action.js";
import { startGitHub } from "../test/support/github/server.js";
import { startMessages } from "../test/support/messages/server.js";
import { reviewerOf, scriptedReviewers } from "../test/support/reviewers.js";
import { median, report } from "./report.js";

const RUNS = 5;
const FIRST_TOKEN_MS = 1000;
const WRITING_MS = { "product-manager": 2000, architect: 4000, designer: 2500, "security-design": 3000, cto: 3500 };
const FLAW = "Any visitor may download any invoice by its number.";

function documentOf(bytes: number, run: number) {
  let text = `# Invoice export ${run}\n\n## Problem\n\nAccountants copy invoices by hand.\n\n${FLAW}\n`;
  for (let part = 1; text.length < bytes; part++) {
    text += `\n## Part ${part}\n\nThe worker reads page ${part} of the invoices, writes a row for each, and stores its place so that it can go on after a restart.\n`;
  }
  return text;
}

const github = await startGitHub({ checkAnswers: false });

async function timed(files, model, expected, env = {}) {
  const repo = github.createRepo({ files: { "README.md": "# Billing\n" } });
  const { opened } = repo.openPull({ files });
  const inputs = { "anthropic-api-key": model.env.ANTHROPIC_API_KEY };
  const started = performance.now();
  const run = await runAction({ github, repo, event: opened, inputs, env: { ANTHROPIC_BASE_URL: model.url, ...env } });
  if (run.outputs.state !== expected) throw new Error(`The run ended as ${run.outputs.state}:\n${run.log}`);
  return { ms: performance.now() - started, requests: run.requests.length };
}

const model = await startMessages({
  reply: scriptedReviewers({ "security-design": [{ quote: FLAW }] }),
  firstTokenMs: FIRST_TOKEN_MS,
  writingMs: (request) => WRITING_MS[reviewerOf(request)] ?? 0,
});
const slowest = FIRST_TOKEN_MS + Math.max(...Object.values(WRITING_MS));
console.log(
  `Model latency: ${FIRST_TOKEN_MS} ms to the first token; the slowest reviewer takes ${slowest} ms in all. Median of ${RUNS}.`,
);

const rounds = [];
for (let run = 0; run < RUNS; run++) {
  rounds.push(await timed({ "docs/plans/export-design.md": documentOf(20_000, run) }, model, "needs_revision"));
}
// The investigation comes first and the chair last. Between them, the other reviewers wait for the first one's cache.
const modelMs = FIRST_TOKEN_MS + (FIRST_TOKEN_MS + slowest) + FIRST_TOKEN_MS;
report("A round on a 20 KB document", median(rounds.map(({ ms }) => ms)), modelMs + 1500, "ms");

// A cache write costs 1.25 times plain input. A read costs at most a tenth.
const usages = model.requests
  .filter(reviewerOf)
  .slice(0, 5)
  .map(({ usage }) => usage);
const total = (write, read) =>
  usages.reduce(
    (sum, each) =>
      sum + each.input_tokens + write * each.cache_creation_input_tokens + read * each.cache_read_input_tokens,
    0,
  );
report(
  `The reviewers' billed input, against five uncached calls of ${total(1, 1)} tokens`,
  total(1.25, 0.1) / total(1, 1),
  0.5,
  "times",
);

const CODE = { "src/a.js": "export {};\n" };
const idle = [];
for (let run = 0; run < RUNS; run++) idle.push(await timed(CODE, model, "not_applicable"));
report("A pull request with no subject", median(idle.map(({ ms }) => ms)), 1000, "ms");
report("Its requests to GitHub", Math.max(...idle.map(({ requests }) => requests)), 15, "requests");

// V8's coverage lists every script that a process loaded.
const coverage = mkdtempSync(join(tmpdir(), "design-gate-bench-"));
await timed(CODE, model, "not_applicable", { NODE_V8_COVERAGE: coverage });
const scripts = readdirSync(coverage).flatMap((file) => JSON.parse(readFileSync(join(coverage, file), "utf8")).result);
if (!scripts.some(({ url }) => url.endsWith("dist/action.js")))
  throw new Error("The list of loaded scripts is missing.");
report("Files of Playwright that it loads", scripts.filter(({ url }) => url.includes("playwright")).length, 0, "files");

rmSync(coverage, { recursive: true });
await Promise.all([model.close(), github.close()]);
