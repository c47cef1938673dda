import type { Client, Connection } from "./client.js";
import { ignoreStatus } from "./errors.js";
import type { GitHub, User } from "./github.js";

export const ACTIONS_LOGIN = "github-actions[bot]";

/** A deleted account comes as null, and GitHub shows it as `ghost`. */
export function toUser(user: { login: string; type?: string } | null | undefined): User {
  const login = user?.login ?? "ghost";
  return { login, isBot: user?.type === "Bot" || login.endsWith("[bot]") };
}

/** Finds the token's login. REST's `/user` refuses installation tokens, but GraphQL's `viewer` takes every kind. */
export async function findSelf({ graphql, token }: Client): Promise<string> {
  const query = graphql<{ viewer?: { login: string } }>("query Self { viewer { login } }");
  const login = (await ignoreStatus([400, 403, 404, 422], query))?.viewer?.login ?? ACTIONS_LOGIN;
  // GraphQL can name a bot without the suffix that REST gives it.
  const isInstallation = typeof token === "string" && token.startsWith("ghs_");
  return isInstallation && !login.endsWith("[bot]") ? `${login}[bot]` : login;
}

export function people({ octokit, at }: Connection): Pick<GitHub, "permission" | "inTeam"> {
  return {
    async permission(username) {
      const found = await ignoreStatus([404], octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username }));
      return (["admin", "write", "read"] as const).find((level) => level === found?.data.permission) ?? "none";
    },

    async inTeam(org, team, username) {
      const membership = octokit.rest.teams.getMembershipForUserInOrg({ org, team_slug: team, username });
      return (await ignoreStatus([403, 404], membership))?.data.state === "active";
    },
  };
}
