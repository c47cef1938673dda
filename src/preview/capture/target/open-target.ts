import { readFile, stat } from "node:fs/promises";
import { validateHeaderName, validateHeaderValue } from "node:http";
import { basename, dirname } from "node:path";
import { z } from "zod";
import { ProblemError, UsageError } from "../../../problem.js";
import { decodeText } from "../../../text/decode.js";
import type { SiteLocation } from "../../capture-request.js";
import { loginOf, withoutSecrets } from "../../credentials.js";
import type { Access, StorageState } from "../browser/tab.js";
import { type ServedFolder, serveFolder } from "./serve-folder.js";

/** A preview or baseline that is ready for the browser. A folder is being served until `close` is called. */
export interface OpenTarget {
  /** The name that reports use, which is the URL without credentials or the folder's path. */
  name: string;
  entry: URL;
  /** The site's base path. Only a folder's base path is known before a page has loaded. */
  root: string | undefined;
  /** True if the person named this page. It is false for a folder, whose entry page the capture chooses. */
  namesPage: boolean;
  folder?: ServedFolder;
  access: Access;
  close(): void;
}

const storageStateSchema = z.object({
  cookies: z.array(
    z.object({
      name: z.string(),
      value: z.string(),
      domain: z.string(),
      path: z.string().default("/"),
      expires: z.number().default(-1),
      httpOnly: z.boolean().default(false),
      secure: z.boolean().default(false),
      sameSite: z.enum(["Strict", "Lax", "None"]).default("Lax"),
    }),
  ),
  origins: z
    .array(z.object({ origin: z.string(), localStorage: z.array(z.object({ name: z.string(), value: z.string() })) }))
    .default([]),
});

/** Reads a Playwright storage state, and keeps only the cookies and local storage that belong to the URL's host. */
export async function readStorageState(path: string, url: URL): Promise<StorageState> {
  const unusable = (cause: string): UsageError =>
    new UsageError({
      problem: `The storage state ${path} cannot be used.`,
      cause,
      fix: `Sign in once with \`npx playwright open --save-storage=${path} ${url.origin}\`.`,
    });
  const bytes = await readFile(path).catch(() => {
    throw unusable("There is no such file, or it cannot be read.");
  });
  let state: StorageState;
  try {
    state = storageStateSchema.parse(JSON.parse(decodeText(bytes, path)));
  } catch {
    // The parser's own message would quote the file, which holds secrets.
    throw unusable("It is not JSON with a list of cookies, as Playwright saves it.");
  }
  const cookies = state.cookies
    .filter(({ domain }) => domain === url.hostname || (domain.startsWith(".") && `.${url.hostname}`.endsWith(domain)))
    // A cookie of a parent domain is narrowed to this host, so that sibling hosts do not receive it.
    .map((cookie) => ({ ...cookie, domain: url.hostname }));
  return { cookies, origins: state.origins.filter(({ origin }) => origin === url.origin) };
}

function configuredCookie(text: string, { hostname }: URL): StorageState["cookies"][number] {
  const [, name, value] = /^\s*([^=\s;]+)\s*=\s*([^;\r\n]*?)\s*$/.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw new UsageError({
      problem: "The preview settings cannot be used.",
      cause: "An entry of preview.cookies is not of the form name=value.",
      fix: "Write each cookie as name=value, with no attributes.",
    });
  }
  return { name, value, domain: hostname, path: "/", expires: -1, httpOnly: false, secure: false, sameSite: "Lax" };
}

function headersFor(target: SiteLocation, url: URL): Record<string, string> {
  const login = loginOf(url);
  const headers = {
    ...(url.hostname.endsWith(".vercel.app") ? { "x-vercel-skip-toolbar": "1" } : {}),
    ...(login ? { authorization: `Basic ${Buffer.from(login).toString("base64")}` } : {}),
    ...target.headers,
  };
  try {
    for (const [name, value] of Object.entries(headers)) {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    }
  } catch {
    throw new UsageError({
      problem: "The preview's headers cannot be sent.",
      cause: "One of them has a character that HTTP does not allow.",
      fix: "Give one `Name: value` per line, with no space in the name.",
    });
  }
  return headers;
}

/** Turns a location into the URL of its entry page. A folder, or the folder of an HTML file, is served on loopback. */
async function locate(
  location: string,
  mayServe: boolean,
): Promise<Pick<OpenTarget, "entry" | "root" | "namesPage" | "folder" | "close">> {
  const unusable = (cause: string, fix: string): ProblemError =>
    new ProblemError({ problem: `${location.replace(/\/\/[^/]*@/, "//")} could not be reviewed.`, cause, fix });
  if (!mayServe || /^[a-z][a-z\d+.-]+:\/\//i.test(location)) {
    if (/^https?:/i.test(location) && URL.canParse(location))
      return { entry: new URL(location), root: undefined, namesPage: true, close() {} };
    throw unusable(
      "It is not a valid http or https URL.",
      "Give a URL such as http://localhost:3000, or a built folder.",
    );
  }
  const found = await stat(location).catch(() => undefined);
  if (!found) throw unusable("There is no such folder.", "Build the site first, or give a URL that starts with http.");
  const folder = await serveFolder(found.isDirectory() ? location : dirname(location));
  const { url, entry, close } = folder;
  const page = found.isDirectory() ? entry : encodeURIComponent(basename(location));
  // The other files around a single page need not be a site, so they are not compared.
  const whole = found.isDirectory() ? folder : undefined;
  return { entry: new URL(page ?? "", url), root: new URL(url).pathname, namesPage: !whole, folder: whole, close };
}

/** Whether two URLs are on one site. The scheme and a leading `www.` make no difference. */
export function sameSite(a: URL, b: URL): boolean {
  return a.host.replace(/^www\./, "") === b.host.replace(/^www\./, "");
}

/**
 * Prepares a site's entry URL, headers and cookies. A shared server passes `mayServe` as false, so that its own files
 * can never be served as a preview.
 */
export async function openTarget(target: SiteLocation, cookies: string[], mayServe = true): Promise<OpenTarget> {
  const { entry, root, namesPage, folder, close } = await locate(target.location, mayServe);
  try {
    const credentials = { origin: entry.origin, headers: headersFor(target, entry) };
    Object.assign(entry, { username: "", password: "" });
    const state = target.storageState
      ? await readStorageState(target.storageState, entry)
      : { cookies: [], origins: [] };
    state.cookies.push(...cookies.map((cookie) => configuredCookie(cookie, entry)));
    const access = { credentials, state, mayVisit: (url: URL) => sameSite(url, entry) };
    return { name: root ? target.location : withoutSecrets(entry), entry, root, namesPage, folder, access, close };
  } catch (error) {
    close();
    throw error;
  }
}
