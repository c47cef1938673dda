import type { Dom } from "../../../page/dom.js";
import { effectOf, freezePage, waitFully } from "../../../page/interaction/effects.js";
import { sendClick } from "../../../page/interaction/input.js";
import type { Hit } from "../../probe.js";
import { missingFragment, possibleRoutes } from "../../static/dead-link.js";
import { isRisky } from "./trial-plan.page.js";

/** The first link may name the view that is on show already, so more than one is followed. */
const MOST_FOLLOWED = 3;

/** If any of the links draws something, the page routes by fragment and all of them pass. */
export async function findUnroutedFragments(dom: Dom): Promise<{ hits: Hit<"noFragment">[]; changed: boolean }> {
  const links = possibleRoutes(dom);
  if (links.length === 0) return { hits: [], changed: false };
  await freezePage(dom);
  const followed = new Map(links.filter((link) => !isRisky(link)).map((link) => [link.hash, link]));
  for (const link of [...followed.values()].slice(0, MOST_FOLLOWED)) {
    const { touched } = await effectOf(dom, async () => {
      sendClick(link);
      await waitFully();
    });
    if (touched.length > 0) return { hits: [], changed: true };
  }
  const hits = links.map((link) => ({
    fault: "noFragment" as const,
    at: dom.place(link),
    detail: missingFragment(link),
  }));
  return { hits, changed: true };
}
