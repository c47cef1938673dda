import { clip } from "../text/clip.js";
import { type Connection, PAGE } from "./client.js";
import { ignoreStatus } from "./errors.js";
import type { CommitStatus, GitHub } from "./github.js";
import { MAX_STATUS_DESCRIPTION } from "./limits.js";

const STATES = ["error", "failure", "pending", "success"] as const;
const MAX_DEPLOYMENTS = 20;

export function toStatusState(given: string): CommitStatus["state"] {
  return STATES.find((state) => state === given.toLowerCase()) ?? "error";
}

type Operations = Pick<GitHub, "listStatuses" | "writeStatus" | "listDeployments">;

export function statuses({ octokit: { rest, paginate }, at }: Connection): Operations {
  return {
    async listStatuses(sha) {
      const newestFirst = await ignoreStatus(
        [403],
        paginate(rest.repos.listCommitStatusesForRef, { ...at, ...PAGE, ref: sha }),
      );
      const latest = new Map<string, CommitStatus>();
      for (const status of (newestFirst ?? []).reverse()) {
        latest.set(status.context.toLowerCase(), {
          context: status.context,
          state: toStatusState(status.state),
          description: status.description ?? "",
          targetUrl: status.target_url ?? undefined,
          creator: status.creator?.login,
        });
      }
      return [...latest.values()];
    },

    async writeStatus(sha, { context, state, description, targetUrl }) {
      // GitHub refuses a description with characters of four bytes, such as emoji.
      const plain = clip(description.replace(/[\u{10000}-\u{10FFFF}]/gu, "\uFFFD"), MAX_STATUS_DESCRIPTION);
      await rest.repos.createCommitStatus({ ...at, sha, context, state, description: plain, target_url: targetUrl });
    },

    async listDeployments(filter) {
      const found = await ignoreStatus(
        [403],
        rest.repos.listDeployments({ ...at, ...filter, per_page: MAX_DEPLOYMENTS }),
      );
      return Promise.all(
        (found?.data ?? []).map(async (deployment) => {
          const id = Number(deployment.id);
          const newest = rest.repos.listDeploymentStatuses({ ...at, deployment_id: id, per_page: 1 });
          const status = (await ignoreStatus([404], newest))?.data[0];
          return {
            id,
            sha: deployment.sha,
            environment: deployment.environment,
            production: deployment.production_environment ?? false,
            creator: deployment.creator?.login ?? "",
            state: status?.state ?? "pending",
            description: status?.description ?? "",
            url: status?.environment_url || status?.target_url || undefined,
          };
        }),
      );
    },
  };
}
