// Runs the built Action as the runner does:
//
//   const run = await runAction({ github, repo, event: pull.opened, inputs: { "anthropic-api-key": "k" }, env: {…} });
//   run.code, run.outputs.state, run.summary, run.log, run.requests
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import type { TestGitHub, TestRepo, WebhookEvent } from "./github/server.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

export interface ActionRun {
  github: TestGitHub;
  repo: TestRepo;
  event: WebhookEvent;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  /** By default true just where GitHub makes it so: on `pull_request` and review events from a fork or Dependabot. */
  readOnly?: boolean;
  permissions?: Record<string, string>;
  /** Aborting kills the process, as a runner that is lost would. */
  signal?: AbortSignal;
}

let scratch: string | undefined;

/** A folder that lasts as long as the tests, so that they can read a run's reports. */
function runFolder() {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "design-gate-runs-"));
    process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, "run-"));
}

/** The runner sets every input that action.yml declares, and warns of any other. */
function inputVariables(given: Record<string, string>) {
  const declared: Record<string, { default?: unknown }> = parse(readFileSync(join(root, "action.yml"), "utf8")).inputs;
  const unknown = Object.keys(given).find((name) => !(name in declared));
  if (unknown) throw new Error(`action.yml has no input "${unknown}".`);
  const value = (name) => given[name] ?? String(declared[name].default ?? "");
  return Object.fromEntries(Object.keys(declared).map((name) => [`INPUT_${name.toUpperCase()}`, value(name)]));
}

/** On `pull_request` the runner names the test merge commit, which is never the head. */
function commitVariables(repo: TestRepo, { name, payload }: WebhookEvent) {
  if (name === "pull_request") return { GITHUB_SHA: "f".repeat(40), GITHUB_REF: `refs/pull/${payload.number}/merge` };
  return {
    GITHUB_SHA: payload.merge_group?.head_sha ?? payload.deployment?.sha ?? repo.branch(repo.defaultBranch),
    GITHUB_REF: payload.merge_group?.head_ref ?? `refs/heads/${repo.defaultBranch}`,
  };
}

function isUntrusted({ name, payload }: WebhookEvent) {
  return (
    /^pull_request(_review.*)?$/.test(name) &&
    (payload.pull_request.head.repo.fork || payload.sender.login === "dependabot[bot]")
  );
}

let runs = 0;

export async function runAction({ github, repo, event, inputs, env, readOnly, permissions, signal }: ActionRun) {
  const folder = runFolder();
  const file = (name, content = "") => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const token = github.token({ readOnly: readOnly ?? isUntrusted(event), permissions });
  const environment = {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    CHROME_BIN: process.env.CHROME_BIN,
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTOR: event.payload.sender?.login ?? repo.owner,
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: repo.fullName,
    GITHUB_REPOSITORY_ID: String(repo.id),
    GITHUB_REPOSITORY_OWNER: repo.owner,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary.md"),
    GITHUB_RUN_ID: String(++runs),
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
    ...commitVariables(repo, event),
    ...inputVariables({ "github-token": token, ...inputs }),
    ...env,
  };
  const child = spawn(process.execPath, [join(root, "dist/action.js")], { cwd: folder, env: environment });
  signal?.addEventListener("abort", () => child.kill("SIGKILL"));
  const log = [];
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (chunk) => log.push(chunk));
  const [code] = await once(child, "close");

  const written = readFileSync(environment.GITHUB_OUTPUT, "utf8").matchAll(/^([\w-]+)<<(\S+)\n([\s\S]*?)\n\2$/gm);
  return {
    code: code as number | null,
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    summary: readFileSync(environment.GITHUB_STEP_SUMMARY, "utf8"),
    log: log.join(""),
    /** Those made with this run's token. */
    requests: github.requests.filter((request) => request.token === token),
  };
}
