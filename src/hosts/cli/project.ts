// Reads a project's settings for the CLI: its own from the working folder, and any shared ones from GitHub.
import { loadSettings, type Settings } from "../../config/settings.js";
import type { Neighbours, Trusted } from "../../config/shared.js";
import { isSameName } from "../../config/source-name.js";
import type { Environment } from "../../environment.js";
import { isTransient } from "../../github/errors.js";
import { ProblemError, UsageError } from "../../problem.js";
import type { LocalRepository } from "../../repository/local.js";
import { apiUrlOf, originOf, tokenOf } from "./origin.js";

/** A project's files, with the repositories that it extends. Personas, rulings and standards come from here. */
export type Project = LocalRepository & Trusted;

export interface ProjectSettings extends Settings {
  project: Project;
}

const UNREAD = "The shared settings that the config extends cannot be read.";
const NO_TOKEN = "Neither GITHUB_TOKEN nor GH_TOKEN is set. ";
const SET_TOKEN =
  "Set GITHUB_TOKEN or GH_TOKEN to a token that can read both repositories, such as the output of `gh auth token`.";

/** In a clone of a fork, `origin` has another owner, and `upstream` is the repository that the config was written for. */
async function connect(env: Environment, repository: LocalRepository, owner: string): Promise<Neighbours> {
  const remotes = [await originOf(repository), await originOf(repository, "upstream")];
  const remote = remotes.find((each) => each && isSameName(each.owner, owner)) ?? remotes[0];
  const apiUrl = apiUrlOf(env, remote);
  if (!remote || !apiUrl) {
    throw new UsageError({
      problem: UNREAD,
      cause: `${repository.root} has no \`origin\` remote on GitHub, which says who owns the repository.`,
      fix: "Add it with `git remote add origin URL`. For Enterprise Server or an SSH alias, set GITHUB_API_URL too.",
    });
  }
  const token = tokenOf(env) ?? "";
  const { connectGitHub } = await import("../../github/connect.js");
  // Someone who is offline would wait for all the usual retries, on every command and every commit.
  const { neighbours } = connectGitHub({ token, apiUrl, owner: remote.owner, repo: remote.repo, retries: 1 });
  // A public repository can be read with no token, but not for long, and not on every Enterprise Server.
  const explain = (error: unknown): never => {
    if (!(error instanceof ProblemError)) throw error;
    const { problem, cause, fix } = error.details;
    const details = { problem: UNREAD, cause: `${token ? "" : NO_TOKEN}${problem} ${cause}`, fix };
    throw token || isTransient(error) ? new ProblemError(details) : new UsageError({ ...details, fix: SET_TOKEN });
  };
  return { ...neighbours, accessFix: SET_TOKEN, open: (name) => neighbours.open(name).catch(explain) };
}

const loaded = new WeakMap<LocalRepository, Promise<ProjectSettings>>();

/** Reads a repository's settings, once. Only a config with `extends` causes a request. */
export function loadProject(env: Environment, repository: LocalRepository): Promise<ProjectSettings> {
  const settings =
    loaded.get(repository) ??
    loadSettings(repository, { connect: (owner) => connect(env, repository, owner) }).then((read) => ({
      ...read,
      project: read.shared.length > 0 ? { ...repository, shared: read.shared } : repository,
    }));
  loaded.set(repository, settings);
  return settings;
}
