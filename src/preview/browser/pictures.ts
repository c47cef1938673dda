import type { Box } from "../evidence.js";
import { within } from "./deadline.js";
import type { Tab } from "./tab.js";

const JPEG_QUALITY = 70;

/** `offScreen` makes Chromium lay the page out at full size for the picture, which costs more. */
export async function photograph(tab: Tab, box: Box, format: "jpeg" | "png", offScreen = false): Promise<Buffer> {
  const taken = tab.cdp.send("Page.captureScreenshot", {
    format,
    quality: format === "jpeg" ? JPEG_QUALITY : undefined,
    clip: { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height), scale: 1 },
    captureBeyondViewport: offScreen,
    optimizeForSpeed: true,
  });
  return Buffer.from((await within(tab.stepMs, taken)).data, "base64");
}
