import { setTimeout as sleep } from "node:timers/promises";
import { retry } from "@octokit/plugin-retry";
import { type ThrottlingOptions, throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import pLimit, { type LimitFunction } from "p-limit";
import { ProblemError } from "../problem.js";
import { isTransient } from "./errors.js";
import { explain, type Failure } from "./failures.js";
import { type Token, transport } from "./transport.js";

export interface ClientOptions {
  token: Token;
  apiUrl: string;
  graphqlUrl?: string;
  /** The length of a second in every back-off. Tests shorten it. */
  backOffMs?: number;
  /** How often a request is repeated after the network or the server failed. */
  retries?: number;
  /** Is called after each response with the share that is left, from 0 to 1, of the scarcer hourly rate limit. */
  onAllowance?: (shareLeft: number) => void;
}

export interface Client {
  octokit: Octokit;
  token: Token;
  graphql<T>(query: string, variables?: object, request?: typeof NO_RETRY): Promise<T>;
  /** Like `graphql`, but where the token may not read or find one of the `optional` fields, that field is null. */
  query<T>(query: string, variables: object, optional: readonly string[]): Promise<T>;
  /**
   * Makes a write that must not happen twice. `write` must send its request with `NO_RETRY`. GitHub can answer 502 to a
   * write that succeeded, so `find` looks for the write's effect before each new attempt.
   */
  writeOnce<T>(write: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T>;
}

/** The client and its repository, which every group of operations in this folder is built from. */
export interface Connection extends Client {
  at: { owner: string; repo: string };
  url: string;
  isApp: boolean;
  self(): Promise<string>;
}

export const NO_RETRY = { retries: 0 };
export const PAGE = { per_page: 100 };

const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 120;
/** GraphQL reports errors with status 200. Giving them REST's statuses lets callers handle both alike. */
const STATUS_BY_GRAPHQL_TYPE: Record<string, number> = { FORBIDDEN: 403, NOT_FOUND: 404, STALE_DATA: 409 };

const PluggedOctokit = Octokit.plugin(throttling, retry);
const silent = (): void => {};

type Group = NonNullable<ThrottlingOptions["write"]>;

// The throttling plugin would space writes 1 to 3 s apart. A run makes only a handful, far below GitHub's limit of 80 a
// minute, so this limiter never waits.
const unspaced = { key: () => ({ schedule: silent }) } as unknown as Group;

// This keeps the plugin's limit of ten requests at a time, without the timers that its limiter adds to each request.
const limits = new Map<string, LimitFunction>();
const tenAtOnce = {
  key(account: string) {
    const limit = limits.get(account) ?? pLimit(10);
    limits.set(account, limit);
    return { schedule: (_job: unknown, send: (options: unknown) => unknown, options: unknown) => limit(send, options) };
  },
} as unknown as Group;

function worthWaiting(seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean {
  return retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
}

/** Each `account` has its own limit of ten requests at a time, so that one installation never holds up another. */
function createOctokit(
  { token, apiUrl, backOffMs = 1000, retries = RETRIES, onAllowance }: ClientOptions,
  account: string,
): Octokit {
  const octokit = new PluggedOctokit({
    baseUrl: apiUrl,
    userAgent: "design-gate",
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: { fetch: transport(token), log: { warn: silent } },
    retry: {
      retries,
      retryAfterBaseValue: backOffMs,
      doNotRetry: Array.from({ length: 100 }, (_, index) => 400 + index),
    },
    throttle: {
      id: account,
      // The plugin reads this option, and its types leave it out.
      ...{ global: tenAtOnce },
      write: unspaced,
      notifications: unspaced,
      retryAfterBaseValue: backOffMs,
      onRateLimit: worthWaiting,
      onSecondaryRateLimit: worthWaiting,
    },
  });
  // REST and GraphQL each have their own limit.
  const shares = new Map<unknown, number>();
  function noteAllowance(headers: Failure["headers"] = {}): void {
    const share = Number(headers["x-ratelimit-remaining"]) / Number(headers["x-ratelimit-limit"]);
    if (share >= 0) shares.set(headers["x-ratelimit-resource"], share);
    onAllowance?.(Math.min(1, ...shares.values()));
  }
  octokit.hook.after("request", ({ headers }) => noteAllowance(headers));
  octokit.hook.error("request", (error, options) => {
    if (error.cause instanceof ProblemError) throw error.cause;
    const { method, url } = octokit.request.endpoint(options);
    const { status = 500, response } = error as { status?: number; response?: Pick<Failure, "headers"> };
    noteAllowance(response?.headers);
    const request = `${method} ${url.replace(apiUrl, "").replace(/\?.*/, "")}`;
    const isWrite = method !== "GET" && !/^\s*query\b/.test(String(options.query));
    throw explain({ request, isWrite, status, message: error.message, headers: response?.headers });
  });
  return octokit;
}

export function createClient(options: ClientOptions, account: string): Client {
  const apiUrl = options.apiUrl.replace(/\/+$/, "");
  const graphqlUrl = options.graphqlUrl || `${apiUrl.replace(/\/v3$/, "")}/graphql`;
  const octokit = createOctokit({ ...options, apiUrl }, account);

  async function send<T>(query: string, variables: object, request: object, optional: readonly string[]): Promise<T> {
    const { data, headers } = await octokit.request(`POST ${graphqlUrl}`, { query, variables, request });
    const reply = data as { data?: T; errors?: { type?: string; message: string; path?: unknown[] }[] };
    const error = reply.errors?.find(
      ({ type, path }) =>
        !(type === "FORBIDDEN"
          ? optional.some((field) => path?.includes(field))
          : type === "NOT_FOUND" && optional.includes(`${path}`)),
    );
    if (reply.data && !error) return reply.data;
    const { type = "", message = "no data" } = error ?? {};
    const status = STATUS_BY_GRAPHQL_TYPE[type] ?? 422;
    const operation = /^\s*(query|mutation) \w+/.exec(query);
    const isWrite = operation?.[1] === "mutation";
    throw explain({ request: `the ${operation?.[0].trim()}`, isWrite, status, message, headers });
  }

  return {
    octokit,
    token: options.token,
    graphql: (query, variables = {}, request) => send(query, variables, request ?? {}, []),
    query: (query, variables, optional) => send(query, variables, {}, optional),

    async writeOnce(write, find) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await write();
        } catch (error) {
          if (!isTransient(error)) throw error;
          await sleep(Math.min(attempt, RETRIES) ** 2 * (options.backOffMs ?? 1000));
          const found = await find();
          if (found !== undefined) return found;
          if (attempt > RETRIES) throw error;
        }
      }
    },
  };
}
