import type { Environment } from "../../environment.js";
import type { GitHub } from "../../github/github.js";
import { ask } from "../../repository/git.js";
import type { LocalRepository } from "../../repository/local.js";

export interface Origin {
  host: string;
  owner: string;
  repo: string;
}

/** Reads a remote, whose address may be a URL or have the form `git@host:owner/repo`. */
export async function originOf({ git }: LocalRepository, name = "origin"): Promise<Origin | undefined> {
  const remote = (git && (await ask(git, "remote", "get-url", name))) ?? "";
  const [, host, owner, repo] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  return host && owner && repo ? { host, owner, repo } : undefined;
}

/** The token goes only to GitHub's API or the one that the environment names, never to a host that a remote names. */
export function apiUrlOf(env: Environment, origin: Origin | undefined): string | undefined {
  return env.GITHUB_API_URL || (origin?.host === "github.com" ? "https://api.github.com" : undefined);
}

export function tokenOf(env: Environment): string | undefined {
  return env.GITHUB_TOKEN || env.GH_TOKEN;
}

/** The origin on GitHub, or a sentence on why it cannot be reached. */
export async function connectOrigin(env: Environment, origin: Origin | undefined): Promise<GitHub | string> {
  const [apiUrl, token] = [apiUrlOf(env, origin), tokenOf(env)];
  if (!origin || !apiUrl) return "This folder has no `origin` remote on GitHub.";
  if (!token) return "GITHUB_TOKEN is not set.";
  const { connectGitHub } = await import("../../github/connect.js");
  return connectGitHub({ token, apiUrl, owner: origin.owner, repo: origin.repo });
}
