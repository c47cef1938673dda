import { type Box, VIEWPORTS } from "../evidence.js";
import { within } from "./deadline.js";
import type { Tab } from "./tab.js";

const JPEG_QUALITY = 70;

const mirrored = new WeakMap<Tab, string>();

/**
 * After a screenshot Chromium restores the emulation of the session that took it. Ours must therefore say what
 * Playwright's says, or a phone would turn into a narrow desktop.
 */
export async function mirrorEmulation(tab: Tab): Promise<void> {
  const { width, height } = tab.page.viewportSize() ?? VIEWPORTS[tab.viewport];
  if (mirrored.get(tab) === `${width}x${height}`) return;
  mirrored.set(tab, `${width}x${height}`);
  const mobile = VIEWPORTS[tab.viewport].touch;
  await tab.cdp.send("Emulation.setDeviceMetricsOverride", {
    ...{ width, height, screenWidth: width, screenHeight: height, deviceScaleFactor: 1, mobile },
    screenOrientation: { angle: 0, type: mobile ? "portraitPrimary" : "landscapePrimary" },
  });
}

async function take(tab: Tab, box: Box, format: "jpeg" | "png", offScreen: boolean): Promise<Buffer> {
  await mirrorEmulation(tab);
  const { data } = await tab.cdp.send("Page.captureScreenshot", {
    format,
    quality: format === "jpeg" ? JPEG_QUALITY : undefined,
    clip: { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height), scale: 1 },
    captureBeyondViewport: offScreen,
    optimizeForSpeed: true,
  });
  if (offScreen && VIEWPORTS[tab.viewport].touch) {
    // Such a screenshot also makes `(hover: none)` false, until touch is switched on anew.
    for (const enabled of [false, true]) await tab.cdp.send("Emulation.setTouchEmulationEnabled", { enabled });
  }
  return Buffer.from(data, "base64");
}

/** `offScreen` makes Chromium paint the whole page for the picture, which costs more. */
export function photograph(tab: Tab, box: Box, format: "jpeg" | "png", offScreen = false): Promise<Buffer> {
  return within(tab.stepMs, take(tab, box, format, offScreen));
}
