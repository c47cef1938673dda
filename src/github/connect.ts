import { memoize } from "../memoize.js";
import { checks } from "./checks.js";
import { type ClientOptions, type Connection, createClient } from "./client.js";
import { commits } from "./commits.js";
import { repositoryAt } from "./files.js";
import type { GitHub } from "./github.js";
import { issues } from "./issues.js";
import { mergeQueue } from "./merge-queue.js";
import { neighbours, type OpenedNeighbours } from "./neighbours.js";
import { findSelf, people } from "./people.js";
import { posts } from "./posts.js";
import { pulls } from "./pulls.js";
import { shareRequest } from "./share-request.js";
import { pastPulls } from "./snapshot/past-pulls.js";
import { snapshots } from "./snapshot/snapshots.js";
import { statuses } from "./statuses.js";
import { threads } from "./threads.js";
import { treeLister } from "./tree.js";

export interface GitHubOptions extends ClientOptions {
  owner: string;
  repo: string;
  /** The address of GitHub's website, for links. By default it is derived from `apiUrl`. */
  serverUrl?: string;
  /** The login that the token posts as, where the host knows it. */
  self?: string;
  /** Whether this is the App, which gives the organisation's config to a repository that has none. */
  isApp?: boolean;
  /** Clients of one owner that are given the same map read each shared repository once between them. */
  opened?: OpenedNeighbours;
}

/**
 * Derives the website's address from the API's. For `api.github.com` and `api.NAME.ghe.com` that means dropping the
 * prefix, and for Enterprise Server dropping `/api/v3`.
 */
export function serverUrlOf(apiUrl: string): string {
  const { origin, pathname } = new URL(apiUrl);
  return pathname === "/" ? origin.replace("://api.", "://") : origin;
}

/**
 * Builds a client without making a request. The client caches the files that it reads, even those of a branch that may
 * move, so each run needs a client of its own.
 */
export function connectGitHub(options: GitHubOptions): GitHub {
  const { owner, repo } = options;
  const client = createClient(options, owner);
  const url = `${(options.serverUrl || serverUrlOf(options.apiUrl)).replace(/\/+$/, "")}/${owner}/${repo}`;
  const logins = new Map<string, Promise<string>>();
  const self = async (): Promise<string> => options.self ?? shareRequest(logins, "self", () => findSelf(client));
  const connection: Connection = { ...client, at: { owner, repo }, url, self, isApp: options.isApp ?? false };
  const listAt = treeLister(connection);

  return {
    repository: { owner, name: repo, url },
    neighbours: neighbours(connection, options.opened),
    self,
    files: memoize((ref: string) => repositoryAt(connection, ref, listAt)),
    ...people(connection),
    ...pulls(connection),
    ...snapshots(connection),
    ...pastPulls(connection),
    ...mergeQueue(connection),
    ...posts(connection),
    ...threads(connection),
    ...checks(connection),
    ...statuses(connection),
    ...commits(connection),
    ...issues(connection),
  };
}
