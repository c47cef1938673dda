import { z } from "zod";
import { HOSTS } from "../preview/locate/hosts.js";
import { scopeOf } from "../pull-request/events.js";
import { CHECK_NAME } from "../pull-request/publish/check.js";
import type { RepositoryRef, Task } from "./job.js";

// Decides which tasks a webhook delivery causes. A task says where to look and reads the facts when it runs, so a late
// or repeated delivery is harmless. Deliveries that cannot affect the gate are dropped here.

export interface Delivery {
  id: string;
  name: string;
  payload: unknown;
}

/**
 * These actions cannot affect the gate. A workflow chooses its triggers, but an App receives every action of an event.
 */
const IDLE_ACTION = /^((un)?assigned|review_request.*|(de)?milestoned|auto_merge_.*|(en|de)queued)$/;

/** A push to a default branch can change that repository's settings, and those of any that extend it. */
const PUSH_SWEEPS = ["sweep-repository", "sweep-dependants"] as const;

const envelope = z.object({
  action: z.string().default(""),
  installation: z.object({ id: z.number() }),
  repository: z.object({ name: z.string(), owner: z.object({ login: z.string() }) }),
});

const ownRun = z.object({
  check_run: z.object({
    name: z.literal(CHECK_NAME),
    head_sha: z.string(),
    /** The gate stores its pull requests' numbers here, because the payload's own list of them is empty for forks. */
    external_id: z.string().regex(/^\d+(,\d+)*$/),
    completed_at: z.string().nullable(),
  }),
  requested_action: z.object({ identifier: z.string() }).optional(),
  sender: z.object({ login: z.string(), type: z.string() }),
});

const suite = z.object({ check_suite: z.object({ head_sha: z.string() }) });

const build = z.object({
  context: z.string().optional(),
  target_url: z.string().nullish(),
  check_run: z.object({ name: z.string() }).optional(),
});

/**
 * Tells whether a status or check run is not a preview host's. Every CI job of every repository sends such events, and
 * reconciling for each would use up the rate limit.
 */
function isOtherBuild(payload: unknown): boolean {
  const { context, target_url: link, check_run: run } = build.safeParse(payload).data ?? {};
  if (context !== undefined)
    return !HOSTS.some(({ status }) => status?.name.test(context) && (status.link?.test(link ?? "") ?? true));
  return run !== undefined && !HOSTS.some(({ check }) => check?.name.test(run.name));
}

/** Makes the tasks for a button press or a re-run, which GitHub sends only to the App that made the check. */
function requestedTasks({ id, payload }: Delivery, repositoryRef: RepositoryRef): (Task & RepositoryRef)[] {
  const sha = suite.safeParse(payload).data?.check_suite.head_sha;
  if (sha) return [{ kind: "commit", ...repositoryRef, sha, rerun: id }];
  const event = ownRun.safeParse(payload).data;
  if (!event) return [];
  const { check_run: run, requested_action: button, sender } = event;
  if (button && sender.type === "Bot") return [];
  // A press carries no time, and may arrive late. It is dated to the check's completion, which is the state that the
  // person saw.
  const at = run.completed_at ?? new Date().toISOString();
  const asked = button
    ? { press: { id, command: button.identifier, by: sender.login, at, head: run.head_sha } }
    : { rerun: id };
  return run.external_id
    .split(",")
    .map((number) => ({ kind: "pull", ...repositoryRef, number: Number(number), ...asked }));
}

/** Works out a delivery's tasks from its payload alone, with no request to GitHub. */
export function tasksOf(delivery: Delivery): (Task & RepositoryRef)[] {
  const event = envelope.safeParse(delivery.payload).data;
  if (!event || IDLE_ACTION.test(event.action)) return [];
  const { action, installation, repository } = event;
  const repositoryRef = { installation: installation.id, owner: repository.owner.login, repo: repository.name };
  if (action === "requested_action" || action === "rerequested") return requestedTasks(delivery, repositoryRef);
  const target = isOtherBuild(delivery.payload) ? undefined : scopeOf(delivery.name, delivery.payload);
  if (target?.kind === "sweep")
    return delivery.name === "push" ? PUSH_SWEEPS.map((kind) => ({ kind, ...repositoryRef })) : [];
  return target ? [{ ...target, ...repositoryRef }] : [];
}
