// Builds dist/, which runs with no node_modules beside it. Only `serve` needs the package's dependencies.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { writeAssets } from "./bundle-assets.mjs";

const run = (script, ...args) => execFileSync(process.execPath, [script, ...args], { stdio: "inherit" });

for (const folder of ["lib", "dist"]) rmSync(folder, { recursive: true, force: true });

// ncc cannot read TypeScript 7, so it bundles tsc's output.
run("node_modules/typescript/bin/tsc");
const ncc = "node_modules/@vercel/ncc/dist/ncc/cli.js";
run(ncc, "build", "lib/hosts/main.js", "--out", "dist", "--no-cache", "--quiet", "--license", "licenses.txt");
await writeAssets();
