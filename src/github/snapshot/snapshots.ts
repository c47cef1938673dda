import type { Connection } from "../client.js";
import type { GitHub, PullSnapshot, ReviewDecision, Traces } from "../github.js";
import { hasOrganisationConfig, nodesOf, toActor, toOutline, toPost, toTrace } from "./convert.js";
import { withLaterPages } from "./pages.js";
import {
  type ApiRepository,
  type ApiReview,
  type ApiTrace,
  type Nodes,
  OPTIONAL_FIELDS,
  type OrganisationReply,
  SNAPSHOT,
  type SnapshotReply,
  SURVEY,
  type SurveyReply,
  withOrganisation,
} from "./queries.js";

const MAX_HEAD_MOVES = 5;

type Page = SnapshotReply["repository"];

function toDecision({ state, commit, submittedAt, ...review }: ApiReview): ReviewDecision | [] {
  const { id, author } = toTrace(review);
  const createdAt = submittedAt ?? review.createdAt;
  return state === "COMMENTED" ? [] : { id, author, createdAt, state, commit: commit?.oid };
}

function toSnapshot(repository: Page, pages: readonly Page[]): PullSnapshot {
  const { pullRequest: pull, head } = repository;
  const reviews = pages.flatMap((page) => nodesOf(page.pullRequest.reviews));
  const rollup = head?.statusCheckRollup?.contexts;
  return {
    ...toOutline(repository, pull, head),
    comments: pages.flatMap((page) => nodesOf(page.pullRequest.comments)).map(toPost),
    reviews: reviews.map((review) => ({ ...toPost(review), createdAt: review.submittedAt ?? review.createdAt })),
    decisions: reviews.flatMap(toDecision).sort((a, b) => a.createdAt.localeCompare(b.createdAt)),
    threadComments: reviews.flatMap(({ comments }) =>
      nodesOf(comments).map(({ replyTo, ...comment }) => ({
        ...toPost(comment),
        opener: replyTo
          ? { id: Number(replyTo.fullDatabaseId), body: replyTo.body, author: toActor(replyTo.author) }
          : undefined,
      })),
    ),
    checkNames: rollup?.pageInfo.hasNextPage ? undefined : nodesOf(rollup).flatMap(({ name }) => name ?? []),
    hasDeployments: (head?.deployments?.totalCount ?? 0) > 0,
    siblings: nodesOf(head?.associatedPullRequests)
      .filter((other) => other.state === "OPEN" && other.repository.databaseId === repository.databaseId)
      .filter((other) => other.headRefOid === pull.headRefOid && other.number !== pull.number)
      .map(({ number }) => number),
    retargetedAt: nodesOf(pull.timelineItems)[0]?.createdAt,
  };
}

function toTraces(list: Nodes<ApiTrace>): Traces {
  return { newest: nodesOf(list).map(toTrace), count: list.totalCount };
}

export function snapshots({ query, at, isApp }: Connection): Pick<GitHub, "readPull" | "surveyOpenPulls"> {
  async function read<Read extends ApiRepository>(text: string, variables: object): Promise<Read> {
    const reply = await query<{ repository: Read } & OrganisationReply>(
      isApp ? withOrganisation(text) : text,
      { ...at, ...variables },
      [...OPTIONAL_FIELDS, "organisation"],
    );
    return isApp ? { ...reply.repository, hasOrganisationConfig: hasOrganisationConfig(reply) } : reply.repository;
  }
  const readPage = (variables: object): Promise<Page> => read(SNAPSHOT, variables);

  return {
    async readPull(number, expectedHead, check) {
      let head = expectedHead;
      let first = await readPage({ number, head, check });
      for (let moves = 0; first.pullRequest.headRefOid !== head; moves++) {
        if (moves === MAX_HEAD_MOVES) throw new Error("Its head keeps moving.");
        head = first.pullRequest.headRefOid;
        first = await readPage({ number, head, check });
      }
      return toSnapshot(first, await withLaterPages(first, (cursors) => readPage({ number, head, check, ...cursors })));
    },

    async *surveyOpenPulls(check) {
      let after: string | null = null;
      do {
        const repository: SurveyReply["repository"] = await read(SURVEY, { check, after });
        for (const pull of nodesOf(repository.pullRequests)) {
          // The last commit is not the head if there is none, or if GitHub has cut a long list short.
          const head =
            nodesOf(pull.commits).find(({ commit }) => commit.oid === pull.headRefOid)?.commit ??
            (await readPage({ number: pull.number, head: pull.headRefOid, check })).head;
          yield {
            ...toOutline(repository, pull, head),
            comments: toTraces(pull.comments),
            reviews: { ...toTraces(pull.reviews), dismissed: pull.dismissed.totalCount },
          };
        }
        const { pageInfo } = repository.pullRequests;
        after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
      } while (after);
    },
  };
}
