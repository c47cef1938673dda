import type { RestEndpointMethodTypes } from "@octokit/rest";
import { type Connection, PAGE } from "./client.js";
import { ignoreStatus } from "./errors.js";
import type { ChangedFile, GitHub, Pull } from "./github.js";
import { MAX_COMPARED_FILES } from "./limits.js";
import { toUser } from "./people.js";

type Pulls = RestEndpointMethodTypes["pulls"];
type ApiPull = Pulls["get"]["response"]["data"] | Pulls["list"]["response"]["data"][number];
type ApiFile = Pulls["listFiles"]["response"]["data"][number];

function toPull(pull: ApiPull): Pull {
  return {
    number: pull.number,
    url: pull.html_url,
    repositoryId: pull.base.repo.id,
    title: pull.title,
    body: pull.body ?? "",
    author: toUser(pull.user),
    state: pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed",
    draft: pull.draft ?? false,
    fromFork: pull.head.repo?.full_name !== pull.base.repo.full_name,
    head: { sha: pull.head.sha, ref: pull.head.ref },
    base: { sha: pull.base.sha, ref: pull.base.ref },
    defaultBranch: pull.base.repo.default_branch,
    labels: pull.labels.map((label) => label.name),
    locked: pull.locked,
    updatedAt: pull.updated_at,
    changedFiles: "changed_files" in pull ? pull.changed_files : undefined,
    commits: "commits" in pull ? pull.commits : undefined,
  };
}

function toChangedFile({ filename, previous_filename, status, sha, patch }: ApiFile): ChangedFile {
  return {
    path: filename,
    previousPath: status === "renamed" ? previous_filename : undefined,
    status: status === "copied" ? "added" : status === "changed" || status === "unchanged" ? "modified" : status,
    blob: sha ?? "",
    patch,
  };
}

type Operations = Pick<
  GitHub,
  "getPull" | "listOpenPulls" | "listPullsMergedSince" | "listPullsOfCommit" | "listFiles" | "compare" | "labelledBy"
>;

export function pulls({ octokit, at }: Connection): Operations {
  const { rest, paginate } = octokit;
  return {
    getPull: async (number) => toPull((await rest.pulls.get({ ...at, pull_number: number })).data),

    async listOpenPulls() {
      // The pages are ordered by creation time, which is stable. If they were ordered by update time, a pull request
      // that changed during the listing could slip between two pages.
      const order = { sort: "created", direction: "asc" } as const;
      const open = await paginate(rest.pulls.list, { ...at, ...PAGE, ...order, state: "open" }, (page) =>
        page.data.map(toPull),
      );
      return open.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt) || b.number - a.number);
    },

    listPullsMergedSince(time) {
      const isRecent = (at: string | null): boolean => at !== null && Date.parse(at) >= Date.parse(time);
      const order = { sort: "updated", direction: "desc" } as const;
      return paginate(rest.pulls.list, { ...at, ...PAGE, ...order, state: "closed" }, ({ data }, done) => {
        if (!data.every((pull) => isRecent(pull.updated_at))) done();
        return data.filter((pull) => isRecent(pull.merged_at)).map(toPull);
      });
    },

    async listPullsOfCommit(sha) {
      const list = paginate(rest.repos.listPullRequestsAssociatedWithCommit, { ...at, ...PAGE, commit_sha: sha });
      return ((await ignoreStatus([404, 422], list)) ?? []).map(toPull);
    },

    listFiles: (number) =>
      paginate(rest.pulls.listFiles, { ...at, ...PAGE, pull_number: number }, (page) => page.data.map(toChangedFile)),

    async compare(base, head) {
      // GitHub pages the commits of a comparison, not its files, so a first page of one commit has all the files.
      const request = rest.repos.compareCommitsWithBasehead({ ...at, basehead: `${base}...${head}`, per_page: 1 });
      const data = (await ignoreStatus([404, 422], request))?.data;
      if (!data) return undefined;
      const files = (data.files ?? []).map(toChangedFile);
      return { mergeBase: data.merge_base_commit.sha, files, complete: files.length < MAX_COMPARED_FILES };
    },

    async labelledBy(number, label) {
      const events = await paginate(rest.issues.listEvents, { ...at, ...PAGE, issue_number: number });
      const last = events.findLast(
        (event) =>
          event.event === "labeled" && "label" in event && event.label.name.toLowerCase() === label.toLowerCase(),
      );
      return last && { eventId: Number(last.id), actor: toUser(last.actor), at: last.created_at };
    },
  };
}
