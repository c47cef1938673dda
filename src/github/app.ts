import { type ClientOptions, createClient, NO_RETRY, PAGE } from "./client.js";
import { connectGitHub } from "./connect.js";
import type { GitHub } from "./github.js";
import type { OpenedNeighbours } from "./neighbours.js";
import { shareRequest } from "./share-request.js";

export interface Installation {
  id: number;
  account: string;
  createdAt: string;
}

export interface AppOptions extends Pick<ClientOptions, "apiUrl" | "graphqlUrl"> {
  /** Makes the JSON Web Token with which the App authenticates as itself. */
  jwt(): Promise<string>;
}

/** The operations of a GitHub App that span its installations. */
export interface GitHubApp {
  /** Returns the login that the App posts as. */
  self(): Promise<string>;
  /** Lists the installations that are not suspended. */
  listInstallations(): Promise<Installation[]>;
  /** Lists the names of an installation's repositories, leaving out those that are archived or disabled. */
  listRepositories(installation: Installation): Promise<string[]>;
  connect(at: { installation: number; owner: string; repo: string }, opened?: OpenedNeighbours): Promise<GitHub>;
  /** The share of an installation's hourly rate limit that was left at GitHub's last response, from 0 to 1. */
  allowance(installation: number): number;
}

/** An installation token lasts an hour, so it is renewed ten minutes early. */
const TOKEN_KEPT_MS = 50 * 60_000;

export function connectApp({ jwt, ...urls }: AppOptions): GitHubApp {
  const { octokit } = createClient({ ...urls, token: jwt }, "/app");
  const allowances = new Map<number, number>();
  const tokens = new Map<string, Promise<string>>();
  const renewals = new Map<number, number>();
  let login: string | undefined;

  function installationToken(id: number, refresh: boolean): Promise<string> {
    const key = String(id);
    if (refresh || (renewals.get(id) ?? 0) < Date.now()) tokens.delete(key);
    return shareRequest(tokens, key, async () => {
      renewals.set(id, Date.now() + TOKEN_KEPT_MS);
      // The token is fetched in the middle of another request, and that request has its own retries.
      const { data } = await octokit.rest.apps.createInstallationAccessToken({
        installation_id: id,
        request: NO_RETRY,
      });
      return data.token;
    });
  }

  const optionsFor = (installation: number): ClientOptions => ({
    ...urls,
    token: (refresh) => installationToken(installation, refresh),
    onAllowance: (share) => allowances.set(installation, share),
  });

  async function self(): Promise<string> {
    login ??= `${(await octokit.rest.apps.getAuthenticated()).data?.slug}[bot]`;
    return login;
  }

  return {
    self,
    allowance: (installation) => allowances.get(installation) ?? 1,

    async listInstallations() {
      const all = await octokit.paginate(octokit.rest.apps.listInstallations, PAGE);
      // An installation on an enterprise has no login, and no repositories.
      return all.flatMap(({ id, account, created_at, suspended_at }) =>
        account?.login && !suspended_at ? [{ id: Number(id), account: account.login, createdAt: created_at }] : [],
      );
    },

    listRepositories({ id, account }) {
      const { rest, paginate } = createClient(optionsFor(id), account).octokit;
      return paginate(rest.apps.listReposAccessibleToInstallation, PAGE, ({ data }) =>
        data.filter(({ archived, disabled }) => !archived && !disabled).map(({ name }) => name),
      );
    },

    connect: async ({ installation, owner, repo }, opened) =>
      connectGitHub({ ...optionsFor(installation), owner, repo, self: await self(), isApp: true, opened }),
  };
}
