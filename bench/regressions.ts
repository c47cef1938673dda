// Reviews every variant of the example shop against the shop itself, with no configuration and no model, five times.
// `tsx bench/regressions.ts 1 tab-crashes copy-edit` makes one run of those variants. Needs `npm run bundle`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildShop, variants } from "../examples/shop/build.mjs";
import { findBrowser } from "../src/preview/capture/browser/find-browser.js";
import { report } from "./report.js";

const [runs = "5", ...names] = process.argv.slice(2);
const chosen = variants.filter(({ name }) => names.length === 0 || names.includes(name));
const out = mkdtempSync(join(tmpdir(), "design-gate-bench-"));
const env = { PATH: process.env.PATH, HOME: out, CHROME_BIN: findBrowser(process.env), DESIGN_GATE_OFFLINE: "1" };

function review(name: string) {
  const args = ["panel", name, "--baseline", "baseline", "--no-model", "--json", "--out", "reports"];
  const options = { cwd: out, env, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve("dist/cli.js"), ...args], options);
  if (status !== 0 && status !== 1) console.log(`${name} ended with exit code ${status}: ${stderr.slice(-500)}`);
  const findings = JSON.parse(stdout).subjects?.[0].findings ?? [];
  const rules = findings.filter(({ blocking, rule }) => blocking || rule === "disappeared").map(({ rule }) => rule);
  rmSync(join(out, "reports"), { recursive: true, force: true });
  return { status, rules };
}

try {
  await buildShop(join(out, "baseline"));
  for (const { name } of chosen) await buildShop(join(out, name), name);
  for (let run = 1; run <= Number(runs); run++) {
    console.log(`\nrun ${run}`);
    const results = chosen.map(({ name, kind }) => {
      const { status, rules } = review(name);
      console.log(`  ${kind.padEnd(11)}${name.padEnd(24)}${status === 0 ? "passed" : "held  "} ${rules.join(", ")}`);
      return { kind, status, rules };
    });
    const regressions = results.filter(({ kind }) => kind === "regression");
    // A review that fails to finish stops no regression, and holds up a harmless change as much as a blocker does.
    const missed = regressions.filter(({ status }) => status !== 1).length;
    const held = results.filter(({ kind, status }) => kind !== "regression" && status !== 0).length;
    const unreported = results.filter(({ kind, rules }) => kind === "removal" && !rules.includes("disappeared")).length;
    report("regressions missed", missed, Math.floor(regressions.length / 10), `of ${regressions.length}`);
    report("harmless changes and removals held", held, 0, `of ${results.length - regressions.length}`);
    report("removals not reported", unreported, 0, "");
  }
} finally {
  rmSync(out, { recursive: true, force: true });
}
