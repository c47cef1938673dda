import { MAX_ROUTES } from "../../config/schema.js";
import { UsageError } from "../../problem.js";
import { mayAct } from "../acting-url.js";
import { withoutSecrets } from "../credentials.js";
import type { Outline } from "../page/outline.js";
import { pageKey } from "../page-key.js";
import type { SiteResponse } from "./browser/requests.js";

// Decides which routes are captured. A route is a path under the site's base path, so the same route names a page on
// the preview and on its baseline.

/** Discovery stops once there are this many routes besides the entry page. */
const MORE_ROUTES = 4;
const MOST_CANDIDATES = 24;
/** Matches a path that ends in a file extension other than that of a page. */
const FILE = /\.(?!html?$|php$|aspx?$)[a-z][a-z\d]{1,4}$/i;
const SIGN_OUT_TEXT = /^(log|sign) ?(out|off)/i;

/** The URL that routes are relative to. `base.pathname` ends in a slash. */
export type Base = URL;

/**
 * Infers the base path that a preview is served under, such as `/repo/pr-7/`. The entry page's path counts as the base
 * path if at least half of the page's own links or assets are under it.
 */
export function rootOf(entry: URL, page: Outline): string {
  const root = entry.pathname.replace(/\/index\.html?$/, "").replace(/\/?$/, "/");
  const inside = (urls: string[]): number | undefined => {
    const own = urls
      .filter((url) => url.startsWith(`${new URL(page.url).origin}/`))
      .map((url) => `${new URL(url).pathname}/`);
    return own.length > 0 ? own.filter((path) => path.startsWith(root)).length / own.length : undefined;
  };
  const elsewhere = page.links.map(({ url }) => url).filter((url) => url.split("#")[0] !== page.url.split("#")[0]);
  const isFolder = new URL(page.url).pathname.startsWith(root);
  const share = isFolder
    ? Math.max(inside(elsewhere) ?? inside(page.assets) ?? 1, inside(page.assets) ?? 0)
    : inside(page.assets);
  return (share ?? 0) >= 0.5 ? root : "/";
}

/** Turns a URL into a route, without its secrets. A fragment is kept only if it is a hash route, such as `#/a`. */
export function routeOf(url: URL, base: Base): string {
  const { pathname, search, hash } = new URL(withoutSecrets(url));
  const path = pathname.startsWith(base.pathname) ? pathname.slice(base.pathname.length - 1) : "/";
  return path + search + (/^#!?\/./.test(hash) ? hash : "");
}

export function urlOf(route: string, base: Base): string {
  return base.origin + base.pathname + route.slice(1);
}

/** Normalises the routes that a person wrote, which may or may not include the base path. */
export function namedRoutes(written: string[], base: Base): string[] {
  const refuse = (cause: string, fix: string): UsageError =>
    new UsageError({ problem: "The routes cannot be used.", cause, fix });
  if (written.length > MAX_ROUTES) throw refuse(`There are ${written.length}.`, `Name at most ${MAX_ROUTES}.`);
  const routes = written.map((text) => {
    const url = URL.canParse(text.trim(), base.origin) ? new URL(text.trim(), base.origin) : undefined;
    if (url?.origin !== base.origin)
      throw refuse(`${text} is not on the site under review.`, "Give paths, such as /pricing.");
    return routeOf(url, url.pathname.startsWith(base.pathname) ? base : new URL(base.origin));
  });
  return [...new Set(routes)];
}

function sitemapEntries(xml: string): URL[] {
  const locations = [...xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]+)/g)].map(([, text = ""]) =>
    text.replaceAll("&amp;", "&"),
  );
  return locations.filter((text) => URL.canParse(text, "http://site")).map((text) => new URL(text, "http://site"));
}

/** The two kinds of request that route discovery makes. `get` fetches a body, and `check` needs only the headers. */
export interface Lookup {
  get(url: string): Promise<SiteResponse | undefined>;
  check(url: string): Promise<SiteResponse | undefined>;
}

