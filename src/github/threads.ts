import type { Connection } from "./client.js";
import { ignoreStatus } from "./errors.js";
import type { GitHub } from "./github.js";

const THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id isResolved comments(first: 1) { nodes { body viewerDidAuthor } } }
      }
    }
  }
}`;

const RESOLVE = `mutation ResolveThread($id: ID!) {
  resolveReviewThread(input: { threadId: $id }) { thread { id } }
}`;

const REOPEN = `mutation ReopenThread($id: ID!) {
  unresolveReviewThread(input: { threadId: $id }) { thread { id } }
}`;

interface Threads {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: { id: string; isResolved: boolean; comments: { nodes: { body: string; viewerDidAuthor: boolean }[] } }[];
}

type Reply = { repository: { pullRequest: { reviewThreads: Threads } } };

export function threads({ graphql, at }: Connection): Pick<GitHub, "resolveThreads"> {
  async function resolve(number: number, isClosed: (firstComment: string) => boolean | undefined): Promise<void> {
    let after: string | null = null;
    do {
      const reply: Reply = await graphql(THREADS, { ...at, number, after });
      const { nodes, pageInfo } = reply.repository.pullRequest.reviewThreads;
      for (const { id, isResolved, comments } of nodes) {
        const [first] = comments.nodes;
        if (first?.viewerDidAuthor && isClosed(first.body) === !isResolved)
          await ignoreStatus([404], graphql(isResolved ? REOPEN : RESOLVE, { id }));
      }
      after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
    } while (after);
  }

  // Resolving a thread needs write access to contents. Many tokens rightly lack that, so a refusal is ignored.
  return { resolveThreads: (number, isClosed) => ignoreStatus([403, 404, 422], resolve(number, isClosed)) };
}
