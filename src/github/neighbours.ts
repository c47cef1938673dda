// Opens the other repositories of the same owner, from which settings can be shared.
import type { Neighbour, Neighbours } from "../config/shared.js";
import { NO_FILES, type Repository } from "../repository/repository.js";
import type { Connection } from "./client.js";
import { ignoreStatus } from "./errors.js";
import { encodePath, repositoryAt } from "./files.js";
import { shareRequest } from "./share-request.js";
import { treeLister } from "./tree.js";

/** GitHub answers so for a repository that is missing, hidden from the token, or blocked. */
const UNSEEN = [403, 404, 451];
/** GitHub answers so for the branch of a repository that has no commit. */
const EMPTY = 409;

const APP_ACCESS = "If that repository is private, add it to the App's installation.";
const TOKEN_ACCESS =
  "If that repository is private, use a token that can read both. A workflow's own token cannot, so give `github-token` an App's token.";

/** The branch is looked up when a file is first wanted, so that a repository which is refused is never read. */
function filesOf(connection: Connection, branch: string): Repository {
  const opened = new Map<string, Promise<Repository>>();
  const open = (): Promise<Repository> =>
    shareRequest(opened, branch, async () => {
      const route = `GET /repos/{owner}/{repo}/git/ref/heads/${encodePath(branch)}`;
      const head = await ignoreStatus([...UNSEEN, EMPTY], connection.octokit.request(route, connection.at));
      return head ? repositoryAt(connection, head.data.object.sha, treeLister(connection)) : NO_FILES;
    });
  return {
    list: async () => (await open()).list(),
    read: async (path, maxBytes) => (await open()).read(path, maxBytes),
  };
}

async function describe(connection: Connection, repo: string): Promise<Neighbour | undefined> {
  const found = await ignoreStatus(UNSEEN, connection.octokit.rest.repos.get({ owner: connection.at.owner, repo }));
  if (!found) return undefined;
  const { owner, name, default_branch: branch, visibility = "public" } = found.data;
  const files = filesOf({ ...connection, at: { owner: owner.login, repo: name } }, branch);
  return { owner: owner.login, name, isPublic: !found.data.private && visibility === "public", files };
}

/** The repositories that have been asked for, by their names in lower case. */
export type OpenedNeighbours = Map<string, Promise<Neighbour | undefined>>;

export function neighbours(connection: Connection, opened: OpenedNeighbours = new Map()): Neighbours {
  return {
    owner: connection.at.owner,
    name: connection.at.repo,
    fallsBack: connection.isApp,
    open: (name) => shareRequest(opened, name.toLowerCase(), () => describe(connection, name)),
    accessFix: connection.isApp ? APP_ACCESS : TOKEN_ACCESS,
  };
}
