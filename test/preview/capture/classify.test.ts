import { build } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { findBrowser } from "../../../src/preview/capture/browser/find-browser.js";
import { classify } from "../../../src/preview/capture/classify.js";

const contents = `import { readDom } from "./dom.js"; import { signalsOf } from "./features.js";
  globalThis.readSignals = () => signalsOf(readDom({ route: "/", viewport: "desktop", root: "/", ignoredSelectors: [] }));`;
const script = await build({ stdin: { contents, resolveDir: "src/preview/page" }, bundle: true, write: false });
const browser = await chromium.launch({
  executablePath: findBrowser(process.env),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
});
afterAll(() => browser.close());
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

async function classified(html, entry = "/") {
  await page.setContent(html);
  await page.evaluate(script.outputFiles[0].text);
  return classify(await page.evaluate("readSignals()"), entry, []);
}

const banner = (words, action) => `<div style="height:600px;background:#234;color:#fff">
  <div style="font-size:60px;padding-top:200px">${words}</div>
  <a href="#more" style="display:inline-block;padding:20px;background:#fc0">${action}</a></div>`;
const sidebar = `<nav style="position:fixed;inset:0 auto 0 0;width:220px"><a href="/a">First</a> <a href="/b">Second</a></nav>`;
const table = "<table><tr><th>Name</th><th>Value</th></tr><tr><td>depth</td><td>4</td></tr></table>";
const beside = (content) => `${sidebar}<main style="margin-left:240px">${content}</main>`;
const sample = "<pre><code>kiln fire --cone 6</code></pre>";

test.each([
  [
    "a headline that is no heading, and a button that sells nothing",
    banner("Pots that last", "Look around"),
    "LANDING",
  ],
  ["a landing page in another language", banner("Töpfe fürs Leben", "Mehr erfahren"), "LANDING"],
  ["a tool's home page with a code sample", `${banner("Fire from the shell", "Get started")}${sample}`, "LANDING"],
  ["marketing with a way in", `<nav><a href="/in">Log in</a></nav>${banner("Plan firings", "Try it")}`, "HYBRID"],
  [
    "a sidebar beside prose, code and a table",
    beside(`<h1>Options</h1><p>Set them in a file.</p>${sample}${table}`),
    "DOCS",
  ],
  ["a manual with no code", `<title>Kiln manual</title><h1>Loading</h1><p>${"Leave a gap. ".repeat(120)}</p>`, "DOCS"],
  ["a manual whose links have selling words", `<h1>Kiln</h1><a href="/a">Getting started</a>${sample}`, "DOCS"],
  ["a generated reference", '<meta name="generator" content="Sphinx 7.2"><h1>Kiln</h1>', "DOCS"],
  ["a sidebar beside a table of data", beside(`<h1>Orders</h1><button>Export</button>${table}`), "APP_UI"],
  ["a sign-in form", '<h1>Welcome</h1><form><input><input type="password"><button>Go</button></form>', "APP_UI"],
  ["a small tool under a large title", '<h1 style="font-size:80px">notes</h1><input><button>Add</button>', "APP_UI"],
])("%s", async (_, html, type) => {
  expect(await classified(html)).toMatchObject({ type, inconclusive: false });
});

test("an app's address decides where the page says little", async () => {
  expect(await classified("<h1>Overview</h1>", "/dashboard")).toMatchObject({ type: "APP_UI", inconclusive: false });
});

test("a page with only a heading is inconclusive, and gets the hybrid's panel", async () => {
  expect(await classified("<h1>Invoices</h1><p>Hello.</p>")).toMatchObject({ type: "HYBRID", inconclusive: true });
});
