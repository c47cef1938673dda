// One repository on the stand-in GitHub, with the real client and the real `reconcile`, for the simulation. Requests go
// from `fetch` straight to the stand-in's routes and the reviewers are a function, so that a history takes no socket.
import { connectGitHub } from "../../src/github/connect.js";
import { STUCK_AFTER_MS } from "../../src/pull-request/claims.js";
import { reconcileMergeGroup } from "../../src/pull-request/merge-group.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { pullsToSweep } from "../../src/pull-request/sweep.js";
import { totalUsage } from "../../src/usage.js";
import { dispatch } from "../support/github/dispatch.js";
import { ALL_SCOPES, Hub } from "../support/github/hub.js";
import { TestRepo } from "../support/github/repo.js";
import { nextId } from "../support/github/store.js";
import { ACTIONS_APP } from "../support/github/views.js";
import { documentIn, reviewerOf, scriptedReviewers } from "../support/reviewers.js";

export const FLAW = "Any visitor may download any invoice by its number.";
export const GUIDANCE_MET = "A failed export is tried again three times.";

/** The Action with its own token or with a person's, or a host that writes no status, as the App does. */
export type HostKind = "workflow" | "personal" | "check-only";

export interface Run {
  /** Is called before each request. It may return a status with which GitHub fails, before or after the effect. */
  onRequest?(line: string, isWrite: boolean): Promise<{ status: number; after?: boolean } | undefined>;
  /** Is called when the reviewer is asked about a text. */
  onReview?(text: string): Promise<void>;
}

const runs = new Map<string, { hub: Hub; run: Run }>();

/** Serves the simulation's runs, which it knows by their tokens. It never opens a connection. */
export async function simulatedFetch(address, init): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = headers.get("authorization").split(" ")[1];
  const { hub, run } = runs.get(token);
  const url = new URL(address);
  const body = init.body ? JSON.parse(init.body) : undefined;
  const [method, path] = [init.method, url.pathname];
  const line = `${method} ${path}`;
  const fault = await run.onRequest?.(line, method !== "GET" && !body?.query?.startsWith("query"));
  const request = { method, path, line, url, body, accept: headers.get("accept") ?? "", token };
  const real = fault && !fault.after ? undefined : await dispatch(hub, request, false);
  const answer = fault ? { status: fault.status, headers: {}, body: { message: "Simulated fault" } } : real;
  const bytes = Buffer.isBuffer(answer.body) ? answer.body : JSON.stringify(answer.body);
  const response = new Response(bytes as any, {
    status: answer.status,
    headers: { "content-type": "application/json; charset=utf-8", ...answer.headers },
  });
  return Object.defineProperty(response, "url", { value: url.href });
}

const reviewers = scriptedReviewers(
  { architect: [{ quote: FLAW }] },
  { guidanceMet: (_, document) => document.includes(GUIDANCE_MET) },
);

function modelsFor(run: Run) {
  const joined = (blocks) => blocks.map(({ text }) => text).join("\n\n");
  return {
    open() {
      let calls = 0;
      return {
        async ask({ shared, own, schema }) {
          const request: any = {
            text: joined([...shared, ...own]),
            own: joined(own),
            fields: Object.keys(schema.shape),
          };
          calls++;
          if (reviewerOf(request)) await run.onReview?.(documentIn(request));
          return schema.parse(reviewers(request));
        },
        usage: () => ({ ...totalUsage([]), costUsd: calls / 1000 }),
        notes: () => [],
      };
    },
  };
}

export function openWorld(kind: HostKind, secret: string | undefined, files) {
  const hub = new Hub();
  hub.url = "http://127.0.0.1";
  const repo = new TestRepo(hub, { files });
  hub.stores.push(repo);

  /** Does some work as one run of the host. A run that throws has failed its job, which the gate must survive. */
  async function asRun(run: Run, work: (host, options) => Promise<unknown>) {
    const identity =
      kind === "personal" ? { login: "robot" } : { login: "github-actions[bot]", app: ACTIONS_APP, suite: nextId() };
    const token = hub.issue({ ...identity, permissions: ALL_SCOPES });
    runs.set(token, { hub, run });
    const github = connectGitHub({ token, apiUrl: hub.url, owner: repo.owner, repo: repo.name, backOffMs: 0 });
    const host = { github, models: modelsFor(run), secret, writesStatus: kind !== "check-only", log: () => {} };
    const outcome: any = await work(host, { lane: token.slice(-8) }).catch((failure) => ({ failure }));
    runs.delete(token);
    if (hub.errors.length > 0) throw new Error(hub.errors.join("\n"));
    return outcome;
  }

  return {
    hub,
    repo,
    reconcile: (number: number, run: Run) => asRun(run, (host, options) => reconcile(host, number, options)),
    mergeGroup: ({ head_sha, head_ref, base_sha, base_ref }, run: Run) =>
      asRun(run, (host, options) =>
        reconcileMergeGroup(
          host,
          { headSha: head_sha, headRef: head_ref, baseSha: base_sha, baseRef: base_ref },
          options,
        ),
      ),
    /** Sweeps half an hour later. */
    sweep(run: Run) {
      repo.age(30 * 60_000);
      return asRun(run, async (host, options) => {
        const outcomes = [];
        for await (const number of pullsToSweep(host, { stuckAfterMs: STUCK_AFTER_MS }))
          outcomes.push(await reconcile(host, number, options));
        return { swept: outcomes.length, failure: outcomes.find(({ failure }) => failure)?.failure };
      });
    },
  };
}
