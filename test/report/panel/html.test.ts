import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { rankByVotes } from "../../../src/findings/votes.js";
import { findBrowser } from "../../../src/preview/capture/browser/find-browser.js";
import { reserveFiles } from "../../../src/preview/panel/output-folder.js";
import { writeReports } from "../../../src/preview/panel/write-reports.js";
import { runCli, tempFolder } from "../../support/cli.js";
import { judgedFinding, measuredFinding, previewReview, writeEvidence } from "../../support/evidence.js";

const HOSTILE = `"><img src=x onerror=alert(1)></script>`;
const box = { x: 360, y: 450, width: 144, height: 90 };
const locations = [{ route: "/pricing", viewport: "desktop" as const, selector: HOSTILE, box }];
const findings = rankByVotes([
  judgedFinding("brand-001", { trust: 9, mobile: 8, ia: 10 }, { locations, title: HOSTILE }),
  judgedFinding("trust-001", { brand: 1, mobile: 9, ia: 5 }),
  measuredFinding(),
]);
const browser = await chromium.launch({
  executablePath: findBrowser(process.env),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
});
afterAll(() => browser.close());

async function writeReport() {
  const out = tempFolder();
  const generatedAt = new Date();
  const { files } = await reserveFiles(out, generatedAt);
  const routes = [
    { route: "/", fingerprint: "a", change: "changed" as const },
    { route: "/pricing", fingerprint: "b" },
  ];
  const evidence = writeEvidence(`${out}/${files.evidence}`, { routes });
  const review = previewReview({ findings, routes: ["/", "/pricing"] }, ["brand", "trust", "mobile", "ia"]);
  const { paths } = await writeReports(review, evidence, out, { files, generatedAt, state: "approved" });
  return paths;
}

async function openReport(options = {}) {
  const paths = await writeReport();
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  await page.goto(pathToFileURL(paths.html).href);
  return { page, trouble };
}

test("draws numbered boxes, the vote, filters and the slider, from one file", async () => {
  const { page, trouble } = await openReport();
  expect(await page.locator("#finding-1 h3").textContent()).toBe(HOSTILE);
  expect(await page.locator("#finding-1 image").getAttribute("href")).toMatch(/^data:image\/jpeg/);
  expect(await page.locator("tbody tr").first().locator("td").allTextContents()).toEqual([
    "own",
    "9",
    "8",
    "10",
    "9.0",
  ]);

  await page.getByRole("link", { name: "Show finding 1 on the page" }).click();
  const mark = page.locator(".mark:target");
  const [drawn, picture] = await Promise.all([mark.boundingBox(), mark.locator("xpath=../img").boundingBox()]);
  const scale = 1440 / picture.width;
  expect(await mark.textContent()).toBe("1");
  expect((drawn.x - picture.x) * scale).toBeCloseTo(box.x, 0);
  expect((drawn.y - picture.y) * scale).toBeCloseTo(box.y, 0);
  expect(drawn.width * scale).toBeCloseTo(box.width, 0);

  await page.getByRole("slider").first().fill("20");
  const clip = await page
    .locator(".before")
    .first()
    .evaluate((layer) => getComputedStyle(layer).clipPath);
  expect(clip).toContain("80%");

  const visible = async () =>
    Promise.all([".finding", ".mark", "tbody tr", ".page"].map((part) => page.locator(`${part}:visible`).count()));
  expect(await visible()).toEqual([3, 3, 2, 2]);
  await page.locator('.legend [data-rank="2"] a').focus();
  expect(await page.locator('[data-route="/"] .mark:visible').allTextContents()).toEqual(["2"]);
  await page.locator('.legend [data-rank="2"] a').blur();
  await page.getByLabel("Persona", { exact: true }).selectOption("trust");
  expect(await visible()).toEqual([1, 1, 1, 2]);
  await page.getByLabel("Route", { exact: true }).selectOption("/pricing");
  expect(await visible()).toEqual([0, 0, 0, 1]);
  expect(await page.getByRole("status").textContent()).toBe("0 of 3 findings");
  expect(trouble).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the fix plan").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^---\nschema_version: 1\n.*id: brand-001/s);
});

test("follows the dark theme and fits a small phone", async () => {
  const { page } = await openReport({ colorScheme: "dark", viewport: { width: 320, height: 640 } });
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(21, 21, 20)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("is clean under the panel's own measured checks", async () => {
  const cwd = tempFolder({ "site/index.html": readFileSync((await writeReport()).html) });
  const env = { DESIGN_GATE_BROWSER: findBrowser(process.env), DESIGN_GATE_OFFLINE: "1" };
  const { json } = await runCli(["panel", "site", "--json"], { cwd, env });
  expect(json.subjects[0]).toMatchObject({ state: "approved", findings: [] });
});
