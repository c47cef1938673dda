// Runs the built CLI on the examples, with no key. It exits 0 when each run ends as it should.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildShop } from "../examples/shop/build.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const cli = join(root, "dist/cli.js");
// The examples are projects of their own, so git must not see this repository above them.
const env = { ...process.env, GIT_CEILING_DIRECTORIES: join(root, "examples") };

const shop = mkdtempSync(join(tmpdir(), "design-gate-shop-"));

const RUNS = [
  {
    title: "A flawed design document",
    folder: "examples/documents",
    args: ["review", "docs/plans/lend-on-design.md", "--no-model"],
    exitCode: 1,
  },
  {
    title: "A sound one",
    folder: "examples/documents",
    args: ["review", "docs/plans/reminders-design.md", "--no-model"],
    exitCode: 0,
  },
  {
    title: "A site with a few faults",
    folder: "examples/site",
    // Git ignores this folder.
    args: ["panel", ".", "--no-model", "--fail-on", "critical", "--out", "../../docs/design-panel"],
    exitCode: 1,
  },
  {
    title: "A pull request that breaks the second step of a shop's checkout",
    folder: "examples/shop",
    args: [
      "panel",
      join(shop, "head"),
      "--baseline",
      join(shop, "base"),
      "--no-model",
      "--out",
      "../../docs/design-panel",
    ],
    exitCode: 1,
  },
];

spawnSync(process.execPath, ["scripts/get-browser.mjs"], { cwd: root, stdio: "inherit" });
if (!existsSync(cli)) spawnSync(process.execPath, ["scripts/bundle.mjs"], { cwd: root, stdio: "inherit" });
await Promise.all([buildShop(join(shop, "base")), buildShop(join(shop, "head"), "wizard-next-dead")]);

for (const { title, folder, args, exitCode } of RUNS) {
  console.log(`\n== ${title}, in ${folder} ==\n\n$ design-gate ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: join(root, folder), env, stdio: "inherit" });
  console.log(`\nExit code ${status}${status === exitCode ? ", as expected" : `, but it should be ${exitCode}`}.`);
  if (status !== exitCode) process.exitCode = 1;
}
rmSync(shop, { recursive: true });

console.log(`
Open the visual report above in a browser. For the reviewers and the personas, set ANTHROPIC_API_KEY and run:
  node dist/cli.js review path/to/your-design.md
  node dist/cli.js panel examples/site`);
