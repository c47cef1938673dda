import { onTestFinished } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { capture } from "../../src/preview/capture/capture.js";
import type { CaptureRequest } from "../../src/preview/capture-request.js";
import { tempFolder } from "./cli.js";
import { type Routes, startSite } from "./site.js";

/** A site that stops when the calling test ends. */
export async function siteFor(routes: Routes) {
  const site = await startSite(routes);
  onTestFinished(site.close);
  return site;
}

type Options = Partial<Omit<CaptureRequest, "settings">> & { settings?: Partial<CaptureRequest["settings"]> };

/** A real capture, on loopback and at the desktop viewport alone unless told otherwise. It needs dist/. */
export function captureOf(location: string, { settings, ...options }: Options = {}) {
  return capture({
    target: { location },
    folder: tempFolder(),
    env: process.env,
    offline: true,
    viewports: ["desktop"],
    settings: { ...DEFAULT_CONFIG.preview, ...settings },
    ...options,
  });
}
