import type { PageProbe, SiteProbe } from "../probe.js";

// These are bundled into the page as well as read in Node, so they import nothing of Node's and touch the DOM only
// inside their functions.

export const PAGE_PROBES: PageProbe[] = [];

export const SITE_PROBES: SiteProbe[] = [];
