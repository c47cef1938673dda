// Static hosts serve a single-page app by sending its shell as their "not found" page. The status is then 404 for every
// route, real or not, and only what the app draws tells them apart.

/** A shell may hold a word or two, such as "Loading". */
const LONGEST_SHELL_TEXT = 40;
const UNSHOWN = /<!--.*?(-->|$)|<(script|style|noscript|template|title|svg)\b.*?(<\/\2>|$)|<[^>]*>?/gis;

/** Whether an answer is a 404 whose page has a script and says nothing by itself. */
export function isAppShell(status: number, html: string): boolean {
  if (status !== 404 || !/<script\b/i.test(html)) return false;
  const text = html.replace(UNSHOWN, " ").replace(/\s+/g, " ").trim();
  return text.length <= LONGEST_SHELL_TEXT && !/404|not found/i.test(text);
}

const MADE_UP = "design-gate/no/such/page";

/** Returns an address below this one that no app has. */
export function madeUpAddress(address: string): string {
  const { origin, pathname } = new URL(address);
  return `${origin}${pathname.replace(/\/?$/, "/")}${MADE_UP}`;
}

/** Whether a page says what the made-up address says. A "not found" page may quote the path that was asked for. */
export function saysTheSame(address: string, text: string, madeUpText: string): boolean {
  const path = new URL(address).pathname.replace(/^\/|\/$/g, "");
  const bare = (words: string): string => words.replaceAll(MADE_UP, "").replaceAll(path, "").replaceAll("/", "");
  return bare(text) === bare(madeUpText);
}
