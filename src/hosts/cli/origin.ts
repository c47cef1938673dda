import type { Environment } from "../../environment.js";
import type { GitHub } from "../../github/github.js";
import { ask } from "../../repository/git.js";
import type { LocalRepository } from "../../repository/local.js";

export interface Origin {
  host: string;
  owner: string;
  repo: string;
}

/** Reads the `origin` remote, whose address may be a URL or have the form `git@host:owner/repo`. */
export async function originOf({ git }: LocalRepository): Promise<Origin | undefined> {
  const remote = (git && (await ask(git, "remote", "get-url", "origin"))) ?? "";
  const [, host, owner, repo] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  return host && owner && repo ? { host, owner, repo } : undefined;
}

/**
 * The origin on GitHub, or a sentence on why it cannot be reached. The token goes only to GitHub's API or the one that
 * the environment names, never to a host that a remote names.
 */
export async function connectOrigin(env: Environment, origin: Origin | undefined): Promise<GitHub | string> {
  const apiUrl = env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!origin || !apiUrl) return "This folder has no `origin` remote on GitHub.";
  if (!token) return "GITHUB_TOKEN is not set.";
  const { connectGitHub } = await import("../../github/connect.js");
  return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}
