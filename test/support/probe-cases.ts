import { type ProbeOptions, runProbe } from "./probe.js";

/** What a probe finds on a page, as sorted `fault selector` lines. */
export async function foundBy(probe: Parameters<typeof runProbe>[0], html: string, options?: ProbeOptions) {
  return (await runProbe(probe, html, options)).found.sort();
}

/** Puts markup in an open shadow root. Selectors into it start with `#shadow >>> `. */
export function inShadow(html: string) {
  return `<div id="shadow"><template shadowrootmode="open">${html}</template></div>`;
}

/** Draws markup as a client-side framework does: late, from a script, under a hashed class, with comment markers. */
export function rendered(html: string) {
  const markup = JSON.stringify(`<div class="css-1x9z2k"><!--[-->${html}<!--]--></div>`);
  return `<div id="root"></div><script>setTimeout(() => { document.getElementById("root").innerHTML = ${markup}; }, 20)</script>`;
}

export const PROSE =
  "The harbour office opens at nine and closes at five, and the ferry leaves on the hour all through the summer. ";
