import type { Box } from "../../../findings/box.js";
import { VIEWPORTS } from "../../evidence.js";
import { conceal } from "./conceal.js";
import { withTimeout } from "./deadline.js";
import type { Tab } from "./tab.js";

const JPEG_QUALITY = 70;

const mirrored = new WeakMap<Tab, string>();

/**
 * Gives the tab's own DevTools session the same device emulation as Playwright's. After a screenshot Chromium restores
 * the emulation of the session that took it, so without this a phone would turn into a narrow desktop.
 */
export async function mirrorEmulation(tab: Tab): Promise<void> {
  const { width, height } = tab.page.viewportSize() ?? VIEWPORTS[tab.viewport];
  if (mirrored.get(tab) === `${width}x${height}`) return;
  mirrored.set(tab, `${width}x${height}`);
  const mobile = VIEWPORTS[tab.viewport].touch;
  await tab.cdp.send("Emulation.setDeviceMetricsOverride", {
    width,
    height,
    screenWidth: width,
    screenHeight: height,
    deviceScaleFactor: 1,
    mobile,
    screenOrientation: { angle: 0, type: mobile ? "portraitPrimary" : "landscapePrimary" },
  });
}

async function take(tab: Tab, box: Box, format: "jpeg" | "png"): Promise<Buffer> {
  await mirrorEmulation(tab);
  await conceal(tab);
  const { data } = await tab.cdp.send("Page.captureScreenshot", {
    format,
    quality: format === "jpeg" ? JPEG_QUALITY : undefined,
    clip: { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height), scale: 1 },
    optimizeForSpeed: true,
  });
  return Buffer.from(data, "base64");
}

/** Takes a picture of a part of the page. */
export function photograph(tab: Tab, box: Box, format: "jpeg" | "png"): Promise<Buffer> {
  return withTimeout(tab.stepMs, take(tab, box, format));
}

/** Takes JPEGs of any parts of a page, on or off the screen. The page must be scrolled to its top. */
export async function* photographPage(tab: Tab, boxes: Box[]): AsyncGenerator<[Box, Buffer]> {
  for (const box of boxes) yield [box, await photograph(tab, box, "jpeg")];
}
