import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jpeg from "jpeg-js";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { rankByVotes } from "../../../src/findings/votes.js";
import { findBrowser } from "../../../src/preview/capture/browser/find-browser.js";
import { concludeReview } from "../../../src/preview/panel/conclude.js";
import { reserveFiles } from "../../../src/preview/panel/output-folder.js";
import { writeReports } from "../../../src/preview/panel/write-reports.js";
import { EDIT_DIALOG, writeChangedEvidence } from "../../support/changed-evidence.js";
import { runCli, tempFolder } from "../../support/cli.js";
import { judgedFinding, measuredFinding } from "../../support/evidence.js";

const HOSTILE = `"><img src=x onerror=alert(1)></script>`;
const box = { x: 360, y: 450, width: 144, height: 90 };
const at = (route, selector, fields = {}) => ({ route, viewport: "desktop", selector, box, ...fields });
const buttons = [
  ...[0, 1, 2, 3, 4, 5].map((n) => at("/", `#home-${n}`, { box: { ...box, x: 100 + 200 * n, y: 200 } })),
  at("/pricing", "#save", { state: EDIT_DIALOG.name, detail: "Save has no name.", box: { ...box, y: 1000 } }),
];
const findings = rankByVotes([
  judgedFinding("brand-001", { trust: 9, mobile: 8, ia: 10 }, { locations: [at("/pricing", HOSTILE)], title: HOSTILE }),
  judgedFinding("trust-001", { brand: 1, mobile: 9, ia: 5 }, { sameFault: [] }),
  judgedFinding("ia-001", { brand: 2, mobile: 3, trust: 4 }, { sameFault: [] }),
  measuredFinding({ severity: "critical", blocking: true, locations: buttons, evidence: "#home-0 has no name." }),
  measuredFinding({ id: "old", title: "Pale text", severity: "medium", existing: true }),
]);
const opinions = [
  { change: "change-a", persona: "ia", summary: HOSTILE, meant: "no", quality: "worse", reason: "Why?" },
];

const browser = await chromium.launch({
  executablePath: findBrowser(process.env),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
});
afterAll(() => browser.close());

const out = mkdtempSync(join(tmpdir(), "design-gate-reports-"));
afterAll(() => rmSync(out, { recursive: true }));

async function writeReport(panel: string[]) {
  const generatedAt = new Date();
  const { files } = await reserveFiles(out, generatedAt);
  const evidence = writeChangedEvidence(`${out}/${files.evidence}`);
  const outcome = { findings, opinions, personas: panel.map((id) => ({ id })), tags: [], notes: [] };
  const review = concludeReview(evidence, outcome, { earlier: [], dismissed: [], capped: false });
  return (await writeReports(review, evidence, out, { files, generatedAt, state: "needs_revision" })).paths.html;
}

const REPORT = await writeReport(["brand", "trust", "mobile", "ia"]);

/** Opens the report, and fails the test if it logs an error or asks for another file. */
async function openReport(options = {}, report = REPORT) {
  const page = await browser.newPage(options);
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(pathToFileURL(report).href);
  return page;
}

const texts = (page, selector) => page.locator(`${selector}:visible`).allTextContents();
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);

test("a phone's first screen names the blocker, and the large numbers count findings", async () => {
  const page = await openReport({ viewport: { width: 390, height: 664 } });
  const blocker = page.locator("header").getByRole("link", { name: "A link has no name" });
  const { y, height } = await blocker.boundingBox();
  expect(y + height).toBeLessThan(664);
  expect(await texts(page, ".figures div")).toEqual(["new critical1", "new high3", "new medium0"]);
  expect(await page.locator(".tally").textContent()).toMatch(/^4 new findings.*by element: 8 new/);
  await blocker.click();
  expect(await page.locator(":target h3").textContent()).toBe("A link has no name");
});

