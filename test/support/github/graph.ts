// The stored things as the nodes of GitHub's GraphQL API. A field that is a function is worked out only when asked for.
import { type Identity, refuse, requireScope } from "./http.js";
import type { Store } from "./store.js";

export function connection(items, toNode = (it) => it) {
  return ({ first, last, after }: any) => {
    const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
    const page = items.slice(start, start + (first ?? last));
    const end = start + page.length;
    return {
      totalCount: items.length,
      nodes: () =>
        (first ?? last) >= 1 && (first ?? last) <= 100
          ? page.map(toNode)
          : refuse(422, "You must provide a `first` or `last` value between 1 and 100."),
      pageInfo: { hasNextPage: end < items.length, endCursor: page.length > 0 ? `${end}` : null },
    };
  };
}

/** GraphQL names a bot without its suffix. */
const actor = (login) =>
  login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };
const stateOf = (pull) => (pull.mergedAt ? "MERGED" : pull.state.toUpperCase());
const latestBy = (items, keyOf) => [...new Map<string, any>(items.map((it) => [keyOf(it), it])).values()];

export const threadsOf = (pull) => pull.reviews.flatMap((review) => review.comments).filter((it) => !it.replyTo);

export const threadNode = (it, who: Identity) => ({
  id: it.thread,
  isResolved: it.resolved,
  comments: connection([{ body: it.body, viewerDidAuthor: it.author === who.login }]),
});

export function repositoryNode(store: Store, who: Identity) {
  const { git } = store;
  const needs = (scope, field) => (args) => {
    requireScope(who, scope, "read");
    return field(args);
  };
  const ref = (name) => store.branch(name) && { name, target: () => commit(store.branch(name)) };

  const post = (it, url) => ({
    fullDatabaseId: String(it.id),
    url,
    body: it.body,
    author: actor(it.author),
    editor: actor(it.editor),
    createdAt: store.time(it.createdAt),
    lastEditedAt: store.time(it.editedAt),
  });

  function commit(sha) {
    const checks = () =>
      latestBy(
        store.checks.filter((it) => it.sha === sha),
        (it) => `${it.suite} ${it.name}`,
      );
    const named = (runs, filterBy) => runs.filter((it) => !filterBy?.checkName || it.name === filterBy.checkName);
    const run = (it) => ({
      ...it,
      __typename: "CheckRun",
      databaseId: it.id,
      status: it.status.toUpperCase(),
      conclusion: it.conclusion?.toUpperCase(),
      startedAt: store.time(it.startedAt),
    });
    const suite = ({ app, suite: id }) => ({
      app,
      checkRuns: (args) =>
        connection(
          named(
            checks().filter((it) => it.suite === id),
            args.filterBy,
          ),
          run,
        )(args),
    });
    const contexts = () =>
      latestBy(
        store.statuses.filter((it) => it.sha === sha),
        (it) => it.context.toLowerCase(),
      ).map((it) => ({
        ...it,
        state: it.state.toUpperCase(),
        createdAt: store.time(it.createdAt),
        creator: actor(it.creator),
      }));
    const holds = (it) => !it.fork && git.between(it.base.sha, it.head.sha).includes(sha);
    return {
      __typename: "Commit",
      oid: sha,
      checkSuites: needs("checks", (args) =>
        connection(
          latestBy(named(checks(), args.filterBy), (it) => it.suite).sort((a, b) => a.suite - b.suite),
          suite,
        )(args),
      ),
      statusCheckRollup: needs("checks", () => ({ contexts: connection(checks(), run) })),
      status: needs("statuses", () => (contexts().length > 0 ? { contexts } : null)),
      deployments: needs("deployments", (args) => connection(store.deployments.filter((it) => it.sha === sha))(args)),
      associatedPullRequests: (args) => connection(store.pulls.filter(holds), pull)(args),
    };
  }

  function pull(it) {
    const url = `${store.url}/pull/${it.number}`;
    const review = (each) => ({
      ...post(each, `${url}#pullrequestreview-${each.id}`),
      submittedAt: store.time(each.createdAt),
      state: each.state,
      commit: () => (git.commits.has(each.commit) ? commit(each.commit) : null),
      comments: connection(each.comments, (comment) => ({
        ...post({ id: each.id, createdAt: each.createdAt, ...comment }, `${url}#discussion_r${comment.id ?? each.id}`),
        replyTo: comment.replyTo && post(comment.replyTo, url),
      })),
    });
    return {
      number: it.number,
      url,
      title: it.title,
      body: it.body,
      author: actor(it.author),
      state: stateOf(it),
      isDraft: it.draft,
      isCrossRepository: it.fork,
      locked: Boolean(it.locked),
      createdAt: store.time(it.createdAt),
      updatedAt: store.time(it.updatedAt),
      headRefOid: it.head.sha,
      headRefName: it.head.ref,
      baseRefOid: it.base.sha,
      baseRefName: it.base.ref,
      baseRef: ref(it.base.ref),
      repository: { databaseId: store.id },
      labels: connection(it.labels, (name) => ({ name })),
      changedFiles: () => store.diff(it).length,
      commits: (args) => connection(store.commitsOf(it), (sha) => ({ commit: commit(sha) }))(args),
      timelineItems: connection(it.retargets ?? [], (at) => ({
        __typename: "BaseRefChangedEvent",
        createdAt: store.time(at),
      })),
      comments: connection(it.comments, (each) => post(each, `${url}#issuecomment-${each.id}`)),
      reviews: (args) =>
        connection(
          it.reviews.filter(({ state }) => args.states?.includes(state) ?? true),
          review,
        )(args),
      reviewThreads: (args) => connection(threadsOf(it), (each) => threadNode(each, who))(args),
    };
  }

  /** Only a folder on the default branch can be named by an expression here. */
  function folder(expression) {
    const prefix = `${/^HEAD:(.+)/.exec(expression)[1]}/`;
    const inside = [...git.treeOf(store.branch(store.defaultBranch))].filter(([path]) => path.startsWith(prefix));
    const nameOf = ([path]: string[]) => path.slice(prefix.length).split("/")[0];
    const entries = [...new Set(inside.map(nameOf))].map((name) => ({
      name,
      oid: git.addTree(inside.filter((entry) => nameOf(entry) === name)),
    }));
    return entries.length > 0 ? { __typename: "Tree", entries } : null;
  }

  return {
    databaseId: store.id,
    isPrivate: store.options.private ?? false,
    defaultBranchRef: needs("contents", () => ref(store.defaultBranch)),
    object: needs("contents", ({ oid, expression }) =>
      expression ? folder(expression) : git.commits.has(oid) ? commit(oid) : null,
    ),
    pullRequest: needs("pull_requests", ({ number }) =>
      pull(
        store.pulls.find((it) => it.number === number) ??
          refuse(404, `Could not resolve to a PullRequest with the number of ${number}.`),
      ),
    ),
    pullRequests: needs("pull_requests", (args) => {
      const listed = store.pulls.filter((it) => args.states.includes(stateOf(it)));
      return connection(args.orderBy?.direction === "DESC" ? listed.toReversed() : listed, pull)(args);
    }),
  };
}
