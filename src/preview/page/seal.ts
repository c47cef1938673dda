// Stops, inside the page, what probing must never cause: a request that changes data, a navigation, a new window or a
// browser dialog. Each attempt is recorded for the probes. The request guard in Node catches what gets past these
// hooks, such as requests from frames, workers and scripts that kept an original function.

import { mayChangeData } from "../acting-url.js";
import { wrap } from "./watch.js";

/**
 * Something that the page tried to do. Every kind is stopped except `route`, which is a move within the document by a
 * hash or `pushState`.
 */
export interface Attempt {
  kind: "navigation" | "route" | "window" | "request" | "dialog";
  /** The URL, or the message if the attempt was a dialog. */
  target: string;
}

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
}

const sealed = { writes: false, navigation: false };
const attempts: Attempt[] = [];

/** Turns blocking on or off for each of the given kinds. New windows and browser dialogs are always blocked. */
export function seal(what: Partial<typeof sealed>): void {
  Object.assign(sealed, what);
}

/** Returns the attempts since the last call, and forgets them. */
export function takeAttempts(): Attempt[] {
  return attempts.splice(0);
}

function stopsRequest(method: unknown, address: unknown): boolean {
  if (!sealed.writes) return false;
  const url = new URL(String(address), document.baseURI);
  if (!mayChangeData(String(method), url)) return false;
  attempts.push({ kind: "request", target: url.href });
  return true;
}

function sealRequests(): void {
  wrap(window, "fetch", (proceed, [input, options]) => {
    const request = input instanceof Request ? input : { method: "GET", url: input };
    const method = (options as RequestInit | undefined)?.method ?? request.method;
    // A request that never answers leaves the page as it is, where a failure would have it show an error.
    return stopsRequest(method, request.url) ? new Promise(() => {}) : proceed();
  });
  const opened = new WeakMap<XMLHttpRequest, unknown[]>();
  wrap(XMLHttpRequest.prototype, "open", (proceed, args, request) => {
    opened.set(request, args);
    return proceed();
  });
  wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
    const [method = "GET", url = ""] = opened.get(request) ?? [];
    return stopsRequest(method, url) ? undefined : proceed();
  });
  wrap(WebSocket.prototype, "send", (proceed, _, socket) => (stopsRequest("POST", socket.url) ? undefined : proceed()));
}

function sealNavigation(): void {
  const navigation: EventTarget | undefined = Reflect.get(window, "navigation");
  navigation?.addEventListener("navigate", (event) => {
    if (!sealed.navigation) return;
    const { url, sameDocument } = (event as NavigateEvent).destination;
    if (sameDocument && url === location.href) return;
    attempts.push({ kind: sameDocument ? "route" : "navigation", target: url });
    if (!sameDocument) event.preventDefault();
  });
  wrap(window, "open", (_, [url]) => {
    attempts.push({ kind: "window", target: String(url ?? "") });
    return null;
  });
  addEventListener("click", (event) => {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    if (link?.target !== "_blank" || !link.href || event.defaultPrevented) return;
    attempts.push({ kind: "window", target: link.href });
    event.preventDefault();
  });
}

/** Installs the hooks. It must run before the page's own scripts. */
export function prepareSeal(): void {
  sealRequests();
  sealNavigation();
  const answers = { alert: undefined, confirm: false, prompt: null, print: undefined };
  for (const name of ["alert", "confirm", "prompt", "print"] as const) {
    wrap(window, name, (_, [message]) => {
      attempts.push({ kind: "dialog", target: String(message ?? "") });
      return answers[name];
    });
  }
}
