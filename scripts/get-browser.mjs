// Makes sure that there is a Chromium for the tests and the demo. Silent when there is one already.
import { spawnSync } from "node:child_process";
import { tsImport } from "tsx/esm/api";

const { findBrowser } = await tsImport("../src/preview/capture/browser/find-browser.ts", import.meta.url);

function missing() {
  try {
    findBrowser(process.env);
    return undefined;
  } catch (error) {
    return error.message;
  }
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: ["ignore", 2, 2], env, timeout: 600_000 }).status === 0;
}

function download() {
  run(process.execPath, "node_modules/playwright/cli.js", "install", "chromium", "--no-shell");
  if (!missing() && isRoot) run(process.execPath, "node_modules/playwright/cli.js", "install-deps", "chromium");
}

function installPackage() {
  if (run("apt-get", "update", "-qq"))
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation");
  else if (!run("dnf", "install", "-y", "chromium")) run("apk", "add", "chromium");
}

const isRoot = process.getuid?.() === 0;
// A setting that names no program is the person's to correct: a download would not be used.
const isChosen = process.env.DESIGN_GATE_BROWSER || process.env.CHROME_BIN;

if (missing() && !isChosen) {
  console.error("No Chromium was found. Trying Playwright's download.");
  download();
  if (missing() && isRoot) {
    console.error("The download failed. Installing the system's package.");
    installPackage();
  }
}
const problem = missing();
if (problem) {
  console.error(problem);
  process.exitCode = 1;
}
