import type { Neighbours } from "../config/shared.js";
import type { Annotation, InlineComment } from "../report/pull-request/line-notes.js";
import type { Repository } from "../repository/repository.js";

// This is all that the rest of the product knows of GitHub. No Octokit type appears outside this folder.

export interface User {
  login: string;
  isBot: boolean;
}

export interface Pull {
  number: number;
  /** The id of the base repository. Unlike the repository's name, it never changes. */
  repositoryId: number;
  url: string;
  title: string;
  body: string;
  author: User;
  state: "open" | "closed" | "merged";
  draft: boolean;
  /** This is also true when the head repository has been deleted. */
  fromFork: boolean;
  head: { sha: string; ref: string };
  base: { sha: string; ref: string };
  defaultBranch: string;
  labels: string[];
  locked: boolean;
  updatedAt: string;
  /** GitHub's count of changed files, which shows when `listFiles` was cut short. Lists of pull requests lack it. */
  changedFiles?: number;
  /** How many commits the head has that the base lacks. Under one head, this changes when the merge base does. */
  commits?: number;
}

export interface ChangedFile {
  path: string;
  previousPath?: string;
  status: "added" | "removed" | "modified" | "renamed";
  blob: string;
  /** The file's diff. GitHub sends none for a binary file or a very large change. */
  patch?: string;
}

/** A comment on the conversation, or the body of a review. A later comment has a greater id, as does a later review. */
export interface Post {
  id: number;
  url: string;
  author: User;
  body: string;
  createdAt: string;
  /** When the text was last changed, or else written. Hiding a post changes nothing here. */
  updatedAt: string;
  edited: boolean;
  /** The login that last changed the text. */
  editor?: string;
}

/** A comment in a review's thread, with the thread's first comment if it is a reply. */
export interface ThreadComment extends Post {
  opener?: Pick<Post, "id" | "author" | "body">;
}

/** A review that approved or requested changes. Once it is dismissed, GitHub no longer says which. */
export interface ReviewDecision extends Pick<Post, "id" | "author" | "createdAt"> {
  state: "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED";
  /** The commit that it was given on. GitHub can move this to a later head, and has none for a commit that it lost. */
  commit?: string;
}

/** What shows that a post exists and whether it has changed. */
export type PostTrace = Pick<Post, "id" | "author" | "updatedAt" | "editor">;

/** The newest posts of a list, and how many the list has. */
export interface Traces {
  newest: PostTrace[];
  count: number;
}

/** The default branch's head, and Git's id for each file and folder directly under its `.github`, by path. */
export interface SettingsIds {
  commit: string;
  ids: Record<string, string>;
  /** Whether the owner's `.github` repository has a config that may serve this one. Only the App asks. */
  hasOrganisationConfig?: boolean;
}

/** Enough of an open pull request to tell whether what the gate published on it is still true. */
export interface PullOverview {
  pull: Pull;
  settings: SettingsIds;
  comments: Traces;
  /** A dismissal changes nothing in a review's trace, so the dismissed ones are counted. */
  reviews: Traces & { dismissed: number };
  /** The head's check runs with the name that was asked for, oldest first. Undefined if the token may not read them. */
  checks?: CheckRun[];
  statuses: CommitStatus[];
}

/** A pull request with its whole conversation and what is reported on its head. */
export interface PullSnapshot extends Omit<PullOverview, "comments" | "reviews"> {
  comments: Post[];
  reviews: Post[];
  /** The reviews that did more than comment, in the order in which they were submitted. */
  decisions: ReviewDecision[];
  threadComments: ThreadComment[];
  /** The names of all the head's check runs. Undefined if there are too many to list here. */
  checkNames?: string[];
  hasDeployments: boolean;
  /** The other open pull requests with the same head. GitHub leaves out those from forks. */
  siblings: number[];
  /** When a person last changed the base branch. */
  retargetedAt?: string;
}

/** A pull request of any state, with all its comments and reviews. */
export interface PastPull extends Pick<Pull, "number" | "repositoryId" | "url"> {
  createdAt: string;
  isMerged: boolean;
  /** It is missing if the token may not read the repository's contents. */
  defaultBranch?: string;
  comments: Post[];
  reviews: Post[];
  /** The slugs of the Apps that put a check with the name that was asked for on its head. */
  checkApps: string[];
}

export interface CheckRun {
  id: number;
  name: string;
  /** The slug of the App that created the run. */
  app: string;
  status: string;
  conclusion?: string;
  title: string;
  summary: string;
  text: string;
  detailsUrl?: string;
  externalId?: string;
  startedAt: string;
}

export interface CheckReport {
  name: string;
  /** A check that is still in progress has no conclusion. */
  conclusion?: "success" | "failure" | "action_required" | "cancelled";
  title: string;
  summary: string;
  text: string;
  detailsUrl: string;
  externalId: string;
  annotations: Annotation[];
  buttons: { label: string; description: string; identifier: string }[];
}

export interface CommitStatus {
  context: string;
  state: "error" | "failure" | "pending" | "success";
  description: string;
  targetUrl?: string;
  /** Who wrote the status, and when. Both are set on statuses that are read, and ignored when one is written. */
  creator?: string;
  createdAt?: string;
}

/** A deployment with its latest status. */
export interface Deployment {
  id: number;
  sha: string;
  environment: string;
  production: boolean;
  creator: string;
  /** The state of the latest status, or `pending` when the deployment has no status yet. */
  state: string;
  description: string;
  /** The latest status's `environment_url`, or its `target_url` if it has none. */
  url?: string;
}

export interface Issue {
  id: number;
  number: number;
  url: string;
  title: string;
  body: string;
  author: User;
  isPull: boolean;
}

export type Permission = "admin" | "write" | "read" | "none";

