import type { Dom, PageNode, Place } from "../../page/dom.js";
import { listensTo } from "../../page/watch.js";
import { quoted } from "../../page/words.js";
import type { SiteProbe } from "../probe.js";

// The `dead-link` rule finds links within the site that lead to an error page, or to a fragment that does not exist.
// Links to other sites are not followed, and fragments are checked only on pages that were captured.

const MOST_LINKS_ON_A_PAGE = 1000;
const MOST_ADDRESSES = 300;
/** A refusal (401, 403, 429) or a busy gateway (502 to 504) says nothing about the link. */
const FAILING = [404, 410, 500];
/** Matches fragments that need no element: those that the browser knows, and those that hold a route or parameters. */
const NAMES_NO_ELEMENT = /^(top|0|_)?$|^[/!]|[=/]|:~:/i;
const SCRIPTED = /^(data-.*(toggle|target|dismiss|slide|modal)|aria-(controls|expanded|haspopup)$|role$)/;

interface Links {
  links: { url: string; at: Place; scripted: boolean }[];
  /**
   * The ids and names that a fragment can point to. It is null where a script reads the fragment, since any may be
   * right.
   */
  anchors: string[] | null;
}

/** Whether a script handles the link's click, in which case its fragment need not name an element. */
function isScripted({ element }: PageNode): boolean {
  return listensTo(element, "click") || element.getAttributeNames().some((name) => SCRIPTED.test(name));
}

function anchorsOf(dom: Dom): Set<string> {
  const anchors = [
    ...document.querySelectorAll("[id],a[name]"),
    ...dom.nodes.map((node) => node.element).filter((element) => element.id),
  ];
  return new Set(anchors.flatMap((element) => [element.getAttribute("id") ?? "", element.getAttribute("name") ?? ""]));
}

function namesNothing(hash: string, anchors: Set<string>): boolean {
  const fragment = hash.slice(1);
  return !NAMES_NO_ELEMENT.test(fragment) && !spellings(fragment).some((id) => anchors.has(id));
}

export function missingFragment({ pathname, hash }: Pick<URL, "pathname" | "hash">): string {
  return `Nothing on ${pathname} has the id ${quoted(hash.slice(1))}.`;
}

/** Returns the links within this page that name no element, if a script watches the history and so may route them. */
export function possibleRoutes(dom: Dom): HTMLAnchorElement[] {
  if (!listensTo(window, "popstate") || listensTo(window, "hashchange")) return [];
  const anchors = anchorsOf(dom);
  return dom.withTag("a").flatMap((node) => {
    const link = node.element;
    const within = link instanceof HTMLAnchorElement && pageOf(link.href) === pageOf(location.href);
    return within && namesNothing(link.hash, anchors) && !isScripted(node) ? link : [];
  });
}

function collect(dom: Dom): Links {
  const own = dom.withTag("a", "area").flatMap((node) => {
    const { element } = node;
    if (!(element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement)) return [];
    if (
      element.origin !== location.origin ||
      !element.protocol.startsWith("http") ||
      element.getAttribute("href") === "#"
    )
      return [];
    // Rails and htmx send such links by another method, and Cloudflare answers its own path only at its edge.
    const special =
      element.matches("[data-method],[data-turbo-method],[hx-post],[hx-delete]") ||
      element.pathname.startsWith("/cdn-cgi/");
    return special ? [] : { node, url: element.href };
  });
  return {
    links: dom
      .sample(own, MOST_LINKS_ON_A_PAGE, "links")
      .map(({ node, url }) => ({ url, at: dom.place(node), scripted: url.includes("#") && isScripted(node) })),
    anchors: listensTo(window, "hashchange") || possibleRoutes(dom).length > 0 ? null : [...anchorsOf(dom)],
  };
}

function pageOf(url: string): string {
  return url.replace(/#.*/, "");
}

function spellings(fragment: string): string[] {
  try {
    // GitHub's Markdown renderer prefixes ids with `user-content-`, and a script makes the plain fragment work.
    return [fragment, decodeURIComponent(fragment), `user-content-${fragment}`];
  } catch {
    return [fragment];
  }
}

export const deadLink: SiteProbe<"fails" | "noFragment", Links> = {
  rule: "dead-link",
  owner: "ia",
  viewports: "once",
  faults: {
    fails: {
      severity: "high",
      title: "Links lead to an error page",
      why: "People who follow them reach a dead end.",
      fix: "Correct the address, restore the page, or redirect it.",
    },
    noFragment: {
      severity: "medium",
      title: "Links point to a part of a page that does not exist",
      why: "The page does not move to what the link promised.",
      fix: "Give the target that id, or correct the link.",
      sameAsAxe: ["skip-link"],
    },
  },
  collect,
  async conclude(pages, site) {
    const anchors = new Map(pages.map(({ url, data }) => [pageOf(url), data.anchors && new Set(data.anchors)]));
    // A page that was captured is known to load, so only the other addresses are requested.
    const addresses = [...new Set(pages.flatMap(({ data }) => data.links.map(({ url }) => pageOf(url))))].filter(
      (url) => !anchors.has(url),
    );
    if (addresses.length > MOST_ADDRESSES)
      site.note(`dead-link: checked the first ${MOST_ADDRESSES} of ${addresses.length} addresses`);
    const statuses = new Map(
      await Promise.all(addresses.slice(0, MOST_ADDRESSES).map(async (url) => [url, await site.status(url)] as const)),
    );
    return pages.flatMap(({ route, viewport, data }) =>
      data.links.flatMap(({ url, at, scripted }) => {
        const { pathname, hash } = new URL(url);
        const status = statuses.get(pageOf(url)) ?? 0;
        if (FAILING.includes(status))
          return { fault: "fails", route, viewport, at, detail: `${pathname} answers ${status}.` };
        const known = anchors.get(pageOf(url));
        if (!known || scripted || !namesNothing(hash, known)) return [];
        return { fault: "noFragment", route, viewport, at, detail: missingFragment({ pathname, hash }) };
      }),
    );
  },
};
