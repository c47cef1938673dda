import type { Environment } from "../../environment.js";
import { connectGitHub } from "../../github/connect.js";
import type { GitHub } from "../../github/github.js";
import { UsageError } from "../../problem.js";
import { tokenOf } from "./origin.js";

/** Connects to a repository that was named on the command line. `problem` says what cannot be done without a token. */
export function connectRepository(env: Environment, owner: string, repo: string, problem: string): GitHub {
  const token = tokenOf(env);
  if (!token) {
    throw new UsageError({
      problem,
      cause: "Neither GITHUB_TOKEN nor GH_TOKEN is set.",
      fix: "Set one to a token that can read the repository, such as the output of `gh auth token`.",
    });
  }
  const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
  return connectGitHub({
    token,
    owner,
    repo,
    apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL,
    serverUrl: env.GITHUB_SERVER_URL,
  });
}
