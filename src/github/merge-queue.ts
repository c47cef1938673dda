import { type Connection, PAGE } from "./client.js";
import type { GitHub } from "./github.js";

/** Each entry of a merge queue has a branch `gh-readonly-queue/BASE/pr-NUMBER-SHA`, built on the entry ahead of it. */
const QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;

export function mergeQueue({ octokit: { rest }, at }: Connection): Pick<GitHub, "listPullsOfMergeGroup"> {
  async function commitsBetween(base: string, head: string): Promise<Set<string>> {
    const shas = new Set<string>();
    for (let page = 1; ; page++) {
      const { data } = await rest.repos.compareCommitsWithBasehead({
        ...at,
        ...PAGE,
        page,
        basehead: `${base}...${head}`,
      });
      for (const commit of data.commits) shas.add(commit.sha);
      if (data.commits.length === 0 || shas.size >= data.total_commits) return shas;
    }
  }

  return {
    async listPullsOfMergeGroup({ headSha, headRef, baseRef }) {
      const base = baseRef.replace(/^refs\/heads\//, "");
      const { data } = await rest.git.listMatchingRefs({ ...at, ref: `heads/gh-readonly-queue/${base}/` });
      const others = data.filter((entry) => entry.object.sha !== headSha);
      // Against the branch, because the group's `baseSha` is only the head of the entry ahead.
      const held = others.length > 0 ? await commitsBetween(base, headSha) : new Set<string>();
      const refs = [...others.filter((entry) => held.has(entry.object.sha)).map((entry) => entry.ref), headRef];
      return [...new Set(refs.flatMap((ref) => QUEUE_BRANCH.exec(ref)?.[1] ?? []).map(Number))];
    },
  };
}
