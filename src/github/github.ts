import type { Annotation, InlineComment } from "../report/pull-request/line-notes.js";
import type { Repository } from "../repository/repository.js";

export interface User {
  login: string;
  isBot: boolean;
}

export interface Pull {
  number: number;
  /** The base repository's. Unlike its name, it never changes. */
  repositoryId: number;
  url: string;
  title: string;
  body: string;
  author: User;
  state: "open" | "closed" | "merged";
  draft: boolean;
  /** True too when the head repository is gone. */
  fromFork: boolean;
  head: { sha: string; ref: string };
  base: { sha: string; ref: string };
  defaultBranch: string;
  labels: string[];
  updatedAt: string;
  /** GitHub's own count, to tell when `listFiles` was cut. Lists of pull requests lack it. */
  changedFiles?: number;
}

export interface ChangedFile {
  path: string;
  previousPath?: string;
  status: "added" | "removed" | "modified" | "renamed";
  blob: string;
  /** Missing for binary and oversized diffs. */
  patch?: string;
}

/** A comment on the conversation, or the body of a review. Ids of one kind grow with time. */
export interface Post {
  id: number;
  url: string;
  author: User;
  body: string;
  createdAt: string;
  updatedAt: string;
  edited: boolean;
}

export interface CheckRun {
  id: number;
  name: string;
  /** The slug of the App that made it. */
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
  /** Missing while it is in progress. */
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
  /** The login that wrote it. Only on what is read. */
  creator?: string;
}

/** A deployment with its latest status. */
export interface Deployment {
  id: number;
  sha: string;
  environment: string;
  production: boolean;
  creator: string;
  /** `pending` when it has no status yet. */
  state: string;
  description: string;
  /** `environment_url`, else `target_url`. */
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
  /** The login that this token posts as. */
  self(): Promise<string>;
  permission(login: string): Promise<Permission>;
  /** False too where the token cannot see the team, as a workflow's own token never can. */
  inTeam(org: string, team: string, login: string): Promise<boolean>;

  getPull(number: number): Promise<Pull>;
  /** Most recently updated first. */
  listOpenPulls(): Promise<Pull[]>;
  listPullsMergedSince(time: string): Promise<Pull[]>;
  /** One request, but blind to forks. */
  listPullsOfCommit(sha: string): Promise<Pull[]>;
  /** The pull requests whose commits a merge group holds: its own and those ahead of it. */
  listPullsOfMergeGroup(group: {
    headSha: string;
    headRef: string;
    baseSha: string;
    baseRef: string;
  }): Promise<number[]>;
  listFiles(number: number): Promise<ChangedFile[]>;
  /** Undefined when GitHub no longer has one of the commits. `complete` is false when it cut the list of files. */
  compare(
    base: string,
    head: string,
  ): Promise<{ mergeBase: string; files: ChangedFile[]; complete: boolean } | undefined>;
  /** What `head` has and `base` lacks, oldest first. Undefined when GitHub no longer has one of them. */
  listCommits(base: string, head: string): Promise<string[] | undefined>;
  /** Each file and the list are fetched at most once. */
  files(ref: string): Repository;
  /** Who last applied a label. */
  labelledBy(number: number, label: string): Promise<{ eventId: number; actor: User; at: string } | undefined>;

  listComments(number: number): Promise<Post[]>;
  listReviews(number: number): Promise<Post[]>;

  /** The latest run of each name and App. Empty where the token may not read checks. */
  listChecks(sha: string): Promise<CheckRun[]>;
  /** The latest status of each context. Empty where the token may not read statuses. */
  listStatuses(sha: string): Promise<CommitStatus[]>;
  /** Newest first, at most 20. Empty where the token may not read deployments. */
  listDeployments(filter: { sha: string } | { environment: string }): Promise<Deployment[]>;

  getIssue(number: number): Promise<Issue | undefined>;
  /** Issues that this token made, open or closed, updated since then. */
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
  /** Always a COMMENT review. If GitHub refuses an anchor, it posts `bodyAlone` with no inline comments. */
  postReview(
    number: number,
    review: { commit: string; body: string; comments: InlineComment[]; bodyAlone: string },
    marker: string,
  ): Promise<Post>;
  /** Resolves our own open threads whose first comment passes the test. Does nothing where the token may not. */
  resolveThreads(number: number, isFixed: (firstComment: string) => boolean): Promise<void>;

  /**
   * Updates `current` while it is in progress, and otherwise makes a fresh run. Fields are cut to GitHub's limits.
   * Annotations are sent only with a conclusion.
   */
  writeCheck(sha: string, report: CheckReport, current?: CheckRun): Promise<CheckRun>;
  writeStatus(sha: string, status: CommitStatus): Promise<void>;

  /** One commit on a branch. Undefined, with nothing written, when its head is not `expectedHead`. */
  commit(change: {
    branch: string;
    expectedHead: string;
    message: string;
    files: { path: string; content: Uint8Array }[];
  }): Promise<string | undefined>;
  /** Keeps files under a ref that is no branch, and gives each one's URL by its path. */
  storeFiles(ref: string, files: { path: string; content: Uint8Array }[]): Promise<Map<string, string>>;

  createIssue(issue: { title: string; body: string; labels: string[] }, marker: string): Promise<Issue>;
  /** Does nothing when the link exists. */
  addSubIssue(parent: number, child: Issue): Promise<void>;
}

/** A client for one repository on GitHub. */
export type GitHub = GitHubReads & GitHubWrites;