test("follows the dark theme and fits a small phone", async () => {
  const page = await openReport({ colorScheme: "dark", viewport: { width: 320, height: 640 } });
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(21, 21, 20)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

describe("what changed", () => {
  /** Names the build that a picture shows at each share of its width. The baseline's screenshots are blue. */
  async function buildsAcross(locator, shares) {
    const { data, width } = jpeg.decode(await locator.screenshot({ type: "jpeg" }));
    const pixel = (share) => data.subarray((20 * width + Math.round(share * width)) * 4);
    return shares.map(pixel).map(([red, , blue]) => (blue - red > 200 ? "before" : "after"));
  }

  test("comes first, with both builds of a change far down a long page", async () => {
    const page = await openReport();
    expect((await texts(page, "h2"))[0]).toBe("What changed");
    const change = page.locator(".change").first();
    expect(await change.textContent()).toMatch(/The footer's text changed.*<\/script>.*ia not meant, worse\. Why\?/s);
    expect(await buildsAcross(change.locator(".sides"), [0.25, 0.75])).toEqual(["before", "after"]);
    expect(await texts(page, ".pair figcaption")).toEqual(["BeforeAfter", "BeforeAfter", "Before"]);
  });

  test("has a line that follows a drag and the keyboard, and selects nothing", async () => {
    const page = await openReport();
    await page.getByLabel("Compare with a slider").check();
    const sides = page.locator(".sides").first();
    await sides.hover();
    const { x, y, width } = await sides.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width * 0.2, y - 60, { steps: 3 });
    await page.mouse.up();
    expect(await page.evaluate(() => getSelection().type)).not.toBe("Range");
    expect(await buildsAcross(sides, [0.15, 0.25])).toEqual(["before", "after"]);
    await page.getByRole("slider").first().press("End");
    expect(await buildsAcross(sides, [0.15, 0.9])).toEqual(["before", "before"]);
  });
});

describe("the filters", () => {
  const ids = (page) => texts(page, ".finding .labels code");

  test("narrow the findings, last through a reload, and say when nothing is left", async () => {
    const page = await openReport();
    await choose(page, "Status", "new");
    expect(await ids(page)).toEqual(["brand-001", "trust-001", "ia-001", "link-name"]);
    await choose(page, "Severity", "high");
    await choose(page, "Persona", "trust");
    await page.reload();
    expect(await ids(page)).toEqual(["trust-001"]);
    expect(await texts(page, "tbody .pin")).toEqual(["2"]);
    expect(await texts(page, ".empty")).toEqual([]);

    await choose(page, "Route", "/pricing");
    expect(await page.getByRole("status").textContent()).toBe("0 of 5 findings");
    expect((await texts(page, ".empty")).join()).toContain("No finding matches");
    await page.getByRole("button", { name: "Clear the filters" }).click();
    await page.reload();
    expect(await ids(page)).toHaveLength(5);
  });

  test("with a route chosen, a card shows that route's element and its steps, and leads to it", async () => {
    const page = await openReport();
    await choose(page, "Route", "/pricing");
    const card = await page.locator("#finding-4").innerText();
    expect(card).toMatch(/Save has no name.*Pressed "Edit".*#save.*Press "Edit"\./s);
    expect(card).not.toContain("#home");
    expect(await texts(page, ".change h3 code")).toEqual(["/pricing"]);
    await page.getByRole("link", { name: "Show finding 4 on the page" }).click();
    expect(await texts(page, "figure:has(.spot) figcaption")).toEqual(['desktop, Pressed "Edit"']);
    const { y } = await page.locator(".spot").boundingBox();
    expect(y > 0 && y < page.viewportSize().height).toBe(true);
  });

  test("give way when a link leads to a finding that they hide", async () => {
    const page = await openReport();
    await choose(page, "Status", "existing");
    await page.locator(".urgent a").click();
    expect(await page.locator("#finding-4").isVisible()).toBe(true);
  });
});

test("marks every faulty element where it is, and Escape ends the spotlight", async () => {
  const page = await openReport();
  const home = '.page:has(h3 code:text-is("/")) .mark';
  const everything = await texts(page, home);
  expect(everything).toEqual(["2", "3", ..."444444", "5"]);
  await page.getByRole("link", { name: "Show finding 4 on the page" }).click();
  expect(await texts(page, home)).toEqual([..."444444"]);
  const mark = page.locator(".spot");
  const [drawn, picture] = await Promise.all([mark.boundingBox(), mark.locator("..").boundingBox()]);
  const measured = [drawn.x - picture.x, drawn.y - picture.y, drawn.width];
  expect(measured.map((length) => Math.round((length * 1440) / picture.width))).toEqual([100, 200, 144]);

  await page.keyboard.press("Escape");
  expect([await texts(page, home), await mark.count()]).toEqual([everything, 0]);
  await page.locator('.legend [data-rank="2"] a').focus();
  expect(await texts(page, home)).toEqual(["2"]);
});

describe("the vote", () => {
  test("has the scores, their reasons, the dissent and the persona-only signal", async () => {
    const page = await openReport();
    expect(await texts(page, "tbody tr:first-child td")).toEqual(["own", "9", "8", "10", "9.0"]);
    expect(await texts(page, '.view:has-text("Dissent watch") .quotes p')).toEqual([
      "mobile 9 So says mobile.",
      "brand 1 So says brand.",
    ]);
    await page.getByText("The reasons for every score").click();
    expect(await texts(page, "#vote details p")).toHaveLength(9);
    await page.locator('.view:has-text("Persona-only signal") a').click();
    expect(await page.locator(":target h3").textContent()).toBe("Title of ia-001");
  });

  test("of three personas is only directional, with no dissent watch", async () => {
    const page = await openReport({}, await writeReport(["brand", "trust", "ia"]));
    expect(await page.locator("#vote").textContent()).toContain("only directional");
    expect(await texts(page, ".view h3")).toEqual(["Persona-only signal"]);
  });
});

test("keeps a page's text as text, and carries the fix plan", async () => {
  const page = await openReport();
  expect(await page.locator("#finding-1 h3").textContent()).toBe(HOSTILE);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the fix plan").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^---\nschema_version: 1\n.*id: brand-001/s);
});

test("is clean under the panel's own measured checks", async () => {
  const cwd = tempFolder({ "site/index.html": readFileSync(REPORT) });
  const env = { DESIGN_GATE_BROWSER: findBrowser(process.env), DESIGN_GATE_OFFLINE: "1" };
  const { json } = await runCli(["panel", "site", "--json"], { cwd, env });
  expect(json.subjects[0]).toMatchObject({ state: "approved", findings: [] });
});
