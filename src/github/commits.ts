import { type Connection, NO_RETRY, PAGE } from "./client.js";
import { GitHubError, ignoreStatus } from "./errors.js";
import { encodePath } from "./files.js";
import type { GitHub } from "./github.js";

// Commits go through GraphQL, which refuses unless the branch is exactly at the expected head. REST refuses only what
// is not a fast-forward, and so would not notice a branch that was rewound.
const COMMIT = `mutation Commit($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;

const STORE_ATTEMPTS = 3;

const base64 = (content: Uint8Array): string => Buffer.from(content).toString("base64");

export async function commitsBetween({ octokit, at }: Connection, base: string, head: string): Promise<string[]> {
  const shas: string[] = [];
  for (let page = 1; ; page++) {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({
      ...at,
      ...PAGE,
      page,
      basehead: `${base}...${head}`,
    });
    shas.push(...data.commits.map(({ sha }) => sha));
    if (data.commits.length === 0 || shas.length >= data.total_commits) return shas;
  }
}

export function commits(connection: Connection): Pick<GitHub, "listCommits" | "commit" | "storeFiles"> {
  const { at, url, graphql, writeOnce } = connection;
  const { git } = connection.octokit.rest;

  async function tipOf(ref: string): Promise<Awaited<ReturnType<typeof git.getCommit>>["data"] | undefined> {
    const sha = (await ignoreStatus([404], git.getRef({ ...at, ref })))?.data.object.sha;
    return sha ? (await git.getCommit({ ...at, commit_sha: sha })).data : undefined;
  }

  /**
   * Adds a commit to a ref, and tries again if another run moved the ref first. Each commit has the previous one as its
   * parent, so the files that older comments link to stay reachable.
   */
  async function append(ref: string, tree: string): Promise<string> {
    for (let attempt = 1; ; attempt++) {
      const tip = await tipOf(ref);
      if (tip?.tree.sha === tree) return tip.sha;
      const parents = tip ? [tip.sha] : [];
      const { sha } = (await git.createCommit({ ...at, tree, parents, message: "Store review evidence" })).data;
      const move: Promise<unknown> = tip
        ? git.updateRef({ ...at, ref, sha, force: false })
        : git.createRef({ ...at, ref: `refs/${ref}`, sha });
      if (await ignoreStatus(attempt < STORE_ATTEMPTS ? [409, 422] : [], move)) return sha;
    }
  }

  return {
    listCommits: (base, head) => ignoreStatus([404, 422], commitsBetween(connection, base, head)),

    async commit({ branch, expectedHead, message, files }) {
      const [headline = "", ...body] = message.trim().split("\n");
      const input = {
        branch: { repositoryNameWithOwner: `${at.owner}/${at.repo}`, branchName: branch },
        expectedHeadOid: expectedHead,
        message: { headline, body: body.join("\n").trim() },
        fileChanges: { additions: files.map(({ path, content }) => ({ path, contents: base64(content) })) },
      };
      const write = async (): Promise<string> => {
        const reply = await graphql<{ createCommitOnBranch: { commit: { oid: string } } }>(COMMIT, { input }, NO_RETRY);
        return reply.createCommitOnBranch.commit.oid;
      };
      const find = async (): Promise<string | undefined> => {
        const tip = await tipOf(`heads/${branch}`);
        return tip?.parents[0]?.sha === expectedHead && tip.message.startsWith(headline) ? tip.sha : undefined;
      };
      try {
        return await writeOnce(write, find);
      } catch (error) {
        const moved = error instanceof GitHubError && (error.status === 409 || /Expected branch to/.test(error.answer));
        if (moved) return undefined;
        throw error;
      }
    },

    async storeFiles(ref, files) {
      if (files.length === 0) return new Map();
      const tree = [];
      // Files are uploaded one at a time, because GitHub counts overlapping writes against its secondary rate limit.
      for (const { path, content } of files) {
        const { data } = await git.createBlob({ ...at, content: base64(content), encoding: "base64" });
        tree.push({ path, mode: "100644", type: "blob", sha: data.sha } as const);
      }
      const sha = await append(ref.replace(/^refs\//, ""), (await git.createTree({ ...at, tree })).data.sha);
      return new Map(files.map(({ path }) => [path, `${url}/blob/${sha}/${encodePath(path)}?raw=true`]));
    },
  };
}
