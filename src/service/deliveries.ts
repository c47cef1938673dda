import { z } from "zod";
import { HOSTS } from "../preview/locate/hosts.js";
import { scopeOf } from "../pull-request/events.js";
import { CHECK_NAME } from "../pull-request/publish/check.js";
import type { Place, Task } from "./job.js";

export interface Delivery {
  id: string;
  name: string;
  payload: unknown;
}

/** A workflow chooses its triggers, but an App hears every action of an event. */
const IDLE_ACTION = /^((un)?assigned|review_request.*|(de)?milestoned|(un)?locked|auto_merge_.*|(en|de)queued)$/;

const envelope = z.object({
  action: z.string().default(""),
  installation: z.object({ id: z.number() }),
  repository: z.object({ name: z.string(), owner: z.object({ login: z.string() }) }),
});

const ownRun = z.object({
  check_run: z.object({
    name: z.literal(CHECK_NAME),
    head_sha: z.string(),
    /** The numbers of its pull requests. The payload's own list of them is empty for forks. */
    external_id: z.string().regex(/^\d+(,\d+)*$/),
    completed_at: z.string().nullable(),
  }),
  requested_action: z.object({ identifier: z.string() }).optional(),
  sender: z.object({ login: z.string(), type: z.string() }),
});

const suite = z.object({ check_suite: z.object({ head_sha: z.string() }) });

const build = z.object({ context: z.string().optional(), check_run: z.object({ name: z.string() }).optional() });

/** Every CI job of every repository sends these, and a look for each would use up the rate limit. */
function isOtherBuild(payload: unknown): boolean {
  const { context, check_run: run } = build.safeParse(payload).data ?? {};
  if (context !== undefined) return !HOSTS.some(({ status }) => status?.name.test(context));
  return run !== undefined && !HOSTS.some(({ check }) => check?.name.test(run.name));
}

/** GitHub sends a press or a re-run only to the App that made the check. */
function requestedTasks({ id, payload }: Delivery, place: Place): (Task & Place)[] {
  const sha = suite.safeParse(payload).data?.check_suite.head_sha;
  if (sha) return [{ kind: "commit", ...place, sha, rerun: id }];
  const event = ownRun.safeParse(payload).data;
  if (!event) return [];
  const { check_run: run, requested_action: button, sender } = event;
  if (button && sender.type === "Bot") return [];
  // A press has no time of its own, and may arrive late. What its maker saw is the check as it was completed.
  const at = run.completed_at ?? new Date().toISOString();
  const asked = button
    ? { press: { id, command: button.identifier, by: sender.login, at, head: run.head_sha } }
    : { rerun: id };
  return run.external_id.split(",").map((number) => ({ kind: "pull", ...place, number: Number(number), ...asked }));
}

/** Where a delivery says to look, from its payload alone. */
export function tasksOf(delivery: Delivery): (Task & Place)[] {
  const event = envelope.safeParse(delivery.payload).data;
  if (!event || IDLE_ACTION.test(event.action)) return [];
  const { action, installation, repository } = event;
  const place = { installation: installation.id, owner: repository.owner.login, repo: repository.name };
  if (action === "requested_action" || action === "rerequested") return requestedTasks(delivery, place);
  const target = isOtherBuild(delivery.payload) ? undefined : scopeOf(delivery.name, delivery.payload);
  return target && target.kind !== "sweep" ? [{ ...target, ...place }] : [];
}
