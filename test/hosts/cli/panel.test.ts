import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../../src/preview/capture/browser/find-browser.js";
import { runCli, tempFolder } from "../../support/cli.js";
import { fault, startMessages } from "../../support/messages/server.js";
import { scriptedPanel } from "../../support/personas.js";

const page = (extra = "") => `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Tides</title><main><h1>Know your tides</h1><p>See when there is enough water to leave the harbour.</p>${extra}</main></html>`;
const NAMELESS = '<button style="width:48px;height:48px"></button>';
const browserEnv = { DESIGN_GATE_BROWSER: findBrowser(process.env), DESIGN_GATE_OFFLINE: "1" };
const panel = (cwd, args, env = {}) => runCli(["panel", ...args], { cwd, env: { ...browserEnv, ...env } });

async function modelEnv(script = {}) {
  const server = await startMessages({ reply: scriptedPanel(script) });
  onTestFinished(() => server.close());
  return server.env;
}

test("reviews a folder with the panel, and a second run marks what was seen and overwrites nothing", async () => {
  const cwd = tempFolder({ "site/index.html": page(NAMELESS) });
  const out = join(cwd, "docs/design-panel");
  const first = await panel(cwd, ["site", "--personas", "brand,trust,ia,a11y"], await modelEnv());
  expect(first.stderr).toMatch(/^DETECTED: \S+ \([A-Z_]+, confidence \d\.\d\d\)$.*Expected duration/ms);
  expect(first.stdout).toMatch(
    /Top 5.*impact 10\.5.*a11y-001.*Report: +docs\/design-panel\/report-.*Top finding: .*Next step: /s,
  );
  expect(first.code).toBe(0);

  const second = await panel(cwd, ["site", "--fail-on", "critical", "--report-only"]);
  expect(second.stdout).toMatch(/critical, blocks.*seen before.*no model key.*Fix plan: \S+\n$/s);
  expect(second.code).toBe(1);
  expect(
    readdirSync(out).filter((name) => /^(report|fix-plan)-\d{4}-\d\d-\d\d-\d{6}\.(md|html)$/.test(name)),
  ).toHaveLength(6);
  const runs = readFileSync(join(out, "runs.jsonl"), "utf8").trim().split("\n");
  expect(runs.map((line) => JSON.parse(line))).toMatchObject([
    { state: "approved", usage: { model_calls: 8 } },
    { state: "needs_revision", personas: [] },
  ]);
});

test("a failed panel exits 2 and still reports what was measured, without a header that the page echoed", async () => {
  const secret = "open-sesame-now";
  const cwd = tempFolder({ "site/index.html": page(NAMELESS).replace("Tides", secret) });
  const env = await modelEnv({ instead: () => fault("refusal") });
  const { code, json } = await panel(cwd, ["site", "--json", "--header", `X-Bypass: ${secret}`], env);
  expect(json).toMatchObject({
    state: "approved",
    subjects: [{ kind: "preview", tags: ["panel-failed", "no cross-vote"] }],
  });
  expect(json.subjects[0].findings[0]).toMatchObject({ rule: "axe/button-name", basis: "measured" });
  expect(/<h1>(.*)<\/h1>/.exec(readFileSync(json.files.html, "utf8"))?.[1]).toBe("[masked credential]");
  expect(code).toBe(2);
});

const brandFails = { instead: (persona) => (persona === "brand" ? fault("refusal") : undefined) };
const SENTENCES = { approved: "Nothing blocks.", incomplete: "Nothing blocks so far, but the review is incomplete." };

test.each([
  ["no model where personas can block", true, undefined, "incomplete", /cannot pass without them/],
  ["a failed persona that can block", true, brandFails, "incomplete", /No review from brand/],
  ["a failed persona that only advises", false, brandFails, "approved", /No review from brand/],
])("with %s, the JSON, the log and the reports agree, and it exits 1", async (_, judged, script, state, reason) => {
  const config = `preview:\n  fail-on: critical\n  judged-block: ${judged}\n`;
  const cwd = tempFolder({ "site/index.html": page(), ".github/design-gate.yml": config });
  const env = script && (await modelEnv(script));
  const { code, json } = await panel(cwd, ["site", "--json", "--personas", "brand,trust,ia"], env);
  const log = JSON.parse(readFileSync(join(cwd, "docs/design-panel/runs.jsonl"), "utf8"));
  expect([json.state, json.subjects[0].state, log.state, code]).toEqual([state, state, state, 1]);
  expect(readFileSync(json.files.report, "utf8")).toContain(`**${SENTENCES[state]}**`);
  const html = readFileSync(json.files.html, "utf8");
  expect(html).toContain(`<strong>${SENTENCES[state]}</strong>`);
  expect(html).toMatch(reason);
});

test.each([
  [["--personas", "-trsut"], /Did you mean "trust".*a11y, brand/],
  [["--fail-on", "low"], /critical, high, medium/],
  [["--routes", Array.from({ length: 51 }, (_, n) => `/${n}`).join()], /limit is 50/],
])("wrong usage exits 3 before anything is written (%#)", async (args, message) => {
  const cwd = tempFolder({ "site/index.html": page() });
  const { code, stderr } = await panel(cwd, ["site", ...args]);
  expect(stderr).toMatch(message);
  expect([code, readdirSync(cwd)]).toEqual([3, ["site"]]);
});

test("a site that cannot be reviewed leaves no folder behind", async () => {
  const cwd = tempFolder({ "site/notes.txt": "" });
  const { code, stderr } = await panel(cwd, ["site"]);
  expect(stderr).toMatch(/Error: .*Cause: .*Fix: /s);
  expect([code, readdirSync(cwd)]).toEqual([2, ["site"]]);
});
