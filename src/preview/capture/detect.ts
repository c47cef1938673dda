import type { CaptureRequest } from "../capture-request.js";
import type { Evidence } from "../evidence.js";
import { type OpenedBuild, settingOf } from "./build.js";
import { classify } from "./classify.js";
import { linkedRoutes } from "./routes.js";

/** Reads from a build's first page what kind of site this is, and which styles it uses. */
export async function detect(
  { build, tab, loaded }: OpenedBuild,
  request: CaptureRequest,
): Promise<Pick<Evidence, "classification" | "computed">> {
  await tab.step(
    "readPage",
    settingOf(request, build, { route: build.route, viewport: tab.viewport, appType: "HYBRID" }),
  );
  const { signals, computed } = await tab.call("describe");
  const { pathname, hash } = new URL(tab.page.url());
  const linked = loaded ? linkedRoutes(loaded.outline, build.base) : [];
  return { computed, classification: classify(signals, pathname + hash, linked) };
}
