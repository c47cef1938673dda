import { remembered } from "../remembered.js";
import { checks } from "./checks.js";
import { type ClientOptions, type Connection, createClient } from "./client.js";
import { commits } from "./commits.js";
import { repositoryAt } from "./files.js";
import type { GitHub } from "./github.js";
import { issues } from "./issues.js";
import { mergeQueue } from "./merge-queue.js";
import { findSelf, people } from "./people.js";
import { posts } from "./posts.js";
import { pulls } from "./pulls.js";
import { shareRequest } from "./share-request.js";
import { statuses } from "./statuses.js";
import { threads } from "./threads.js";

export interface GitHubOptions extends ClientOptions {
  owner: string;
  repo: string;
  /** Where people browse. By default it follows from `apiUrl`. */
  serverUrl?: string;
  /** The login that the token posts as, where the host knows it. */
  self?: string;
}

/** `api.github.com` and `api.NAME.ghe.com` drop the prefix, and Enterprise Server drops `/api/v3`. */
export function serverUrlOf(apiUrl: string): string {
  const { origin, pathname } = new URL(apiUrl);
  return pathname === "/" ? origin.replace("://api.", "://") : origin;
}

/** Makes no request. What it reads of a branch's files it keeps, so connect once for each run. */
export function connectGitHub(options: GitHubOptions): GitHub {
  const { owner, repo } = options;
  const client = createClient(options, owner);
  const url = `${(options.serverUrl || serverUrlOf(options.apiUrl)).replace(/\/+$/, "")}/${owner}/${repo}`;
  const logins = new Map<string, Promise<string>>();
  const self = async (): Promise<string> => options.self ?? shareRequest(logins, "self", () => findSelf(client));
  const connection: Connection = { ...client, at: { owner, repo }, url, self };

  return {
    repository: { owner, name: repo, url },
    self,
    files: remembered((ref: string) => repositoryAt(connection, ref)),
    ...people(connection),
    ...pulls(connection),
    ...mergeQueue(connection),
    ...posts(connection),
    ...threads(connection),
    ...checks(connection),
    ...statuses(connection),
    ...commits(connection),
    ...issues(connection),
  };
}
