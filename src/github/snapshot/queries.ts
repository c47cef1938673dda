// The GraphQL queries that read a pull request at one moment, and the shapes of their answers. Over REST, the same facts
// take seven requests for each pull request, and still would not say whether a post was edited.

import { ORGANISATION_REPOSITORY } from "../../config/shared.js";
import { TRACED_POSTS } from "../limits.js";

/** A workflow may leave out the permissions that these fields need. */
export const OPTIONAL_FIELDS = ["checkSuites", "statusCheckRollup", "status", "deployments"];

export type ApiActor = { __typename: string; login: string } | null;
const ACTOR = "{ __typename login }";

export interface Nodes<Node> {
  nodes: (Node | null)[] | null;
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

export interface ApiTrace {
  fullDatabaseId: string;
  author: ApiActor;
  editor: ApiActor;
  createdAt: string;
  lastEditedAt: string | null;
}
const TRACE = `fullDatabaseId author ${ACTOR} editor ${ACTOR} createdAt lastEditedAt`;

export interface ApiPost extends ApiTrace {
  url: string;
  body: string;
}
const POST = `${TRACE} url body`;

export interface ApiReview extends ApiPost {
  submittedAt: string | null;
  state: "COMMENTED" | "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED";
  commit: { oid: string } | null;
  comments: Nodes<ApiPost & { replyTo: { fullDatabaseId: string; body: string; author: ApiActor } | null }>;
}
const SUBMITTED = "states: [COMMENTED, APPROVED, CHANGES_REQUESTED, DISMISSED]";

export interface ApiRepository {
  databaseId: number;
  defaultBranchRef: { name: string; target: { oid: string } };
  settings: { entries?: { name: string; oid: string }[] } | null;
  gateFolder?: ApiRepository["settings"];
  /** This is not GitHub's: it is worked out from the `OrganisationReply` in the same answer. */
  hasOrganisationConfig?: boolean;
}
const SETTINGS = `settings: object(expression: "HEAD:.github") { ... on Tree { entries { name oid } } }`;
const REPOSITORY = `databaseId defaultBranchRef { name target { oid } } ${SETTINGS}
  gateFolder: object(expression: "HEAD:.github/design-gate") { ... on Tree { entries { name oid } } }`;

/** `organisation` is null where there is no such repository, or the token cannot see it. */
export interface OrganisationReply {
  organisation?: ({ isPrivate: boolean } & Pick<ApiRepository, "settings">) | null;
  own?: { isPrivate: boolean };
}

/** Adds a look at the organisation's `.github` repository to a query, so that the look costs no request of its own. */
export function withOrganisation(query: string): string {
  return `${query.slice(0, query.lastIndexOf("}"))}
  organisation: repository(owner: $owner, name: "${ORGANISATION_REPOSITORY}") { isPrivate ${SETTINGS} }
  own: repository(owner: $owner, name: $repo) { isPrivate }
}`;
}

export interface ApiPull {
  number: number;
  url: string;
  title: string;
  body: string;
  author: ApiActor;
  state: "OPEN" | "CLOSED" | "MERGED";
  isDraft: boolean;
  isCrossRepository: boolean;
  locked: boolean;
  updatedAt: string;
  headRefOid: string;
  headRefName: string;
  baseRefOid: string;
  baseRefName: string;
  baseRef: { target: { oid: string } } | null;
  labels: Nodes<{ name: string }> | null;
  changedFiles?: number;
  commits: Nodes<{ commit: ApiCommit }>;
}
const PULL = `number url title body author ${ACTOR} state isDraft isCrossRepository locked updatedAt
  headRefOid headRefName baseRefOid baseRefName baseRef { target { oid } } labels(first: 100) { nodes { name } }`;

export interface ApiCheckRun {
  databaseId: number;
  name: string;
  status: string;
  conclusion: string | null;
  title: string | null;
  summary?: string | null;
  text: string | null;
  startedAt: string | null;
}

export interface ApiCommit {
  oid: string;
  checkSuites: Nodes<{ app: { slug: string } | null; checkRuns: Nodes<ApiCheckRun> | null }> | null;
  status: {
    contexts: {
      context: string;
      state: string;
      description: string | null;
      targetUrl: string | null;
      createdAt: string;
      creator: ApiActor;
    }[];
  } | null;
}

/** The check is looked for in every suite, because GitHub's rollup drops the runs of a workflow's older suites. */
const signals = (suites: number, more = ""): string => `oid
  checkSuites(last: ${suites}, filterBy: { checkName: $check }) {
    nodes {
      app { slug }
      checkRuns(first: 5, filterBy: { checkName: $check, checkType: LATEST }) {
        nodes { databaseId name status conclusion title text startedAt ${more} }
      }
    }
  }
  status { contexts { context state description targetUrl createdAt creator ${ACTOR} } }`;

export interface SnapshotReply {
  repository: ApiRepository & {
    pullRequest: ApiPull & {
      comments: Nodes<ApiPost>;
      reviews: Nodes<ApiReview>;
      timelineItems: Nodes<{ createdAt?: string }>;
    };
    head:
      | (ApiCommit & {
          statusCheckRollup: { contexts: Nodes<{ name?: string }> } | null;
          deployments: { totalCount: number } | null;
          associatedPullRequests: Nodes<
            Pick<ApiPull, "number" | "state" | "headRefOid"> & { repository: { databaseId: number } }
          > | null;
        })
      | null;
  };
}

export const SNAPSHOT = `query Pull(
  $owner: String!, $repo: String!, $number: Int!, $head: GitObjectID!, $check: String!, $comments: String, $reviews: String
) {
  repository(owner: $owner, name: $repo) {
    ${REPOSITORY}
    pullRequest(number: $number) {
      ${PULL} changedFiles commits { totalCount }
      timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) { nodes { ... on BaseRefChangedEvent { createdAt } } }
      comments(first: 100, after: $comments) { ${PAGE_INFO} nodes { ${POST} } }
      reviews(first: 100, after: $reviews, ${SUBMITTED}) {
        ${PAGE_INFO}
        nodes { ${POST} submittedAt state commit { oid } comments(first: 100) { nodes { ${POST} replyTo { fullDatabaseId body author ${ACTOR} } } } }
      }
    }
    head: object(oid: $head) {
      ... on Commit {
        ${signals(50, "summary")}
        statusCheckRollup { contexts(first: 100) { ${PAGE_INFO} nodes { ... on CheckRun { name } } } }
        deployments { totalCount }
        associatedPullRequests(first: 100) { nodes { number state headRefOid repository { databaseId } } }
      }
    }
  }
}`;

export interface SurveyReply {
  repository: ApiRepository & {
    pullRequests: Nodes<
      ApiPull & { comments: Nodes<ApiTrace>; reviews: Nodes<ApiTrace>; dismissed: { totalCount: number } }
    >;
  };
}

/** The order is by creation, so that a pull request which changes during the survey cannot slip between two pages. */
export const SURVEY = `query OpenPulls($owner: String!, $repo: String!, $check: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    ${REPOSITORY}
    pullRequests(first: 25, after: $after, states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }) {
      ${PAGE_INFO}
      nodes {
        ${PULL}
        comments(last: ${TRACED_POSTS}) { totalCount nodes { ${TRACE} } }
        reviews(last: ${TRACED_POSTS}, ${SUBMITTED}) { totalCount nodes { ${TRACE} } }
        dismissed: reviews(first: 1, states: [DISMISSED]) { totalCount }
        commits(last: 1) { totalCount nodes { commit { ${signals(10)} } } }
      }
    }
  }
}`;

export interface ApiConversation {
  comments: Nodes<ApiPost>;
  reviews: Nodes<ApiPost & { comments: Nodes<ApiPost> }>;
}
const conversation = (afterComment = "", afterReview = ""): string => `
  comments(first: 100 ${afterComment}) { ${PAGE_INFO} nodes { ${POST} } }
  reviews(first: 100 ${afterReview} ${SUBMITTED}) {
    ${PAGE_INFO}
    nodes { ${POST} comments(first: 1) { nodes { ${POST} } } }
  }`;

export interface PastPullsReply {
  repository: {
    databaseId: number;
    defaultBranchRef: { name: string } | null;
    pullRequests: Nodes<
      ApiConversation & Pick<ApiPull, "number" | "url" | "state" | "commits"> & { createdAt: string }
    >;
  };
}

/** A page of 20 pull requests asks for at most 6,440 nodes, of the 500,000 that GitHub allows in one query. */
export const PAST_PULLS = `query PastPulls($owner: String!, $repo: String!, $check: String!, $size: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    databaseId
    defaultBranchRef { name }
    pullRequests(
      first: $size, after: $after, states: [OPEN, CLOSED, MERGED], orderBy: { field: CREATED_AT, direction: DESC }
    ) {
      ${PAGE_INFO}
      nodes {
        number url state createdAt ${conversation()}
        commits(last: 1) {
          nodes {
            commit {
              checkSuites(last: 10, filterBy: { checkName: $check }) {
                nodes { app { slug } checkRuns(first: 1, filterBy: { checkName: $check }) { nodes { name } } }
              }
            }
          }
        }
      }
    }
  }
}`;

export interface MorePostsReply {
  repository: { pullRequest: ApiConversation };
}

export const MORE_POSTS = `query MorePosts($owner: String!, $repo: String!, $number: Int!, $comments: String, $reviews: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { ${conversation("after: $comments", "after: $reviews")} }
  }
}`;
