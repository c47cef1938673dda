import { messageOf, type Problem } from "../../../problem.js";
import type { Outline } from "../../page/outline.js";

// Decides whether a loaded page is really the site. A login wall, a host's error page or an empty page would pass most
// checks, so reviewing one would approve a site that nobody saw.

/** The reason that a page cannot be reviewed, and what to do about it. */
export type Obstacle = Omit<Problem, "problem"> & {
  /** `missing` is a route that the site does not have, and `broken` one that it has but cannot show. */
  kind: "unreachable" | "wall" | "missing" | "broken" | "empty";
};

const SIGN_IN_ADDRESS =
  /log-?[io]n|sign[-_]?(in|up)|register|password|\b(sso|o?auth\w*|saml|sessions?)\b|cloudflareaccess/i;
const SIGN_IN_WORDS = /\b(log|sign) ?(in|on)\b/i;
const WALL_WORDS =
  /authentication required|password[- ]protected|protected (site|page|deployment)|(log|sign) ?in to (continue|view|access|vercel)|cloudflare access|^just a moment|attention required|security checkpoint/i;
const HOST_ERRORS =
  /DEPLOYMENT_(NOT_FOUND|DISABLED|PAUSED)|deployment (has failed|is building|not found)|site not found|isn't a GitHub Pages site|nothing is here yet|application error|^index of \/|^directory listing for|welcome to nginx|congratulations on your new site|bad gateway|service (unavailable|suspended|waking up)|internal server error/i;
const SAYS_NOT_FOUND = /^(error )?404\b|^(page )?not found\b/i;
/** A login wall or an error page has little text. A longer page with the same words is an article about them. */
const SHORT_TEXT = 700;

const WALL_FIX =
  "Pass the host's bypass or Authorization header (preview-headers in the Action), a journey that signs in, or a signed-in storage state. To review a sign-in page itself, name it as a route.";
const DEPLOY_FIX = "Open the URL in a browser, check that the deployment succeeded, and review it again.";

export const NOT_FOUND: Obstacle = {
  kind: "missing",
  cause: "It answered with an error page (HTTP 404).",
  fix: DEPLOY_FIX,
};

/** Whether the page has drawn nothing yet, or only says that it is loading. */
export function looksEmpty({ text, hasObjects }: Outline): boolean {
  return (text === "" && !hasObjects) || /^(loading|please wait)[\s.…]*$/i.test(text);
}

