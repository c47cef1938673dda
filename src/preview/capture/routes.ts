import { MAX_ROUTES } from "../../config/schema.js";
import { UsageError } from "../../problem.js";
import { mayAct } from "../acting-url.js";
import { withoutSecrets } from "../credentials.js";
import type { Outline } from "../page/outline.js";
import type { SiteResponse } from "./browser/requests.js";

// Turns addresses into routes and back. A route is a path under the site's base path, so the same route names a page on
// the preview and on its baseline.

/** No site has this route, so it shows how a site answers an address that it does not know. */
export const MADE_UP_ROUTE = "/design-gate-no-such-page";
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

/** The two kinds of request that route discovery makes. `get` fetches a body, and `check` needs only the headers. */
export interface Lookup {
  get(url: string): Promise<SiteResponse | undefined>;
  check(url: string): Promise<SiteResponse | undefined>;
}

/** Whether a route may be a page. A file is not, and neither is an address that may change data. */
export function isPageRoute(route: string): boolean {
  const url = new URL(`http://site${route}`);
  return !FILE.test(url.pathname) && !mayAct(url);
}

/** Lists the routes that a page links to, those in its navigation first. Downloads and sign-out links are left out. */
export function linkedRoutes(page: Outline, base: Base): string[] {
  const usable = page.links.filter(
    ({ url, text, download }) => url.startsWith(base.href) && !download && !SIGN_OUT_TEXT.test(text),
  );
  const navigation = usable.filter((link) => link.inNavigation);
  return [...navigation, ...usable].map(({ url }) => routeOf(new URL(url), base)).filter(isPageRoute);
}
