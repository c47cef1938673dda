import type { Connection } from "./client.js";
import { commitsBetween } from "./commits.js";
import type { GitHub } from "./github.js";

/** Each entry of a merge queue has a branch `gh-readonly-queue/BASE/pr-NUMBER-SHA`, built on the entry ahead of it. */
const QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;

export function mergeQueue(connection: Connection): Pick<GitHub, "listPullsOfMergeGroup"> {
  const {
    octokit: { rest },
    at,
  } = connection;
  return {
    async listPullsOfMergeGroup({ headSha, headRef, baseRef }) {
      const base = baseRef.replace(/^refs\/heads\//, "");
      const { data } = await rest.git.listMatchingRefs({ ...at, ref: `heads/gh-readonly-queue/${base}/` });
      const others = data.filter((entry) => entry.object.sha !== headSha);
      // The comparison starts from the base branch, because the group's `baseSha` is only the head of the entry ahead.
      const held = others.length > 0 ? await commitsBetween(connection, base, headSha) : [];
      const refs = [...others.filter((entry) => held.includes(entry.object.sha)).map((entry) => entry.ref), headRef];
      return [...new Set(refs.flatMap((ref) => QUEUE_BRANCH.exec(ref)?.[1] ?? []).map(Number))];
    },
  };
}
