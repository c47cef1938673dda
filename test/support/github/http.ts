// What the routes share: refusals, permissions and paging.
import type { Store } from "./store.js";

export interface Identity {
  login: string;
  /** Set on an App's tokens, the workflow's included. */
  app?: { id: number; slug: string };
  /** The account that an installation token is for. */
  account?: string;
  /** Scope to `read`, `write` or `none`. */
  permissions: Record<string, string>;
  /** A workflow run's own check suite. */
  suite?: number;
  expired?: boolean;
}

export interface Call {
  hub: any;
  store: Store;
  who: Identity;
  params: Record<string, string>;
  query: Record<string, string>;
  body: any;
  url: URL;
  accept: string;
  /** The answer's headers. */
  headers: Record<string, string>;
}

/** By route as in GitHub's description: the scope that it needs, and its handler. */
export type Routes = Record<string, [scope: string, handle: (call: Call) => unknown]>;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: unknown[],
  ) {
    super(message);
  }
}

export function refuse(status: number, message: string, ...errors: unknown[]): never {
  throw new Refusal(status, message, errors.length > 0 ? errors : undefined);
}

export const found = <T>(value: T | undefined): T => value ?? refuse(404, "Not Found");

export function requireScope(who: Identity, scope: string, level: "read" | "write") {
  const held = who.permissions[scope];
  if (held !== "write" && held !== level) refuse(403, "Resource not accessible by integration");
}

export function checkBody(body: string | undefined) {
  if (Buffer.byteLength(body ?? "") > 65_536) {
    refuse(422, "Validation Failed", { field: "body", message: "Body is too long (maximum is 65536 characters)" });
  }
}

export function page<T>({ query, url, headers }: Call, items: T[]): T[] {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const number = Number(query.page ?? 1);
  if (number * size < items.length) {
    const next = new URL(url);
    next.searchParams.set("page", String(number + 1));
    headers.link = `<${next}>; rel="next"`;
  }
  return items.slice((number - 1) * size, number * size);
}

export function ordered({ query }: Call, items) {
  const key = query.sort === "updated" ? "updatedAt" : "createdAt";
  const state = query.state ?? "open";
  const sorted = items.filter((item) => state === "all" || item.state === state).sort((a, b) => a[key] - b[key]);
  return query.direction === "asc" ? sorted : sorted.reverse();
}
