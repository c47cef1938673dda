// Turns GraphQL's answers into the product's types, spelt as REST spells them.
import { CONFIG_PATHS } from "../../config/load.js";
import type { CheckRun, Post, PostTrace, Pull, PullOverview, User } from "../github.js";
import { toUser } from "../people.js";
import { toStatusState } from "../statuses.js";
import type {
  ApiActor,
  ApiCommit,
  ApiPost,
  ApiPull,
  ApiRepository,
  ApiTrace,
  Nodes,
  OrganisationReply,
} from "./queries.js";

export function nodesOf<Node>(list: Nodes<Node> | null | undefined): Node[] {
  return (list?.nodes ?? []).filter((node) => node !== null);
}

/** GraphQL names a bot without the suffix that REST gives it. */
export function toActor(actor: ApiActor): User {
  const lacksSuffix = actor?.__typename === "Bot" && !actor.login.endsWith("[bot]");
  return toUser(lacksSuffix ? { login: `${actor.login}[bot]` } : actor);
}

export function toTrace({ fullDatabaseId, author, editor, createdAt, lastEditedAt }: ApiTrace): PostTrace {
  return {
    id: Number(fullDatabaseId),
    author: toActor(author),
    updatedAt: lastEditedAt ?? createdAt,
    editor: lastEditedAt ? toActor(editor).login : undefined,
  };
}

export function toPost(post: ApiPost): Post {
  const { url, body, createdAt, lastEditedAt } = post;
  return { ...toTrace(post), url, body, createdAt, edited: lastEditedAt !== null };
}

function toPull(repository: ApiRepository, pull: ApiPull): Pull {
  // `baseRefOid` stays where the base was at the last push. An open pull request would merge into the base as it is.
  const base = (pull.state === "OPEN" && pull.baseRef?.target.oid) || pull.baseRefOid;
  return {
    number: pull.number,
    repositoryId: repository.databaseId,
    url: pull.url,
    title: pull.title,
    body: pull.body,
    author: toActor(pull.author),
    state: ({ OPEN: "open", CLOSED: "closed", MERGED: "merged" } as const)[pull.state],
    draft: pull.isDraft,
    fromFork: pull.isCrossRepository,
    head: { sha: pull.headRefOid, ref: pull.headRefName },
    base: { sha: base, ref: pull.baseRefName },
    defaultBranch: repository.defaultBranchRef.name,
    labels: nodesOf(pull.labels).map(({ name }) => name),
    locked: pull.locked,
    updatedAt: pull.updatedAt,
    changedFiles: pull.changedFiles,
    commits: pull.commits.totalCount,
  };
}

function toChecks({ checkSuites }: ApiCommit): CheckRun[] | undefined {
  if (!checkSuites) return undefined;
  const runs = nodesOf(checkSuites).flatMap(({ app, checkRuns }) =>
    nodesOf(checkRuns).map((run) => ({
      id: run.databaseId,
      name: run.name,
      app: app?.slug ?? "",
      status: run.status.toLowerCase(),
      conclusion: run.conclusion?.toLowerCase(),
      title: run.title ?? "",
      summary: run.summary ?? "",
      text: run.text ?? "",
      startedAt: run.startedAt ?? "",
    })),
  );
  return runs.sort((a, b) => a.id - b.id);
}

function toIds({ settings, gateFolder }: Pick<ApiRepository, "settings" | "gateFolder">): Record<string, string> {
  return Object.fromEntries([
    ...(settings?.entries ?? []).map(({ name, oid }) => [`.github/${name}`, oid]),
    ...(gateFolder?.entries ?? []).map(({ name, oid }) => [`.github/design-gate/${name}`, oid]),
  ]);
}

/** GitHub counts an internal repository as private here. */
export function hasOrganisationConfig({ organisation, own }: OrganisationReply): boolean {
  if (!organisation || (organisation.isPrivate && !own?.isPrivate)) return false;
  return CONFIG_PATHS.some((path) => path in toIds(organisation));
}

/** Converts what a snapshot and an overview have in common. */
export function toOutline(
  repository: ApiRepository,
  pull: ApiPull,
  head: ApiCommit | null | undefined,
): Omit<PullOverview, "comments" | "reviews"> {
  return {
    pull: toPull(repository, pull),
    settings: {
      commit: repository.defaultBranchRef.target.oid,
      ids: toIds(repository),
      hasOrganisationConfig: repository.hasOrganisationConfig,
    },
    checks: head ? toChecks(head) : [],
    statuses: (head?.status?.contexts ?? []).map((status) => ({
      context: status.context,
      state: toStatusState(status.state),
      description: status.description ?? "",
      targetUrl: status.targetUrl ?? undefined,
      creator: toActor(status.creator).login,
      createdAt: status.createdAt,
    })),
  };
}
