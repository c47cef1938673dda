// A stateful GitHub on loopback that refuses what the real one refuses.
//
//   const github = await startGitHub();                       // afterAll(() => github.close())
//   const repo = github.createRepo({ files: { "a.md": "…" } }); // ada is admin, will and wendy write, rita reads
//   const pull = repo.openPull({ author: "will", files: { "docs/plans/x-design.md": "…" } });
//   await runAction({ github, repo, event: pull.opened });
//   await runAction({ github, repo, event: pull.comment("ada", "/approve") });
//   expect(pull.check.conclusion).toBe("success");            // also pull.status, .comments, .reviews, .threads
//
//   github.fail(/POST .*reviews/, { status: 502, after: true });
//   github.before(/POST .*check-runs/, () => pull.push({ "a.md": "raced" }));
//
// pull.ts and repo.ts list what people and hosts can do; each such change returns its webhook event.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { sendArchive } from "./archive.js";
import { type Answer, dispatch, type Request } from "./dispatch.js";
import type { WebhookEvent } from "./events.js";
import { ALL_SCOPES, Hub } from "./hub.js";
import { TestRepo } from "./repo.js";
import { nextId, type RepoOptions } from "./store.js";
import { ACTIONS_APP } from "./views.js";

export type { WebhookEvent } from "./events.js";
export type { TestPull } from "./pull.js";
export type { TestRepo } from "./repo.js";
export type TestGitHub = Awaited<ReturnType<typeof startGitHub>>;

export interface TokenOptions {
  /** A person's token. Without it, a workflow run's. */
  login?: string;
  readOnly?: boolean;
  /** Changes to the default, which may write all that the product writes: `{ contents: "read", checks: "none" }`. */
  permissions?: Record<string, string>;
}

interface Fault {
  status?: number;
  message?: string;
  headers?: Record<string, string>;
  /** The request is carried out first. */
  after?: boolean;
  /** The connection breaks in the middle of a true answer. */
  cut?: boolean;
  times?: number;
}

async function parse(incoming, origin: string): Promise<Request> {
  const url = new URL(incoming.url, origin);
  const path = url.pathname.replace(/^\/api(\/v3)?/, "");
  const raw = await text(incoming);
  const body = raw ? JSON.parse(raw) : undefined;
  const operation = path === "/graphql" ? ` ${/^\s*\w+ (\w+)/.exec(body.query)?.[1]}` : "";
  const { method, headers } = incoming;
  const token = headers.authorization?.split(" ")[1];
  return { method, path, line: `${method} ${path}${operation}`, url, body, accept: headers.accept ?? "", token };
}

/** A benchmark passes `checkAnswers: false`, so that it does not time the stand-in's checks of itself. */
export async function startGitHub({ checkAnswers = true } = {}) {
  const hub = new Hub();
  const requests: Request[] = [];
  const allowance = { limit: 5000, remaining: 5000 };
  const rules = { before: [], after: [], fault: [] };

  function take(kind: keyof typeof rules, request: Request) {
    const rule = rules[kind].find((it) => it.times > 0 && it.pattern.test(request.line));
    if (rule) rule.times--;
    return rule;
  }

  async function answer(request: Request): Promise<Answer & Fault> {
    await take("before", request)?.run(request);
    const fault = take("fault", request);
    const real = fault && !fault.after && !fault.cut ? undefined : await dispatch(hub, request, checkAnswers);
    await take("after", request)?.run(request);
    if (!fault || fault.cut) return { ...real, cut: fault?.cut };
    const { status = 502, message = "Server Error", headers = {} } = fault;
    return { status, headers, body: { message } };
  }

  const server = createServer(async (incoming, response) => {
    // A client that is killed leaves its request unfinished.
    if (incoming.url.startsWith("/codeload/")) return sendArchive(hub, incoming.url, response);
    const request = await parse(incoming, hub.url).catch(() => undefined);
    if (!request) return response.destroy();
    requests.push(request);
    const { status, headers, body, cut } = await answer(request);
    request.status = status;
    const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body) ?? "");
    response.writeHead(status, {
      "content-type": "application/json; charset=utf-8",
      "content-length": bytes.length,
      "x-ratelimit-limit": allowance.limit,
      "x-ratelimit-remaining": allowance.remaining,
      ...headers,
    });
    if (cut) response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
    else response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  hub.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const fail = (pattern: RegExp, fault: Fault = {}) => void rules.fault.push({ pattern, times: 1, ...fault });

  return {
    url: hub.url,
    /** `{ id, slug, privateKey, webhookSecret, permissions }`. It is installed on every account. */
    app: hub.app,
    repos: hub.stores,
    /** All so far. Empty it with `requests.length = 0`. */
    requests,
    /** What the rate limit headers say. */
    allowance,

    createRepo(options: RepoOptions = {}) {
      const repo = new TestRepo(hub, options);
      hub.stores.push(repo);
      hub.installationOf(repo.owner);
      return repo;
    },

    token({ login, readOnly, permissions }: TokenOptions = {}) {
      const scopes = Object.entries({ ...ALL_SCOPES, ...(login && { members: "read" }), ...permissions });
      const held = scopes.map(([scope, level]) => [
        scope.replace("-", "_"),
        readOnly && level === "write" ? "read" : level,
      ]);
      const identity = login ? { login } : { login: "github-actions[bot]", app: ACTIONS_APP, suite: nextId() };
      return hub.issue({ ...identity, permissions: Object.fromEntries(held) });
    },

    /** Every token given out so far stops working. */
    expireTokens() {
      for (const identity of hub.tokens.values()) identity.expired = true;
    },

    /** The next request whose `METHOD /path` matches fails, by default with 502 and without effect. */
    fail,

    limitRate(pattern: RegExp, { retryAfter = 1, times = 1 } = {}) {
      const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
      fail(pattern, { status: 403, message, headers: { "retry-after": String(retryAfter) }, times });
    },

    /** Runs before a matching request is carried out, which waits for it. */
    before(pattern: RegExp, run: (request: Request) => unknown, { times = 1 } = {}) {
      rules.before.push({ pattern, run, times });
    },

    /** Runs when a matching request has been carried out, and before its answer is sent. */
    after(pattern: RegExp, run: (request: Request) => unknown, { times = 1 } = {}) {
      rules.after.push({ pattern, run, times });
    },

    /** Drops the faults and hooks that are left. */
    heal() {
      Object.assign(rules, { before: [], after: [], fault: [] });
    },

    /** Hears every event, also those that API calls cause. Returns a function that stops it. */
    onEvent(listener: (event: WebhookEvent) => void) {
      hub.listeners.add(listener);
      return () => hub.listeners.delete(listener);
    },

    /** Throws if a request had no route, or an answer was not in GitHub's shape. */
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
      if (hub.errors.length > 0) throw new Error(hub.errors.join("\n"));
    },
  };
}