/** Returns the URL for a message. The query is left out, because it may hold a token. */
export function displayUrl(address: string): string {
  const url = new URL(address);
  return url.origin + url.pathname + (/^#!?\//.test(url.hash) ? url.hash : "");
}

function pathAndHash(address: string): string {
  const url = new URL(address);
  return url.pathname + url.hash;
}

function statusObstacle(status: number): Obstacle | undefined {
  if ([401, 403, 407].includes(status))
    return { kind: "wall", cause: `It is behind a login wall (HTTP ${status}).`, fix: WALL_FIX };
  if (status < 400) return undefined;
  const kind = status === 404 || status === 410 ? "missing" : "broken";
  return { kind, cause: `It answered with an error page (HTTP ${status}).`, fix: DEPLOY_FIX };
}

/** Describes a redirect to another site, which the request guard blocked. */
export function redirectObstacle(to: string): Obstacle {
  if (SIGN_IN_ADDRESS.test(displayUrl(to)))
    return { kind: "wall", cause: `It redirects to a login wall at ${displayUrl(to)}.`, fix: WALL_FIX };
  return {
    kind: "missing",
    cause: `It redirects to another site, ${displayUrl(to)}.`,
    fix: "Give that address if it is the one to review.",
  };
}

/**
 * Returns the obstacle that a loaded page shows, if any. `named` means that a person asked for this route, so a plain
 * sign-in form is accepted. A URL that itself names a sign-in or an error page is allowed to show one.
 */
export function obstacleOn(asked: string, status: number, page: Outline, named: boolean): Obstacle | undefined {
  const refused = statusObstacle(status);
  if (refused) return refused;
  const says = (words: RegExp): boolean =>
    page.text.length < SHORT_TEXT && [page.title, page.heading].some((text) => words.test(text));
  const wantsSignIn = SIGN_IN_ADDRESS.test(pathAndHash(asked));
  const moved = displayUrl(asked).replace(/\/$/, "") !== displayUrl(page.url).replace(/\/$/, "");
  if (
    !wantsSignIn &&
    moved &&
    (SIGN_IN_ADDRESS.test(pathAndHash(page.url)) || (page.hasPassword && page.text.length < SHORT_TEXT))
  ) {
    return { kind: "wall", cause: `It redirects to a login wall at ${displayUrl(page.url)}.`, fix: WALL_FIX };
  }
  // A sign-in form with no navigation around it is a wall. With navigation, it is a page of the site.
  const onlySignIn = page.hasPassword && says(SIGN_IN_WORDS) && !page.links.some((link) => link.inNavigation);
  if (!wantsSignIn && (says(WALL_WORDS) || (onlySignIn && !named))) {
    return { kind: "wall", cause: `It shows a login wall ("${page.heading || page.title}").`, fix: WALL_FIX };
  }
  const wantsError = /error|not-?found|[45]\d\d/i.test(pathAndHash(asked));
  if (
    page.hasErrorOverlay ||
    (!wantsError &&
      (says(HOST_ERRORS) ||
        says(SAYS_NOT_FOUND) ||
        (page.links.length < 3 && page.text.length < SHORT_TEXT && HOST_ERRORS.test(page.text.slice(0, 80)))))
  ) {
    const words = page.hasErrorOverlay ? "a build error" : `"${page.heading || page.title || page.text.slice(0, 80)}"`;
    return {
      kind: says(SAYS_NOT_FOUND) ? "missing" : "broken",
      cause: `It shows an error page (${words}).`,
      fix: DEPLOY_FIX,
    };
  }
  if (!looksEmpty(page)) return undefined;
  return {
    kind: "empty",
    cause: "The page is empty.",
    fix: "Check that its scripts load from this base path. If it is only slow to draw, set preview.ready-selector.",
  };
}

/** Each row holds a pattern for the browser's error, then the cause and the fix to report. The first match wins. */
const NETWORK_ERRORS: [RegExp, string, string][] = [
  [/TOO_MANY_REDIRECTS/, "It redirects in a loop.", "Fix the redirect, or pass the cookie or header that ends it."],
  [/CONNECTION_REFUSED|SOCKS/, "The connection was refused.", "Start the server, or check the host and the port."],
  [/NAME_NOT_RESOLVED/, "Its host name does not resolve.", "Check the spelling, and that the deployment still exists."],
  [/UNSAFE_PORT/, "Chromium refuses to connect to that port.", "Serve the site on another port, such as 3000 or 8080."],
  [
    /CERT|SSL/,
    "Its TLS certificate or handshake is not valid.",
    "Fix the certificate. To trust your own, set NODE_EXTRA_CA_CERTS to a PEM file that holds it or its authority.",
  ],
  [/INVALID_AUTH/, "It is behind a login wall (HTTP 401).", WALL_FIX],
  [
    /Timeout|did not answer/,
    "It hung, or did not answer in time.",
    "Check that the server is up and that no script loops forever.",
  ],
  [/crash/i, "The page crashed the browser's tab.", "Look for a script that uses memory without end."],
];

/** Explains why a load failed. `answer` is the response to the main frame, if one came. */
export function obstacleOf(error: unknown, answer: { status: number; contentType?: string } | undefined): Obstacle {
  const message = messageOf(error);
  const refused = answer && statusObstacle(answer.status);
  if (refused) return refused;
  if (/not HTML|Download is starting|ERR_ABORTED/.test(message)) {
    const cause = `It answered with ${answer?.contentType?.split(";")[0] ?? "a download or no content"}, not an HTML page.`;
    return { kind: "missing", cause, fix: "Give the address of a page of the site." };
  }
  const [, cause, fix] = NETWORK_ERRORS.find(([pattern]) => pattern.test(message)) ?? [];
  const raw = /net::\w+/.exec(message)?.[0] ?? message.split("\n")[0];
  return { kind: "unreachable", cause: cause ?? `The browser could not load it (${raw}).`, fix: fix ?? DEPLOY_FIX };
}
