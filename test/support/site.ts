import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export type Routes = Record<string, string | ((request: IncomingMessage, response: ServerResponse) => void)>;

const TYPES: Record<string, string> = { css: "text/css", js: "text/javascript", svg: "image/svg+xml", xml: "text/xml" };

/** A whole, valid document around a fragment. A whole document is left as it is. */
export function htmlPage(body: string, title = "Sample page") {
  if (/^\s*<(!doctype|html)/i.test(body)) return body;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"></head><body>${body}</body></html>`;
}

/** A site on loopback that records every request. `routes` may be changed while it runs; any other path is a 404. */
export async function startSite(routes: Routes) {
  const requests: { method: string; path: string; headers: IncomingMessage["headers"] }[] = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://site").pathname;
    requests.push({ method: request.method ?? "", path, headers: request.headers });
    const route = routes[path];
    if (typeof route === "function") return route(request, response);
    const type = TYPES[path.split(".").pop() ?? ""];
    response.writeHead(route === undefined ? 404 : 200, { "content-type": type ?? "text/html; charset=utf-8" });
    response.end(route === undefined ? "Not found" : type ? route : htmlPage(route));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, routes, requests, close };
}
