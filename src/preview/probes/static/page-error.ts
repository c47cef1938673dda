import type { Dom, Place } from "../../page/dom.js";
import { digest } from "../../page/identity.js";
import type { Hit, PageFacts, SiteProbe } from "../probe.js";

// The `page-error` rule reports uncaught errors, and the site's own scripts, styles, images and fonts that fail to
// load. Failures that come from another origin being out of reach are left out, since the page is not at fault.

/**
 * Browsers raise a ResizeObserver error for a frame that they skipped, and AbortError for a request that the page gave
 * up.
 */
const HARMLESS = /ResizeObserver loop|^AbortError/;
const MISSING_SCRIPT_SYMPTOM = /is not defined|is not a (function|constructor)|of undefined/;
const REFUSED_REQUEST_SYMPTOM = /Failed to fetch|Network ?Error/i;
/** Only a preview host's own edge answers these paths, so they fail everywhere else. */
const HOST_PATH = /^\/(_vercel|cdn-cgi|\.netlify)\//;
/** Matches the hash in a file's name. It is removed so that the same file is recognised in two builds. */
const BUILD_HASH = /[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(?=\.\w+$)/;

type Kind = "uncaught" | "code" | "asset";
const KIND_BY_TYPE: Record<string, Kind> = { script: "code", stylesheet: "code", image: "asset", font: "asset" };

interface Resources {
  page: Place;
  brokenImages: { url: string; at: Place }[];
  scriptHosts: string[];
}

function collect(dom: Dom): Resources {
  return {
    page: { ...dom.place(document.body ?? document.documentElement), box: { x: 0, y: 0, width: 0, height: 0 } },
    brokenImages: dom.withTag("img").flatMap((node) => {
      const { element } = node;
      const broken = element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0;
      return broken && element.currentSrc ? { url: element.currentSrc, at: dom.place(node) } : [];
    }),
    scriptHosts: [...document.scripts].flatMap(({ src }) => (URL.canParse(src) ? new URL(src).hostname : [])),
  };
}

/** Gives a place to a fault that has no element. Its words identify it, so a second error on a page counts as new. */
function placeFor({ page }: Resources, words: string): Place {
  return { ...page, element: digest(words) };
}

function failures({ failed, data }: PageFacts<Resources>): Hit<Kind>[] {
  return failed
    .toSorted((a, b) => a.url.localeCompare(b.url))
    .flatMap(({ url, type, reason, sameOrigin }) => {
      const [fault, { pathname }] = [KIND_BY_TYPE[type], new URL(url)];
      if (!fault || !sameOrigin || HOST_PATH.test(pathname)) return [];
      const detail = `The ${type} ${pathname} failed: ${reason}.`;
      const images = data.brokenImages.filter((image) => image.url === url).map((image) => image.at);
      const file = pathname.slice(pathname.lastIndexOf("/")).replace(BUILD_HASH, "");
      return (images.length > 0 ? images : [placeFor(data, file)]).map((at) => ({ fault, at, detail }));
    });
}

/**
 * Whether the page is to blame for an error. One that follows from another origin being out of reach is not its fault.
 */
function isOwnFault(message: string, { failed, refused, data }: PageFacts<Resources>): boolean {
  const foreign = failed.filter((failure) => !failure.sameOrigin);
  const lacksScript =
    foreign.some(({ type }) => type === "script") || data.scriptHosts.some((host) => refused.includes(host));
  if (lacksScript && MISSING_SCRIPT_SYMPTOM.test(message)) return false;
  return !(foreign.length + refused.length > 0 && REFUSED_REQUEST_SYMPTOM.test(message));
}

export const pageError: SiteProbe<Kind, Resources> = {
  rule: "page-error",
  owner: "trust",
  viewports: ["desktop", "mobile"],
  faults: {
    uncaught: {
      severity: "high",
      title: "A script throws an error as the page loads",
      why: "Whatever that script had left to set up does not work.",
      fix: "Open the page with the browser's console showing, and fix the error at its source.",
    },
    code: {
      severity: "high",
      title: "A script or style sheet fails to load",
      why: "The page lacks behaviour or styling that it was built to have.",
      fix: "Correct the path, or add the file to the build.",
    },
    asset: {
      severity: "medium",
      title: "An image or font fails to load",
      why: "People see a gap or a stand-in, and the site looks broken.",
      fix: "Correct the path, or add the file to the build.",
    },
  },
  collect,
  async conclude(pages, site) {
    return pages.flatMap((page) => {
      const { route, viewport, url, data } = page;
      const messages = [...new Set(page.uncaught)].filter((message) => !HARMLESS.test(message)).sort();
      const own = messages.filter((message) => isOwnFault(message, page));
      if (own.length < messages.length)
        site.note(`page-error: left out errors on ${route} that follow from another origin being out of reach`);
      const errors = own.map((message): Hit<Kind> => {
        const detail = message.replaceAll(new URL(url).origin, "");
        return { fault: "uncaught", at: placeFor(data, detail.replace(/\d+/g, "")), detail };
      });
      return [...errors, ...failures(page)].map((hit) => ({ ...hit, route, viewport }));
    });
  },
};
