// Reads the conversations of many pull requests in few requests, for figures about a whole repository.
import type { Connection } from "../client.js";
import { isTransient } from "../errors.js";
import type { GitHub, PastPull } from "../github.js";
import { nodesOf, toPost } from "./convert.js";
import { withLaterPages } from "./pages.js";
import {
  type ApiConversation,
  MORE_POSTS,
  type MorePostsReply,
  OPTIONAL_FIELDS,
  PAST_PULLS,
  type PastPullsReply,
} from "./queries.js";

const PAGE_SIZE = 20;
/** GitHub gives up on a query after ten seconds, which a page of very long conversations can take. */
const SMALL_PAGE_SIZE = 4;
const OPTIONAL = [...OPTIONAL_FIELDS, "defaultBranchRef"];

export function pastPulls({ query, at }: Connection): Pick<GitHub, "pastPulls"> {
  async function readPage(variables: object, size = PAGE_SIZE): Promise<PastPullsReply["repository"]> {
    try {
      return (await query<PastPullsReply>(PAST_PULLS, { ...at, ...variables, size }, OPTIONAL)).repository;
    } catch (error) {
      if (size === SMALL_PAGE_SIZE || !isTransient(error)) throw error;
      return readPage(variables, SMALL_PAGE_SIZE);
    }
  }

  async function allPosts(number: number, first: ApiConversation): Promise<Pick<PastPull, "comments" | "reviews">> {
    const read = async (cursors: object): Promise<MorePostsReply["repository"]> =>
      (await query<MorePostsReply>(MORE_POSTS, { ...at, number, ...cursors }, [])).repository;
    const pages = await withLaterPages({ pullRequest: first }, read);
    return {
      comments: pages.flatMap(({ pullRequest }) => nodesOf(pullRequest.comments)).map(toPost),
      // GitHub files a reply in a thread under a review with no body, so the reply stands in for that review.
      reviews: pages
        .flatMap(({ pullRequest }) => nodesOf(pullRequest.reviews))
        .map((review) => toPost((review.body === "" && nodesOf(review.comments)[0]) || review)),
    };
  }

  return {
    async *pastPulls(check, since) {
      const isInTime = ({ createdAt }: { createdAt: string }): boolean =>
        since === undefined || Date.parse(createdAt) >= Date.parse(since);
      let after: string | null = null;
      do {
        const { databaseId, defaultBranchRef, pullRequests } = await readPage({ check, after });
        const pulls = nodesOf(pullRequests);
        for (const pull of pulls.filter(isInTime)) {
          const { number, url, createdAt } = pull;
          const checkApps = nodesOf(pull.commits)
            .flatMap(({ commit }) => nodesOf(commit.checkSuites))
            .flatMap(({ app, checkRuns }) => (app && nodesOf(checkRuns).length > 0 ? app.slug : []));
          const posts = await allPosts(number, pull);
          yield {
            number,
            url,
            createdAt,
            isMerged: pull.state === "MERGED",
            repositoryId: databaseId,
            defaultBranch: defaultBranchRef?.name,
            checkApps,
            ...posts,
          };
        }
        const { hasNextPage, endCursor } = pullRequests.pageInfo;
        after = hasNextPage && pulls.slice(-1).every(isInTime) ? endCursor : null;
      } while (after);
    },
  };
}
