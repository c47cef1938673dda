// Lighthouse's accessibility category on each URL at both viewports, in one browser.
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";

const { executablePath, args, urls, viewports } = JSON.parse(process.argv[2]);
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const chrome = await launch({ chromePath: executablePath, chromeFlags: ["--headless", ...args, ...sandbox] });
try {
  for (const { width, height, touch } of viewports) {
    for (const url of urls) {
      const { lhr } = await lighthouse(url, {
        port: chrome.port,
        onlyCategories: ["accessibility"],
        formFactor: touch ? "mobile" : "desktop",
        screenEmulation: { width, height, mobile: touch, deviceScaleFactor: 1 },
      });
      if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    }
  }
} finally {
  chrome.kill();
}
