import { z } from "zod";
import type { GitHub } from "../github/github.js";
import { hasGateMarker } from "./conversation.js";
import type { MergeGroup } from "./merge-group.js";
import { CHECK_NAME, STATUS_CONTEXT } from "./publish/check.js";

// An event only tells the gate where to look. The facts are read from GitHub afterwards, so an event that is repeated,
// late or lost does no harm.

/** The part of a repository that an event asks the gate to look at. */
export type EventScope =
  | { kind: "pull"; number: number; reply?: number }
  | { kind: "commit"; sha: string }
  | { kind: "merge-group"; group: MergeGroup }
  | { kind: "sweep" };

const numbered = z.object({ number: z.number() });
const pullEvent = z
  .object({ pull_request: numbered })
  .transform(({ pull_request }): EventScope => ({ kind: "pull", number: pull_request.number }));
const sweepEvent = z.unknown().transform((): EventScope => ({ kind: "sweep" }));
const commit = (sha: string): EventScope => ({ kind: "commit", sha });

const sender = z.object({ type: z.string() }).optional();
const text = z
  .string()
  .nullish()
  .transform((body) => body ?? "");
const mayHoldCommand = (body: string): boolean => body.includes("/") && !hasGateMarker({ body });

/** A review matters if it could hold a command, or if it gives, replaces or ends an approval. */
const reviewEvent = z
  .object({ pull_request: numbered, review: z.object({ body: text, state: z.string().default("commented") }) })
  .refine(({ review }) => review.state.toLowerCase() !== "commented" || mayHoldCommand(review.body))
  .transform(({ pull_request }): EventScope => ({ kind: "pull", number: pull_request.number }));

/** A comment on the diff matters if it could hold a command, or is a reply, since the thread may be a finding's. */
const threadEvent = z
  .object({
    action: z.string().default("created"),
    pull_request: numbered,
    comment: z.object({ id: z.number().optional(), body: text, in_reply_to_id: z.number().nullish() }),
    sender,
  })
  .refine(({ comment }) => comment.in_reply_to_id || mayHoldCommand(comment.body))
  // The gate's own replies are ignored, even under a person's token. A person's edit or deletion of one must be looked at.
  .refine(({ action, comment, sender }) => sender?.type !== "Bot" && !(action === "created" && hasGateMarker(comment)))
  .transform(
    ({ action, pull_request, comment }): EventScope => ({
      kind: "pull",
      number: pull_request.number,
      reply: action === "created" ? comment.id : undefined,
    }),
  );

/** The events that the gate handles, by name. A payload that does not fit its schema is ignored. */
const EVENTS: Record<string, z.ZodType<EventScope>> = {
  pull_request: pullEvent,
  pull_request_target: pullEvent,
  pull_request_review: reviewEvent,
  pull_request_review_comment: threadEvent,
  // The settings are on the default branch, so a push there can change every verdict.
  push: z
    .object({ ref: z.string(), repository: z.object({ default_branch: z.string() }) })
    .refine(({ ref, repository }) => ref === `refs/heads/${repository.default_branch}`)
    .transform((): EventScope => ({ kind: "sweep" })),
  issue_comment: z
    .object({
      issue: numbered.extend({ pull_request: z.object({}) }),
      comment: z.object({ body: text }),
      sender,
    })
    // The gate's own posts are ignored. A person's edit or deletion of one must be looked at.
    .refine(({ comment, sender }) => sender?.type !== "Bot" || !hasGateMarker(comment))
    .transform(({ issue }): EventScope => ({ kind: "pull", number: issue.number })),
  deployment_status: z
    .object({ deployment: z.object({ sha: z.string() }) })
    .transform(({ deployment }) => commit(deployment.sha)),
  status: z
    .object({ sha: z.string(), context: z.string().refine((context) => context !== STATUS_CONTEXT) })
    .transform(({ sha }) => commit(sha)),
  check_run: z
    .object({ check_run: z.object({ head_sha: z.string(), name: z.string().refine((name) => name !== CHECK_NAME) }) })
    .transform(({ check_run }) => commit(check_run.head_sha)),
  merge_group: z
    .object({
      action: z.literal("checks_requested"),
      merge_group: z.object({ head_sha: z.string(), head_ref: z.string(), base_sha: z.string(), base_ref: z.string() }),
    })
    .transform(
      ({ merge_group: group }): EventScope => ({
        kind: "merge-group",
        group: { headSha: group.head_sha, headRef: group.head_ref, baseSha: group.base_sha, baseRef: group.base_ref },
      }),
    ),
  // Vercel announces deployments with this event.
  repository_dispatch: z
    .object({ client_payload: z.object({ git: z.object({ sha: z.string() }) }) })
    .transform(({ client_payload }) => commit(client_payload.git.sha)),
  schedule: sweepEvent,
  workflow_dispatch: sweepEvent,
};

export function scopeOf(event: string, payload: unknown): EventScope | undefined {
  return EVENTS[event]?.safeParse(payload).data;
}

/** Lists the open pull requests that have this commit as their head. There may be none, or several. */
export async function pullsOfHead(github: GitHub, sha: string): Promise<number[]> {
  // GitHub's list of a commit's pull requests leaves out forks, so an empty list calls for a full search.
  const known = await github.listPullsOfCommit(sha);
  const pulls = known.length > 0 ? known : await github.listOpenPulls();
  return pulls.filter(({ state, head }) => state === "open" && head.sha === sha).map(({ number }) => number);
}
