import { type Base, type Lookup, routeOf, urlOf } from "../routes.js";

const MOST_SITEMAPS = 20;
const MOST_ENTRIES = 5000;

function entriesOf(xml: string): URL[] {
  const locations = [...xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]+)/g)].map(([, text = ""]) =>
    text.replaceAll("&amp;", "&"),
  );
  return locations.filter((text) => URL.canParse(text, "http://site")).map((text) => new URL(text, "http://site"));
}

/** Reads the sitemaps, and those that an index lists. Each is asked of this site, whatever host its address names. */
async function readEntries(base: Base, lookup: Lookup): Promise<URL[]> {
  const read = async (path: string): Promise<string> => {
    const answer = await lookup.get(urlOf(path, base));
    return answer?.status === 200 && !/html/.test(answer.contentType) ? answer.text : "";
  };
  const declared = [...(await read("/robots.txt")).matchAll(/^sitemap:\s*(\S+)/gim)].flatMap(([, text = ""]) =>
    URL.canParse(text, "http://site") ? new URL(text, "http://site").pathname : [],
  );
  // A set's iterator also visits what is added on the way, and an index that lists itself is read once.
  const paths = new Set(["/sitemap.xml", "/sitemap-index.xml", "/sitemap_index.xml", ...declared]);
  const entries: URL[][] = [];
  for (const path of paths) {
    const xml = (await read(path)) || (path.lastIndexOf("/") > 0 ? await read(path.replace(/.*\//, "/")) : "");
    if (!xml.includes("<sitemapindex")) entries.push(entriesOf(xml));
    else
      for (const { pathname, search } of entriesOf(xml)) if (paths.size < MOST_SITEMAPS) paths.add(pathname + search);
  }
  return entries.flat().slice(0, MOST_ENTRIES);
}

/**
 * Lists the sitemap's routes, shallow pages first. A sitemap names production's host and perhaps production's base
 * path, so a few entries are tried under each base path that they may have.
 */
export async function sitemapRoutes(base: Base, lookup: Lookup): Promise<string[]> {
  const depth = (url: URL): number => url.pathname.split("/").filter(Boolean).length;
  const entries = (await readEntries(base, lookup)).sort((a, b) => depth(a) - depth(b));
  const top = entries[0]?.pathname.replace(/\/?$/, "/") ?? "/";
  const underTop = entries.length > 1 && entries.every((url) => `${url.pathname}/`.startsWith(top));
  const spellings = [...new Set([base.pathname, "/", ...(underTop ? [top] : [])])]
    .map((root) =>
      entries.filter((url) => `${url.pathname}/`.startsWith(root)).map((url) => routeOf(url, new URL(root, base))),
    )
    .filter((routes) => routes.length > 0);
  for (const routes of spellings.slice(0, -1)) {
    const answers = await Promise.all(routes.slice(-3).map((route) => lookup.check(urlOf(route, base))));
    if (answers.some((answer) => answer && answer.status < 400)) return routes;
  }
  return spellings.at(-1) ?? [];
}
