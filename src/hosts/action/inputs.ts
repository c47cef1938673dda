// Reads the Action's inputs and the runner's variables once, into typed values.
import { readFileSync } from "node:fs";
import { getInput } from "@actions/core";
import { UsageError } from "../../problem.js";

export interface Inputs {
  token: string;
  /** The inputs for the model, under the names of the environment variables that they stand for. */
  modelVariables: Record<string, string>;
  stateSecret?: string;
  dryRun: boolean;
  previewName?: string;
  previewUrl?: string;
  previewDir?: string;
  baselineUrl?: string;
  baselineDir?: string;
  previewHeaders?: string;
  baselineHeaders?: string;
  previewHosts?: string;
  journeySecrets?: string;
  previewStorageState?: string;
}

/** What the runner says about this run. */
export interface Run {
  event: string;
  payload: unknown;
  owner: string;
  repo: string;
  apiUrl: string;
  graphqlUrl?: string;
  serverUrl?: string;
  /** Names the attempt when a person re-ran the job, so that an unfinished round is tried again. */
  rerun?: string;
}

/** The runner gives an empty string for an input that is unset, and for a secret that this run was not given. */
const optional = (name: string): string | undefined => getInput(name) || undefined;

function flag(name: string): boolean {
  const value = getInput(name).toLowerCase();
  if (value === "" || value === "true" || value === "false") return value === "true";
  throw new UsageError({
    problem: `The input ${name} is not valid.`,
    cause: `It is "${value}".`,
    fix: "Set it to true or false.",
  });
}

function modelVariables(): Record<string, string> {
  const given = {
    ANTHROPIC_API_KEY: optional("anthropic-api-key"),
    ANTHROPIC_AUTH_TOKEN: optional("anthropic-auth-token"),
    ANTHROPIC_WORKSPACE_ID: optional("anthropic-workspace-id"),
    ANTHROPIC_FEDERATION_RULE_ID: optional("anthropic-federation-rule-id"),
    ANTHROPIC_ORGANIZATION_ID: optional("anthropic-organization-id"),
    ANTHROPIC_SERVICE_ACCOUNT_ID: optional("anthropic-service-account-id"),
  };
  return Object.fromEntries(Object.entries(given).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** The name is typed in commands and stored in hidden comments, so it is kept plain. */
function previewName(): string | undefined {
  const name = optional("preview-name");
  if (name === undefined || /^[\p{L}\p{N}@_][\p{L}\p{N}@_ ./-]{0,79}$/u.test(name)) return name;
  throw new UsageError({
    problem: "The input preview-name is not valid.",
    cause: "It is over 80 characters long, or has one that is not a letter, a digit, a space or one of @ _ . / -.",
    fix: "Give a short name, such as shop or apps/admin.",
  });
}

export function readInputs(): Inputs {
  const token = optional("github-token");
  if (!token) {
    throw new UsageError({
      problem: "Design Gate cannot reach GitHub.",
      cause: "The input github-token is empty.",
      fix: "Leave it out to use the workflow's own token, or check the name of the secret.",
    });
  }
  return {
    token,
    modelVariables: modelVariables(),
    stateSecret: optional("state-secret"),
    dryRun: flag("dry-run"),
    previewName: previewName(),
    previewUrl: optional("preview-url"),
    previewDir: optional("preview-dir"),
    baselineUrl: optional("baseline-url"),
    baselineDir: optional("baseline-dir"),
    previewHeaders: optional("preview-headers"),
    baselineHeaders: optional("baseline-headers"),
    previewHosts: optional("preview-hosts"),
    journeySecrets: optional("journey-secrets"),
    previewStorageState: optional("preview-storage-state"),
  };
}

export function readRun(env: NodeJS.ProcessEnv): Run {
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!owner || !repo || !env.GITHUB_EVENT_NAME || !env.GITHUB_EVENT_PATH) {
    throw new UsageError({
      problem: "This is not a GitHub Actions run.",
      cause: "GITHUB_REPOSITORY, GITHUB_EVENT_NAME or GITHUB_EVENT_PATH is not set.",
      fix: "Use this file from a workflow; from a terminal, use `design-gate review`.",
    });
  }
  return {
    event: env.GITHUB_EVENT_NAME,
    payload: JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")),
    owner,
    repo,
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    graphqlUrl: env.GITHUB_GRAPHQL_URL || undefined,
    serverUrl: env.GITHUB_SERVER_URL || undefined,
    rerun:
      Number(env.GITHUB_RUN_ATTEMPT) > 1 ? `run ${env.GITHUB_RUN_ID} attempt ${env.GITHUB_RUN_ATTEMPT}` : undefined,
  };
}
