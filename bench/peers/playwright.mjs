// Loads and photographs each URL at both viewports, in one page per viewport. With `axe`, audits it too.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";

const { executablePath, args, urls, viewports, out } = JSON.parse(process.argv[2]);
const axe =
  process.argv[3] === "axe" && readFileSync(createRequire(`${process.cwd()}/`).resolve("axe-core/axe.min.js"), "utf8");
const browser = await chromium.launch({ executablePath, args });
for (const { width, height, touch } of viewports) {
  const page = await browser.newPage({ viewport: { width, height }, isMobile: touch, hasTouch: touch });
  for (const [i, url] of urls.entries()) {
    await page.goto(url);
    await page.screenshot({ fullPage: true, path: `${out}/${width}-${i}.png` });
    if (!axe) continue;
    await page.evaluate(axe);
    await page.evaluate(async () => (await window.axe.run()).violations);
  }
  await page.close();
}
await browser.close();
