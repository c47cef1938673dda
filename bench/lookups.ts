// What look-ups cost, with the built product as a whole process: the money and the time of a first round and of a check of
// an implementation, and searching a large repository. The loopback model counts four bytes as a token and does not think.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { costUsd } from "../src/model/prices.js";
import { runAction } from "../test/support/action.js";
import { startGitHub } from "../test/support/github/server.js";
import { startMessages, toolCalls } from "../test/support/messages/server.js";
import { reviewerOf, scriptedReviewers } from "../test/support/reviewers.js";
import { designOf, FILES, filler, pathOf, replaying, type StepSizes, sourceOf, stepOf } from "./lookups/replay.js";
import { median, report } from "./report.js";

const CALL_MS = 300;
const DESIGN = "docs/plans/export-design.md";
const sizes: Record<"designs" | "implementations", { standards?: number; steps: Record<string, StepSizes> }[]> =
  JSON.parse(readFileSync("bench/lookups/sizes.json", "utf8"));
const github = await startGitHub({ checkAnswers: false });
const sources = Object.fromEntries(Array.from({ length: FILES }, (_, file) => [pathOf(file), sourceOf(file)]));

async function run(base, pullOptions, reply, expected, env = {}) {
  const model = await startMessages({ reply, firstTokenMs: CALL_MS });
  const repo = github.createRepo({ files: base });
  const { opened } = repo.openPull(pullOptions);
  const inputs = { "anthropic-api-key": model.key };
  const started = performance.now();
  const { outputs, log } = await runAction({
    github,
    repo,
    event: opened,
    inputs,
    env: { ANTHROPIC_BASE_URL: model.url, ...env },
  });
  const ms = performance.now() - started;
  await model.close();
  if (outputs.state !== expected) throw new Error(`The run ended as ${outputs.state}:\n${log}`);
  const total = (key) => model.requests.reduce((sum, { usage }) => sum + usage[key], 0);
  const [input, cacheWrite, cacheRead, output] = ["input", "cache_creation_input", "cache_read_input", "output"].map(
    (name) => total(`${name}_tokens`),
  );
  const usd = costUsd("claude-sonnet-5-5", { input, cacheWrite, cacheRead, output });
  return { ms, log, usd, fresh: (input + cacheWrite) / (input + cacheWrite + cacheRead), requests: model.requests };
}

/** The steps follow each other. Among the reviewers, one goes first to fill the cache, and then the longest counts. */
function criticalPathMs(requests) {
  const calls = (step) => requests.filter((request) => stepOf(request) === step).length;
  const reviewers = [...new Set(requests.flatMap((request) => reviewerOf(request) ?? []))];
  const longest = Math.max(...reviewers.map((id, at) => calls(id) + Math.sign(at)));
  return CALL_MS * (calls("investigation") + longest + calls("chair"));
}

const rounds = [];
for (const { standards, steps } of sizes.designs) {
  const base = {
    ...sources,
    "AGENTS.md": filler(standards / 2),
    "CONTRIBUTING.md": `# Rules\n${filler(standards / 2)}`,
  };
  rounds.push(await run(base, { files: { [DESIGN]: designOf(10_000) } }, replaying(steps), "needs_revision"));
}
const each = (runs, key, factor = 1) => runs.map((one) => (one[key] * factor).toFixed(2)).join(", ");
console.log(
  `First rounds of ${rounds.length} real sizes. USD: ${each(rounds, "usd")}. Share not cached: ${each(rounds, "fresh")}.`,
);
report("The dearest first round on a 10 KB design", Math.max(...rounds.map(({ usd }) => usd)), 1, "USD");
report("Input that is not read from the cache, median", 100 * median(rounds.map(({ fresh }) => fresh)), 20, "%");
report(
  "Time beyond the model's critical path, median",
  median(rounds.map(({ ms, requests }) => ms - criticalPathMs(requests))),
  2000,
  "ms",
);

const checks = [];
for (const { steps } of sizes.implementations) {
  const added = Array.from({ length: 15 }, (_, file) => [`src/export/new-${file}.ts`, sourceOf(FILES + file, 100)]);
  const pull = { files: Object.fromEntries(added), body: `Implements: ${DESIGN}` };
  const check = await run({ ...sources, [DESIGN]: designOf(10_000) }, pull, replaying(steps), "not_applicable");
  if (!check.requests.some((request) => stepOf(request) === "first"))
    throw new Error("The implementation was not checked.");
  checks.push(check);
}
console.log(`Checks of ${checks.length} real sizes. USD: ${each(checks, "usd")}.`);
report(
  "The dearest first check of a 10 KB design against a 1,500-line diff",
  Math.max(...checks.map(({ usd }) => usd)),
  0.75,
  "USD",
);

// Each pattern matches only in the last file, so every search reads all 200 MB.
const PATTERNS = [
  "chargeCustomer",
  "(?i)CHARGEcustomer",
  "function\\s+charge\\w+\\(",
  "\\b(chargeCustomer|refundOrder|voidInvoice)\\b",
];
const large = Object.fromEntries(Array.from({ length: 20_000 }, (_, file) => [pathOf(file), sourceOf(file, 182)]));
const megabytes = Object.values(large).reduce((sum, text) => sum + text.length, 0) / 1e6;
const calls = [["read", { path: pathOf(0), to: 1 }], ...PATTERNS.map((pattern) => ["search", { pattern }])] as [
  string,
  object,
][];
const investigation = (request) => calls[request.turn - 1] && toolCalls(calls[request.turn - 1]);
const { log, requests } = await run(
  { ...large, "zz/last.ts": "export function chargeCustomer() {}\n" },
  { files: { [DESIGN]: designOf(10_000) } },
  scriptedReviewers({}, { investigation }),
  "awaiting_approval",
  { NODE_OPTIONS: `--import=${pathToFileURL("bench/lookups/peak-memory.mjs")}` },
);
const turns = requests.filter((request) => stepOf(request) === "investigation");
const [loading, ...searches] = turns.slice(1).map(({ receivedAt }, at) => receivedAt - turns[at].receivedAt - CALL_MS);
if (turns.at(-1).results.filter((result) => result.includes("zz/last.ts:1:")).length !== PATTERNS.length)
  throw new Error("A search missed its hit.");
console.log(
  `A repository of ${megabytes.toFixed(0)} MB in 20,000 files. Fetching its archive, once, took ${loading.toFixed(0)} ms.`,
);
for (const [at, pattern] of PATTERNS.entries()) report(`A search for ${pattern}`, searches[at], 1000, "ms");
report("The peak memory of that run", Number(/peak memory: (\d+)/.exec(log)[1]) / 1000, 400, "MB");

await github.close();
