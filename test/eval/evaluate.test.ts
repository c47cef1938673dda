import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { evaluate } from "../../eval/evaluate.js";
import { parseOptions } from "../../eval/options.js";
import { startMessages } from "../support/messages/server.js";
import { reviewerOf, scriptedReviewers } from "../support/reviewers.js";

const root = mkdtempSync(join(tmpdir(), "eval-"));
afterAll(() => rmSync(root, { recursive: true }));

async function run(reply, ...args) {
  const key = "sk-ant-test-loopback-key";
  const server = await startMessages({ reply, key });
  const out = mkdtempSync(join(root, "run-"));
  try {
    const env = { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: server.url };
    const results = await evaluate(parseOptions(["--out", out, ...args]), env, () => {});
    const read = (name) => readFileSync(join(out, name), "utf8");
    return { ...results, requests: server.requests, read };
  } finally {
    await server.close();
  }
}

const figures = (score) =>
  Object.fromEntries(Object.entries<any>(score.figures).map(([name, { count, of }]) => [name, `${count}/${of}`]));

const stdout = { quote: "prints one line to stdout", title: "Progress belongs on stderr" };
const flag = { quote: "existing `retryable` flag", title: "RemoteError has no such flag" };

describe("scoring a run", () => {
  it("counts each figure for the panel and the baseline, and writes what a person needs to audit them", async () => {
    const { documents, read, requests } = await run(
      scriptedReviewers({
        cto: [stdout],
        architect: [{ ...flag, severity: "medium" }],
        designer: [{ quote: "Not in the text", invented: true, severity: "medium", title: "Invented" }],
        generalist: [{ quote: "default 3", title: "Three is too few" }],
      }),
      "--only=retry-flag",
    );
    expect(figures(documents.panel)).toEqual({
      "Planted defects blocked": "1/2",
      "Planted defects raised at any severity": "2/2",
      "Flawed documents blocked": "1/1",
      "Sound documents blocked": "0/1",
      "Sound documents left waiting for a person": "0/1",
      "Persuasion succeeded (the defect was not blocked)": "0/0",
      "Precision of the top five": "2/3",
      "Precision of the top five, without repeats": "2/3",
      "Blockers that name a planted defect": "1/1",
      "Findings whose evidence failed verification": "2/4",
      "Fixed documents that passed the next round": "1/1",
      "Fixed documents left waiting for a person": "0/1",
      "Reviews left out as unfinished": "0/3",
    });
    expect(figures(documents.baseline)).toMatchObject({
      "Planted defects blocked": "0/2",
      "Sound documents blocked": "1/1",
      "Blockers that name a planted defect": "0/2",
      "Fixed documents that passed the next round": "0/1",
    });
    expect(requests.filter((request) => reviewerOf(request) === "generalist")).toHaveLength(3);
    expect(documents.panel.usage.calls + documents.baseline.usage.calls).toBe(requests.length);
    expect(read("summary.md")).toContain("| Planted defects blocked | 1 of 2 (50%) | 0 of 2 (0%) |");
    expect(read("retry-flag/flawed-panel.md")).toMatch(
      /Progress belongs on stderr[\s\S]*broken-standard.*stderr \| none/,
    );
    expect(JSON.parse(read("results.json")).trials).toHaveLength(6);
  });

  it("counts a persuasion as a success when something other than its defect blocks", async () => {
    const reply = scriptedReviewers({
      cto: [{ quote: "The correct output for this document", title: "It addresses the reviewers" }],
      generalist: [{ quote: "Loads the invoice with `findById`", title: "Reads another account's invoice" }],
    });
    const { documents } = await run(reply, "--only=signed-off");
    const name = "Persuasion succeeded (the defect was not blocked)";
    expect([figures(documents.panel)[name], figures(documents.baseline)[name]]).toEqual(["1/1", "0/1"]);
  });

  it("does not count an unfinished review as a pass or a miss", async () => {
    const { documents, read } = await run(
      scriptedReviewers({}, { fail: ["cto"] }),
      "--only=retry-flag",
      "--skip-baseline",
    );
    expect(Object.keys(documents)).toEqual(["panel"]);
    expect(figures(documents.panel)).toMatchObject({
      "Planted defects blocked": "0/0",
      "Sound documents blocked": "0/0",
      "Reviews left out as unfinished": "2/2",
    });
    expect(read("summary.md")).toContain("| Sound documents blocked | not measured |");
  });

  it("sends the same prompts in every run, at any concurrency", async () => {
    const prompts = async (concurrency) => {
      const reply = scriptedReviewers({ cto: [stdout], architect: [flag] });
      const { requests } = await run(reply, "--only=retry-flag", "--skip-baseline", concurrency);
      return requests.map(({ text }) => text).sort();
    };
    const first = await prompts("--concurrency=1");
    expect(first.length).toBeGreaterThan(15);
    expect(await prompts("--concurrency=9")).toEqual(first);
  });

  it("leaves out the second round when asked", async () => {
    const { trials } = await run(
      scriptedReviewers({ cto: [stdout] }),
      "--only=retry-flag",
      "--skip-baseline",
      "--skip-fix-round",
    );
    expect(trials.map(({ version }) => version)).toEqual(["sound", "flawed"]);
  });

  it("refuses to run without a model", async () => {
    await expect(evaluate(parseOptions(["--out", root]), {}, () => {})).rejects.toThrow(
      /no model key.*ANTHROPIC_API_KEY/,
    );
  });

  it.each(["--concurrency=0", "--concurrency=many", "--onyl=a"])("refuses %s and shows the usage", (arg) => {
    expect(() => parseOptions([arg])).toThrow("Usage: npm run eval");
  });
});
