import pLimit from "p-limit";
import type { AppType } from "../../findings/preview-review.js";
import { memoize } from "../../memoize.js";
import type { Site } from "../probes/probe.js";
import { checkUrl } from "./browser/requests.js";
import { NOT_FOUND } from "./browser/reviewable.js";
import type { Tab } from "./browser/tab.js";
import { loadPage } from "./load-page.js";

const REQUESTS_AT_ONCE = 8;
/** An address that answers 404 with an app's shell has to be loaded in the tab, which is slow. */
const MOST_SHELLS = 10;

/** Builds the `Site` through which site probes check URLs. Each URL is checked once, whatever its fragment. */
export function siteOf(tab: Tab, origin: string, appType: AppType, note: (text: string) => void): Site {
  const limit = pLimit(REQUESTS_AT_ONCE);
  const inTurn = pLimit(1);
  let shells = 0;
  const statusOfShell = async (url: string): Promise<number | undefined> => {
    if (shells++ === MOST_SHELLS)
      note(`dead-link: loaded the first ${MOST_SHELLS} addresses that only the app can judge`);
    if (shells > MOST_SHELLS) return undefined;
    const result = await loadPage(tab.chromium, tab, url, { hide: [], click: [], ignore: [] }, true);
    return "obstacle" in result && result.obstacle === NOT_FOUND ? 404 : 200;
  };
  const status = memoize(async (url: string) => {
    const answer = await limit(() => checkUrl(tab, origin, url));
    return answer?.shell ? inTurn(statusOfShell, url) : answer?.status;
  });
  return { appType, note, status: (url) => status(url.replace(/#.*/, "")) };
}
