// The keyless panel beside other page auditors, which visit every route at 2 viewports. Each tool is a whole process.
// All use one Chromium, kept on loopback. The peers run as they come: a page at a time, with stock browser features.
// Each site has a planted fault, and a run of the panel that does not report it fails the benchmark.
// `tsx bench/panel-speed.ts one-page app` runs only those rows. Needs `npm run bundle`, and Linux for memory and CPU.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildShop } from "../examples/shop/build.mjs";
import { findBrowser } from "../src/preview/capture/browser/find-browser.js";
import { LOOPBACK_ONLY } from "../src/preview/capture/browser/launch.js";
import { serveFolder } from "../src/preview/capture/target/serve-folder.js";
import { VIEWPORTS } from "../src/preview/evidence.js";
import { median, report } from "./report.js";

const PEERS = "bench/peers";
const SITES = {
  "startbootstrap-sb-admin-2": ["index", "tables", "charts", "cards", "login"].map((name) => `/${name}.html`),
  "@tabler/preview/dist": ["index", "about", "pricing", "testimonials", "text"].map(
    (name) => `/marketing/${name}.html`,
  ),
};
const SHOP_ROUTES = [
  "",
  "products",
  "products/noodle-bowl",
  "care",
  "cart",
  "checkout",
  "about",
  "stores",
  "help",
  "contact",
  "sign-in",
  "account",
].map((path) => `/${path}`);
const RUNS = Number(process.env.RUNS ?? 3);
const wants = (row: string) => process.argv.length < 3 || process.argv.includes(row);
const out = mkdtempSync(join(tmpdir(), "design-gate-bench-"));
const executablePath = findBrowser(process.env);

interface Planted {
  rule: string;
  route: string;
}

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
async function run(args: string[], planted?: Planted, weigh = false) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, CHROME_BIN: executablePath, DESIGN_GATE_OFFLINE: "1" };
  const began = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  let [output, errors] = ["", ""];
  child.stdout.on("data", (text) => (output += text));
  child.stderr.on("data", (text) => (errors += text));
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
  if (code > (planted ? 1 : 0) || /partial|aborted-at-cap/.test(output.match(/"tags":\s*\[[^\]]*\]/)?.[0] ?? ""))
    throw new Error(`${args[0]} failed:\n${errors}${output.slice(0, 2000)}`);
  const isPlanted = ({ rule, existing, locations }) =>
    rule === planted?.rule && !existing && locations.some(({ route }) => route.startsWith(planted?.route));
  if (planted && !JSON.parse(output).subjects[0].findings.some(isPlanted))
    throw new Error(`The planted ${planted.rule} was not found.`);
  return {
    seconds: (performance.now() - began) / 1000,
    cpu: [...ticks.values()].reduce((a, b) => a + b, 0) / 100,
    megabytes,
  };
}

const panel = (location: string, ...options: string[]) => [
  "dist/cli.js",
  "panel",
  location,
  ...options,
  "--no-model",
  "--json",
  "--out",
  join(out, "reports"),
];

interface Row {
  title: string;
  folder: string;
  routes: string[];
  baseline?: string;
  planted: Planted;
  /** The most time that the panel may take, as a multiple of that of Playwright with axe. */
  limit: number;
}

async function compareOn({ title, folder, routes, baseline, planted, limit }: Row) {
  const site = await serveFolder(folder);
  const job = JSON.stringify({
    executablePath,
    args: [LOOPBACK_ONLY, "--disable-background-networking", "--disable-component-update", "--disable-gpu"],
    urls: routes.map((route) => new URL(route, site.url).href),
    viewports: [VIEWPORTS.desktop, VIEWPORTS.mobile],
    out,
  });
  const ours = baseline ? panel(folder, "--baseline", baseline) : panel(site.url, "--routes", routes.join());
  const others = {
    playwright: [`${PEERS}/playwright.mjs`, job],
    pa11y: [`${PEERS}/pa11y.mjs`, job],
    lighthouse: [`${PEERS}/lighthouse.mjs`, job],
  };
  const tools = Object.entries({
    axe: [`${PEERS}/playwright.mjs`, job, "axe"],
    panel: ours,
    ...(wants("peers") && !baseline ? others : {}),
  });

  const runs: Record<string, Awaited<ReturnType<typeof run>>[]> = {};
  for (let round = 0; round < RUNS; round++) {
    // Lighthouse is slower by an order of magnitude, which one run shows.
    for (const [tool, args] of tools)
      if (round === 0 || tool !== "lighthouse")
        runs[tool] = [...(runs[tool] ?? []), await run(args, tool === "panel" ? planted : undefined)];
  }
  const seconds = (tool: string) => median(runs[tool].map((each) => each.seconds));
  console.log(`\n${title}`);
  for (const [tool] of tools) {
    const label = tool === "axe" ? "playwright + axe" : tool;
    console.log(
      `  ${label.padEnd(18)}${seconds(tool).toFixed(1)} s, CPU ${median(runs[tool].map(({ cpu }) => cpu)).toFixed(1)} s`,
    );
  }
  report("panel / (playwright + axe)", seconds("panel") / seconds("axe"), limit, "x");
  if (runs.pa11y) report("panel / pa11y-ci", seconds("panel") / seconds("pa11y"), 1, "x");
  report("panel, peak PSS of all processes", (await run(ours, planted, true)).megabytes, 1000, "MB");
  site.close();
}

