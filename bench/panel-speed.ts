// The keyless panel beside other page auditors: 5 routes at 2 viewports, each tool as a whole process.
// All use one Chromium, kept on loopback. The peers run as they come: a page at a time, with stock browser features.
// `tsx bench/panel-speed.ts panel axe` runs only those tools. Needs `npm run bundle`, and Linux for memory and CPU.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser } from "../src/preview/capture/browser/find-browser.js";
import { LOOPBACK_ONLY } from "../src/preview/capture/browser/launch.js";
import { serveFolder } from "../src/preview/capture/serve-folder.js";
import { VIEWPORTS } from "../src/preview/evidence.js";
import { median, report } from "./report.js";

const PEERS = "bench/peers";
const SITES = {
  "startbootstrap-sb-admin-2": ["index", "tables", "charts", "cards", "login"].map((name) => `/${name}.html`),
  "@tabler/preview/dist": ["index", "about", "pricing", "testimonials", "text"].map(
    (name) => `/marketing/${name}.html`,
  ),
};
const RUNS = 3;
const out = mkdtempSync(join(tmpdir(), "design-gate-bench-"));
const executablePath = findBrowser(process.env);

function descendants(pid: number): number[] {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return [pid, ...children.flatMap((child) => descendants(Number(child)))];
  } catch {
    return [];
  }
}

/** Reading PSS walks every page table and slows the process read, so a run is either timed or weighed. */
async function run(args: string[], weigh = false) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, CHROME_BIN: executablePath, DESIGN_GATE_OFFLINE: "1" };
  const began = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ticks = new Map<number, number>();
  let megabytes = 0;
  const read = (pid: number, name: string) => readFile(`/proc/${pid}/${name}`, "utf8").catch(() => "");
  const sampler = setInterval(async () => {
    const sizes = descendants(child.pid ?? 0).map(async (pid) => {
      const [user, system] = (await read(pid, "stat")).split(") ").pop()?.split(" ").slice(11, 13) ?? [];
      if (user) ticks.set(pid, Number(user) + Number(system));
      return weigh ? Number(/^Pss:\s+(\d+)/m.exec(await read(pid, "smaps_rollup"))?.[1] ?? 0) / 1024 : 0;
    });
    const total = (await Promise.all(sizes)).reduce((a, b) => a + b, 0);
    megabytes = Math.max(megabytes, total);
  }, 200);
  const [code] = await once(child, "close");
  clearInterval(sampler);
  if (code !== 0 || /partial|aborted-at-cap/.test(output.match(/"tags":\s*\[[^\]]*\]/)?.[0] ?? ""))
    throw new Error(`${args[0]} failed:\n${output.slice(0, 2000)}`);
  return {
    seconds: (performance.now() - began) / 1000,
    cpu: [...ticks.values()].reduce((a, b) => a + b, 0) / 100,
    megabytes,
  };
}

const panel = (location: string, routes: string[]) => [
  "dist/cli.js",
  "panel",
  location,
  "--routes",
  routes.join(),
  "--no-model",
  "--json",
  "--out",
  out,
];

async function compareOn(name: string, routes: string[]) {
  const site = await serveFolder(join(PEERS, "node_modules", name));
  const job = JSON.stringify({
    executablePath,
    args: [LOOPBACK_ONLY, "--disable-background-networking", "--disable-component-update", "--disable-gpu"],
    urls: routes.map((route) => new URL(route, site.url).href),
    viewports: [VIEWPORTS.desktop, VIEWPORTS.mobile],
    out,
  });
  const tools = Object.entries({
    playwright: [`${PEERS}/playwright.mjs`, job],
    axe: [`${PEERS}/playwright.mjs`, job, "axe"],
    panel: panel(site.url, routes),
    pa11y: [`${PEERS}/pa11y.mjs`, job],
    lighthouse: [`${PEERS}/lighthouse.mjs`, job],
  }).filter(([tool]) => process.argv.length < 3 || ["panel", ...process.argv].includes(tool));

  const runs: Record<string, Awaited<ReturnType<typeof run>>[]> = {};
  for (let round = 0; round < RUNS; round++) {
    // Lighthouse is slower by an order of magnitude, which one run shows.
    for (const [tool, args] of tools)
      if (round === 0 || tool !== "lighthouse") runs[tool] = [...(runs[tool] ?? []), await run(args)];
  }
  const seconds = (tool: string) => median(runs[tool].map((each) => each.seconds));
  console.log(`\n${name}`);
  for (const [tool] of tools) {
    const label = tool === "axe" ? "playwright + axe" : tool;
    console.log(
      `  ${label.padEnd(18)}${seconds(tool).toFixed(1)} s, CPU ${median(runs[tool].map(({ cpu }) => cpu)).toFixed(1)} s`,
    );
  }
  if (runs.axe) report("panel / (playwright + axe)", seconds("panel") / seconds("axe"), 1.5, "x");
  if (runs.pa11y) report("panel / pa11y-ci", seconds("panel") / seconds("pa11y"), 1, "x");
  report("panel, peak PSS of all processes", (await run(panel(site.url, routes), true)).megabytes, 1000, "MB");
  site.close();
}

/** Ten elements to a card, with faults, so that findings grow with the page as well. */
async function timeCards(count: number) {
  const card = (i: number) => `<article><h2>Item ${i}</h2><p style="color:#999">About <em>item</em> ${i}.</p>
    <ul><li><a href="#item-${i}" id="item-${i}">Open item ${i}</a></li><li><button>Save ${i}</button></li></ul><input></article>`;
  const folder = join(out, `cards-${count}`);
  mkdirSync(folder);
  const cards = Array.from({ length: count }, (_, i) => card(i)).join("");
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="en"><title>Cards</title><meta name="viewport" content="width=device-width"><main><h1>Cards</h1>${cards}</main>`,
  );
  const { seconds } = await run(panel(folder, ["/"]));
  console.log(`  ${count * 10} elements: ${seconds.toFixed(1)} s`);
  return seconds;
}

try {
  if (!existsSync(join(PEERS, "node_modules"))) {
    execFileSync("npm", ["install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"], {
      cwd: PEERS,
      stdio: "inherit",
    });
  }
  for (const [name, routes] of Object.entries(SITES)) await compareOn(name, routes);
  console.log("\none page, and one with ten times its elements");
  const usual = await timeCards(150);
  report("large / usual", (await timeCards(1500)) / usual, 10, "x");
} finally {
  rmSync(out, { recursive: true, force: true });
}