/**
 * The operations that change nothing on GitHub. A dry run calls these for real, so anything that writes belongs in
 * `GitHubWrites`. A list holds every page, oldest entry first, unless its comment says otherwise.
 */
export interface GitHubReads {
  readonly repository: { owner: string; name: string; url: string };
  readonly neighbours: Neighbours;
  /** Returns the login that this token posts as. */
  self(): Promise<string>;
  permission(login: string): Promise<Permission>;
  /** Also returns false when the token cannot see the team. A workflow's own token can never see teams. */
  inTeam(org: string, team: string, login: string): Promise<boolean>;

  getPull(number: number): Promise<Pull>;
  /** Reads a pull request in one request, if `head` is its head and it has at most 100 comments and reviews. */
  readPull(number: number, head: string, checkName: string): Promise<PullSnapshot>;
  /** Yields every open pull request, oldest first, for one request in 25. */
  surveyOpenPulls(checkName: string): AsyncIterable<PullOverview>;
  /** Yields the pull requests that were opened at or after a time, newest first, for one request in 20. */
  pastPulls(checkName: string, since?: string): AsyncIterable<PastPull>;
  /** Lists the open pull requests, most recently updated first. */
  listOpenPulls(): Promise<Pull[]>;
  listPullsMergedSince(time: string): Promise<Pull[]>;
  /** Finds a commit's pull requests without listing them all. GitHub leaves out those that come from forks. */
  listPullsOfCommit(sha: string): Promise<Pull[]>;
  /** Lists the pull requests whose commits a merge group holds: its own, and those ahead of it in the queue. */
  listPullsOfMergeGroup(group: {
    headSha: string;
    headRef: string;
    baseSha: string;
    baseRef: string;
  }): Promise<number[]>;
  listFiles(number: number): Promise<ChangedFile[]>;
  /** Returns undefined when GitHub has lost one of the commits. `complete` is false when it cut the list of files. */
  compare(
    base: string,
    head: string,
  ): Promise<{ mergeBase: string; files: ChangedFile[]; complete: boolean } | undefined>;
  /** Lists the commits that `head` has and `base` lacks. Returns undefined when GitHub has lost either of the two. */
  listCommits(base: string, head: string): Promise<string[] | undefined>;
  /** Gives the repository's files at a ref. Each file, and the list of files, is fetched at most once. */
  files(ref: string): Repository;
  /** Finds who last applied a label, and when. */
  labelledBy(number: number, label: string): Promise<{ eventId: number; actor: User; at: string } | undefined>;

  /** Lists a pull request's comments, without their edits. */
  listComments(number: number): Promise<Post[]>;

  /** Lists the latest run of each name and App. The list is empty if the token may not read checks. */
  listChecks(sha: string): Promise<CheckRun[]>;
  /** Lists the latest status of each context. The list is empty if the token may not read statuses. */
  listStatuses(sha: string): Promise<CommitStatus[]>;
  /** Lists at most 20 deployments, newest first. The list is empty if the token may not read deployments. */
  listDeployments(filter: { sha: string } | { environment: string }): Promise<Deployment[]>;

  getIssue(number: number): Promise<Issue | undefined>;
  /** Lists the issues, open or closed, that this token's login created and that were updated since the given time. */
  listOwnIssues(since: string): Promise<Issue[]>;
}

/**
 * The operations that change something on GitHub. Each throws `ReadOnlyError` when the token may not make the write.
 * GitHub can answer 502 to a write that succeeded, so an operation that takes a `marker` (a text that only its body
 * contains) looks for that marker before it tries again.
 */
export interface GitHubWrites {
  postComment(number: number, body: string, marker: string): Promise<Post>;
  editComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;
  /**
   * Posts a review that only comments, and so never approves or requests changes. If GitHub refuses the position of an
   * inline comment, it posts `bodyAlone` with no inline comments.
   */
  postReview(
    number: number,
    review: { commit: string; body: string; comments: InlineComment[]; bodyAlone: string },
    marker: string,
  ): Promise<Post>;
  /** Replies in the thread whose first comment has the id `thread`. */
  postReply(number: number, thread: number, body: string, marker: string): Promise<Post>;
  editThreadComment(id: number, body: string): Promise<void>;
  deleteThreadComment(id: number): Promise<void>;
  /**
   * Resolves each of our own threads for whose first comment `isClosed` is true, and reopens those for which it is
   * false. It does nothing if the token may not.
   */
  resolveThreads(number: number, isClosed: (firstComment: string) => boolean | undefined): Promise<void>;

  /**
   * Updates `current` while it is in progress or its verdict stands, and otherwise makes a fresh run. Fields are cut to
   * GitHub's limits. Annotations are sent only with a conclusion.
   */
  writeCheck(sha: string, report: CheckReport, current?: CheckRun): Promise<CheckRun>;
  writeStatus(sha: string, status: CommitStatus): Promise<void>;

  /** Adds one commit to a branch. If the branch is not at `expectedHead`, it writes nothing and returns undefined. */
  commit(change: {
    branch: string;
    expectedHead: string;
    message: string;
    files: { path: string; content: Uint8Array }[];
  }): Promise<string | undefined>;
  /** Stores files under a ref that is not a branch, and returns the URL of each by its path. */
  storeFiles(ref: string, files: { path: string; content: Uint8Array }[]): Promise<Map<string, string>>;

  createIssue(issue: { title: string; body: string; labels: string[] }, marker: string): Promise<Issue>;
  /** Makes `child` a sub-issue of `parent`, unless it already is one. */
  addSubIssue(parent: number, child: Issue): Promise<void>;
}

/** A client for one repository on GitHub. */
export type GitHub = GitHubReads & GitHubWrites;