/** Copies a folder, and replaces one text in one of its files. */
function edited(from: string, name: string, file: string, old: string, now: string) {
  const folder = join(out, name);
  cpSync(from, folder, { recursive: true });
  const text = readFileSync(join(folder, file), "utf8");
  if (!text.includes(old)) throw new Error(`${file} does not hold ${old}.`);
  writeFileSync(join(folder, file), text.replace(old, now));
  return folder;
}

/** Writes a manual of 50 pages that share a navigation, a footer and a style sheet. One page has a warning. */
function writeManual() {
  const folder = join(out, "manual");
  const files = Array.from({ length: 50 }, (_, i) => (i === 0 ? "index.html" : `topic-${i}.html`));
  const links = files.map((file, i) => `<li><a href="${file}">Topic ${i}</a></li>`).join("");
  const section = (page: number, n: number) => `<section><h2>Part ${n} of topic ${page}</h2>
    <p>${`This is sentence ${n} about topic ${page}, which runs on as a sentence in a manual does. `.repeat(4)}</p>
    <ul><li>A first point</li><li>A second point, with <a href="${files[(page + n) % 50]}">a related topic</a></li></ul></section>`;
  mkdirSync(folder);
  writeFileSync(
    join(folder, "site.css"),
    `body{margin:0;font:16px/1.6 sans-serif;color:#222}header,footer{padding:16px;background:#123;color:#fff}a{color:#0645ad}
    nav ul{display:flex;flex-wrap:wrap;gap:12px;list-style:none}main{max-width:680px;margin:auto;padding:16px}.warning{color:#800}`,
  );
  for (const [i, file] of files.entries()) {
    const warning = i === 37 ? '<p class="warning">Switch off the power first.</p>' : "";
    writeFileSync(
      join(folder, file),
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>Topic ${i}</title><meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="site.css"><header>The manual</header><nav><ul>${links}</ul></nav>
      <main><h1>Topic ${i}</h1>${warning}${[1, 2, 3, 4, 5].map((n) => section(i, n)).join("")}</main><footer>Written by us</footer>`,
    );
  }
  return {
    baseline: folder,
    routes: files.map((file) => `/${file}`),
    planted: { rule: "text-unreadable", route: "/topic-37.html" },
  };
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
  const { seconds } = await run(panel(folder, "--routes", "/"));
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
  const manual = writeManual();
  if (wants("one-page")) {
    const folder = edited(manual.baseline, "one-page", "topic-37.html", 'class="warning"', 'style="color:#eee"');
    await compareOn({ title: "50 static pages, one changed", ...manual, folder, limit: 0.25 });
  }
  if (wants("stylesheet")) {
    const folder = edited(
      manual.baseline,
      "stylesheet",
      "site.css",
      ".warning{color:#800}",
      ".warning{color:#eee}h2{color:#036}",
    );
    await compareOn({ title: "50 static pages, the shared style sheet changed", ...manual, folder, limit: 1.5 });
  }
  if (wants("app")) {
    const [baseline, folder] = [join(out, "shop"), join(out, "shop-changed")];
    await Promise.all([buildShop(baseline), buildShop(folder, "dialog-close-unnamed")]);
    const planted = { rule: "name-lost", route: "/products/" };
    await compareOn({
      title: "an app of 12 routes, with its states",
      folder,
      baseline,
      routes: SHOP_ROUTES,
      planted,
      limit: 4,
    });
  }
  for (const [name, routes] of wants("named") ? Object.entries(SITES) : []) {
    const button = '<button style="width:48px;height:48px"></button></body>';
    const folder = edited(join(PEERS, "node_modules", name), name.replace(/\W/g, "-"), routes[4], "</body>", button);
    const planted = { rule: "axe/button-name", route: routes[4] };
    await compareOn({ title: `five named routes of ${name}, no baseline`, folder, routes, planted, limit: 1 });
  }
  if (wants("large")) {
    console.log("\none page, and one with ten times its elements");
    const usual = await timeCards(150);
    report("large / usual", (await timeCards(1500)) / usual, 10, "x");
  }
} finally {
  rmSync(out, { recursive: true, force: true });
}
