import { once } from "node:events";
import { createReadStream, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { unescape as decoded } from "node:querystring";
import { pipeline } from "node:stream";
import { lookup } from "mrmime";
import { WITHHELD_HEADER } from "../browser/traffic.js";

export interface ServedFolder {
  /** The server's URL, which ends in the base path that the site was built for. */
  url: string;
  /** The page to start from, relative to `url`. It is undefined when the top of the folder holds no page. */
  entry: string | undefined;
  /** The real path of the folder. */
  path: string;
  /** Returns the real path of a file in the folder, unless it is one that is not served. */
  fileAt(name: string): string | undefined;
  /** Returns the real path of the document that is sent for a route's path. */
  documentAt(path: string): string | undefined;
  close(): void;
}

/** The real path of a file in the folder. Hidden files and links that lead out of the folder are not served. */
function fileIn(folder: string, path: string): string | undefined {
  try {
    const real = realpathSync(join(folder, path));
    const hidden = relative(folder, real)
      .split(sep)
      .some((part) => part.startsWith(".") && part !== ".well-known");
    return real.startsWith(join(folder, sep)) && !hidden && statSync(real).isFile() ? real : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the path goes through a link that points out of the folder. What it points to is never looked at. */
function leavesByLink(folder: string, path: string): boolean {
  const inside = join(folder, sep);
  for (let link = join(folder, path); link.startsWith(inside); link = dirname(link)) {
    try {
      if (!`${resolve(realpathSync(dirname(link)), readlinkSync(link))}${sep}`.startsWith(inside)) return true;
    } catch {
      // This part of the path is not a link.
    }
  }
  return false;
}

/**
 * Infers the base path that a site was built for. A site built for `/docs/` asks for `/docs/app.js`, while its folder
 * holds `app.js`.
 */
function basePathOf(folder: string, html: string): string {
  const assets = [...html.matchAll(/(?:src|href)=["']?(\/[^/"'\s>][^"'\s>?#]*\.(?:js|css))\b/g)].map(
    ([, path = ""]) => path,
  );
  if (assets.some((path) => fileIn(folder, path))) return "/";
  for (const parts of assets.map((path) => path.split("/"))) {
    const depth = parts.findIndex((_, i) => i > 1 && fileIn(folder, parts.slice(i).join("/")));
    if (depth > 0) return `${parts.slice(0, depth).join("/")}/`;
  }
  return "/";
}

/**
 * Whether the page has a script and almost no text. Such a page is a single-page app, which answers for every route.
 */
function isShell(html: string): boolean {
  const text = html.replace(/<(script|style|noscript|title)\b.*?<\/\1>|<[^<>]*>/gis, "").trim();
  return /<script/i.test(html) && text.length < 20;
}

/** Serves a built site on loopback as static hosts do: index pages, addresses without `.html`, and a 404 page. */
export async function serveFolder(given: string): Promise<ServedFolder> {
  const folder = realpathSync(given);
  const index = fileIn(folder, "index.html");
  const html = index ? readFileSync(index, "utf8") : "";
  const base = basePathOf(folder, html);
  // Some static hosts answer every unknown route with `200.html`, and a single-page app's index does the same job.
  const fallback = fileIn(folder, "200.html") ?? (isShell(html) ? index : undefined);

  const fileFor = (path: string): string | undefined =>
    (path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`])
      .map((name) => fileIn(folder, name))
      .find(Boolean);

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const send = (status: number, file: string | undefined): void => {
      const type = (file && lookup(file)) ?? (file ? "application/octet-stream" : "text/plain");
      // A page that declares its own encoding keeps it; hosts send UTF-8 for the rest.
      const declares =
        file && type === "text/html" && /charset|^\uFFFD/i.test(readFileSync(file, "utf8").slice(0, 1024));
      const charset = type.startsWith("text/") && !declares ? "; charset=utf-8" : "";
      response.writeHead(status, { "content-type": type + charset, "cache-control": "max-age=600" });
      if (file && request.method === "GET") pipeline(createReadStream(file), response, () => {});
      else response.end();
    };
    const { pathname, search } = new URL(`http://folder${request.url}`);
    if (request.method !== "GET" && request.method !== "HEAD") return void send(405, undefined);
    if (!`${pathname}/`.startsWith(base)) return void send(404, undefined);
    const path = decodeURIComponent(pathname.slice(base.length - 1));
    const file = fileFor(path);
    if (file) send(200, file);
    else if (fileIn(folder, `${path}/index.html`)) response.writeHead(301, { location: `${pathname}/${search}` }).end();
    else if (leavesByLink(folder, path)) response.writeHead(404, { [WITHHELD_HEADER]: "link" }).end();
    else if (fallback && !extname(path)) send(200, fallback);
    else send(404, fileIn(folder, "404.html"));
  }

  const server = createServer((request, response) => {
    try {
      answer(request, response);
    } catch {
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    entry: index
      ? ""
      : readdirSync(folder)
          .filter((name) => /\.html?$/.test(name))
          .sort()
          .map(encodeURIComponent)[0],
    path: folder,
    fileAt: (name) => fileIn(folder, name),
    documentAt: (path) =>
      fileFor(decoded(path)) ?? fileFor(`${decoded(path)}/`) ?? (extname(path) ? undefined : fallback),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