/**
 * Lists the sitemap's routes, shallow pages first. A sitemap names production's host and perhaps production's base
 * path, so each entry is tried under every base path that it may have.
 */
async function fromSitemap(base: Base, lookup: Lookup): Promise<string[]> {
  const read = async (path: string): Promise<string> => {
    const answer = await lookup.get(urlOf(path, base));
    return answer?.status === 200 ? answer.text : "";
  };
  let xml = await read("/sitemap.xml");
  // Of a sitemap index, only the first sitemap is read.
  const part = xml.includes("<sitemapindex") && sitemapEntries(xml)[0];
  if (part) xml = (await read(part.pathname)) || (await read(part.pathname.replace(/.*\//, "/")));
  const depth = (url: URL): number => url.pathname.split("/").filter(Boolean).length;
  const entries = sitemapEntries(xml).sort((a, b) => depth(a) - depth(b));
  const top = entries[0]?.pathname.replace(/\/?$/, "/") ?? "/";
  const underTop = entries.length > 1 && entries.every((url) => `${url.pathname}/`.startsWith(top));
  const roots = [base.pathname, "/", ...(underTop ? [top] : [])];
  const spellings = (url: URL): string[] =>
    roots.filter((root) => url.pathname.startsWith(root)).map((root) => routeOf(url, new URL(root, base)));
  return entries.slice(0, MOST_CANDIDATES).flatMap(spellings);
}

/** Lists the routes that a page links to, those in its navigation first. Downloads and sign-out links are left out. */
export function linkedRoutes(page: Outline, base: Base): string[] {
  const usable = page.links.filter(
    ({ url, text, download }) => url.startsWith(base.href) && !download && !SIGN_OUT_TEXT.test(text),
  );
  const navigation = usable.filter((link) => link.inNavigation);
  return [...navigation, ...usable].map(({ url }) => routeOf(new URL(url), base));
}

/**
 * Chooses the routes to capture after the entry page. Configured routes come first, then the routes of changed files.
 * If no routes are configured, the sitemap fills the remaining room, or the entry page's links do if the sitemap adds
 * none.
 */
export async function moreRoutes(
  {
    base,
    entry,
    page,
    configured,
    changed,
  }: { base: Base; entry: string; page: Outline; configured: string[]; changed: string[] },
  lookup: Lookup,
): Promise<string[]> {
  const seen = new Set([entry, routeOf(new URL(page.url), base)].map(pageKey));
  const isNew = (route: string): boolean => !seen.has(pageKey(route)) && Boolean(seen.add(pageKey(route)));
  const chosen = configured.filter(isNew);

  /** Adds the candidates that answer with an HTML page, until there are enough routes. */
  async function take(candidates: string[]): Promise<void> {
    const isPage = (url: URL): boolean => !FILE.test(url.pathname) && !mayAct(url);
    const queue = candidates
      .filter((route) => isPage(new URL(urlOf(route, base))) && isNew(route))
      .slice(0, MOST_CANDIDATES);
    while (chosen.length < MORE_ROUTES && queue.length > 0) {
      const batch = queue.splice(0, MORE_ROUTES - chosen.length);
      const answers = await Promise.all(batch.map((route) => lookup.check(urlOf(route, base))));
      const shows = (answer: SiteResponse | undefined): boolean =>
        !!answer && answer.status < 400 && /html/.test(answer.contentType);
      chosen.push(...batch.filter((_, i) => shows(answers[i])));
      for (const route of batch) if (!chosen.includes(route)) seen.delete(pageKey(route));
    }
  }

  await take(changed);
  if (configured.length > 0) return chosen;
  const before = chosen.length;
  if (before < MORE_ROUTES) await take(await fromSitemap(base, lookup));
  if (chosen.length === before) await take(linkedRoutes(page, base));
  return chosen;
}
