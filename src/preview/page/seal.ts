import { mayChangeData } from "../acting-url.js";
import { wrap } from "./watch.js";

// Stops, inside the page, what probing must never cause, and keeps a record for the probes. The request guard stands
// behind it for whatever gets past: frames, workers, and scripts that kept an original.

/** All were stopped but `route`, a move within the document (a hash or `pushState`), which happens. */
export interface Attempt {
  kind: "navigation" | "route" | "window" | "request" | "dialog";
  /** A URL, or a dialog's message. */
  target: string;
}

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
}

const sealed = { writes: false, navigation: false, resizes: false };
const attempts: Attempt[] = [];

export function seal(what: Partial<typeof sealed>): void {
  Object.assign(sealed, what);
}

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

export function prepareSeal(): void {
  addEventListener("resize", (event) => sealed.resizes && event.stopImmediatePropagation(), { capture: true });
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
