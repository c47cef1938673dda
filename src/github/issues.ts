import type { RestEndpointMethodTypes } from "@octokit/rest";
import { clip } from "../text/clip.js";
import { type Connection, NO_RETRY, PAGE } from "./client.js";
import { GitHubError, ignoreStatus } from "./errors.js";
import type { GitHub, Issue } from "./github.js";
import { fitBody, MAX_TITLE } from "./limits.js";
import { toUser } from "./people.js";

/** How far back to look for an issue that was created a moment ago. Our clock may differ from GitHub's. */
const CLOCK_SLACK_MS = 3_600_000;

function toIssue(issue: RestEndpointMethodTypes["issues"]["get"]["response"]["data"]): Issue {
  return {
    id: Number(issue.id),
    number: issue.number,
    url: issue.html_url,
    title: issue.title,
    body: issue.body ?? "",
    author: toUser(issue.user),
    isPull: Boolean(issue.pull_request),
  };
}

type Operations = Pick<GitHub, "getIssue" | "listOwnIssues" | "createIssue" | "addSubIssue">;

export function issues({ octokit: { rest, paginate }, at, writeOnce, self }: Connection): Operations {
  async function listOwnIssues(since: string): Promise<Issue[]> {
    const filter = { creator: await self(), since, state: "all", sort: "created", direction: "asc" } as const;
    const found = await paginate(rest.issues.listForRepo, { ...at, ...PAGE, ...filter });
    return found.map(toIssue).filter((issue) => !issue.isPull && issue.author.login === filter.creator);
  }

  return {
    listOwnIssues,

    async getIssue(number) {
      const found = await ignoreStatus([404, 410], rest.issues.get({ ...at, issue_number: number }));
      return found && toIssue(found.data);
    },

    createIssue({ title, body, labels }, marker) {
      const since = new Date(Date.now() - CLOCK_SLACK_MS).toISOString();
      const issue = { ...at, title: clip(title, MAX_TITLE), body: fitBody(body), labels, request: NO_RETRY };
      return writeOnce(
        async () => toIssue((await rest.issues.create(issue)).data),
        async () => (await listOwnIssues(since)).find((own) => own.body.includes(marker)),
      );
    },

    async addSubIssue(parent, child) {
      try {
        await rest.issues.addSubIssue({ ...at, issue_number: parent, sub_issue_id: child.id });
      } catch (error) {
        // GitHub answers 422 for a link that exists, but also for other faults, so the list of sub-issues decides.
        if (!(error instanceof GitHubError) || error.status !== 422) throw error;
        const children = await paginate(rest.issues.listSubIssues, { ...at, ...PAGE, issue_number: parent });
        if (!children.some((other) => Number(other.id) === child.id)) throw error;
      }
    },
  };
}
