// The stored things as GitHub's JSON. `shaped` adds the fields that say nothing.
import type { Store } from "./store.js";

export const ACTIONS_APP = { id: 15368, slug: "github-actions" };

export const user = (login: string) => ({ login, id: 1, type: login.endsWith("[bot]") ? "Bot" : "User" });
export const label = (name: string) => ({ id: 1, name, color: "ededed" });

export const repository = (store: Store, owner = store.owner) => ({
  id: owner === store.owner ? store.id : store.id + 1_000_000,
  name: store.name,
  full_name: `${owner}/${store.name}`,
  owner: { ...user(owner), type: owner === store.owner ? "Organization" : "User" },
  private: store.options.private ?? false,
  fork: owner !== store.owner,
  html_url: `${store.hub.url}/${owner}/${store.name}`,
  default_branch: store.defaultBranch,
  has_issues: store.options.hasIssues ?? true,
  archived: false,
});

const conversation = (store: Store, it) => ({
  id: it.id,
  number: it.number,
  html_url: `${store.url}/${it.head ? "pull" : "issues"}/${it.number}`,
  title: it.title,
  body: it.body || null,
  user: user(it.author),
  state: it.state,
  locked: Boolean(it.locked),
  labels: it.labels.map(label),
  comments: it.comments.length,
  // As for a member whose membership is private: it says nothing about permission.
  author_association: "CONTRIBUTOR",
  created_at: store.time(it.createdAt),
  updated_at: store.time(it.updatedAt),
  closed_at: store.time(it.closedAt),
});

export const issue = (store: Store, it) => ({
  ...conversation(store, it),
  pull_request: it.head && { html_url: `${store.url}/pull/${it.number}`, merged_at: store.time(it.mergedAt) },
});

export const listedPull = (store: Store, it) => ({
  ...conversation(store, it),
  draft: it.draft,
  merged: Boolean(it.mergedAt),
  merged_at: store.time(it.mergedAt),
  merge_commit_sha: it.mergeSha,
  head: { ...it.head, repo: repository(store, it.fork ? it.author : store.owner), user: user(it.author) },
  base: { ...it.base, repo: repository(store), user: user(store.owner) },
});

export const pull = (store: Store, it) => ({
  ...listedPull(store, it),
  changed_files: store.diff(it).length,
  commits: store.commitsOf(it).length,
});

export const comment = (store: Store, parent, it) => ({
  id: it.id,
  html_url: `${conversation(store, parent).html_url}#issuecomment-${it.id}`,
  body: it.body,
  user: user(it.author),
  author_association: "CONTRIBUTOR",
  created_at: store.time(it.createdAt),
  updated_at: store.time(it.updatedAt),
});

export const review = (store: Store, parent, it) => ({
  id: it.id,
  html_url: `${store.url}/pull/${parent.number}#pullrequestreview-${it.id}`,
  body: it.body,
  user: user(it.author),
  state: it.state,
  commit_id: it.commit,
  submitted_at: it.state === "PENDING" ? undefined : store.time(it.createdAt),
});

export const threadComment = (store: Store, parent, it) => ({
  id: it.id,
  html_url: `${store.url}/pull/${parent.number}#discussion_r${it.id}`,
  body: it.body,
  user: user(it.author),
  in_reply_to_id: it.replyTo?.id,
  created_at: store.time(it.createdAt ?? parent.createdAt),
});

/** GitHub leaves forks out of this list. */
const pullsAt = (store: Store, sha) =>
  store.pulls
    .filter((it) => it.head.sha === sha && it.state === "open" && !it.fork)
    .map(({ id, number, head, base }) => ({ id, number, head, base }));

export const checkSuite = (store: Store, it) => ({
  id: it.suite,
  head_sha: it.sha,
  app: it.app,
  pull_requests: pullsAt(store, it.sha),
});

export const checkRun = (store: Store, it) => ({
  id: it.id,
  name: it.name,
  head_sha: it.sha,
  html_url: `${store.url}/runs/${it.id}`,
  details_url: it.detailsUrl,
  external_id: it.externalId,
  status: it.status,
  conclusion: it.conclusion ?? null,
  started_at: store.time(it.startedAt),
  completed_at: store.time(it.completedAt),
  output: { title: it.title, summary: it.summary, text: it.text, annotations_count: it.annotations.length },
  app: it.app,
  check_suite: checkSuite(store, it),
  pull_requests: pullsAt(store, it.sha),
});

export const status = (store: Store, it) => ({
  id: it.id,
  state: it.state,
  context: it.context,
  description: it.description ?? null,
  target_url: it.targetUrl ?? null,
  creator: user(it.creator),
  created_at: store.time(it.createdAt),
  updated_at: store.time(it.createdAt),
});

export const deployment = (store: Store, it) => ({
  id: it.id,
  sha: it.sha,
  ref: it.sha,
  task: "deploy",
  payload: {},
  environment: it.environment,
  production_environment: it.production,
  creator: user(it.creator),
  created_at: store.time(it.createdAt),
});

export const deploymentStatus = (store: Store, parent, it) => ({
  id: it.id,
  state: it.state,
  description: it.description,
  environment: parent.environment,
  environment_url: it.url,
  target_url: it.targetUrl,
  creator: user(parent.creator),
  created_at: store.time(it.createdAt),
});

export const commit = (store: Store, sha) => {
  const { message, tree, parents } = store.git.commits.get(sha);
  return { sha, commit: { message, tree: { sha: tree } }, parents: parents.map((parent) => ({ sha: parent })) };
};
