// Runs the gate as a GitHub Action: it reads the inputs and the event, reconciles the pull requests that the event
// concerns, and sets the step's outputs.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync } from "node:fs";
import { info, setFailed, setOutput, setSecret } from "@actions/core";
import { worst } from "../../gate/state.js";
import { connectGitHub } from "../../github/connect.js";
import { modelsFromEnvironment } from "../../model/providers.js";
import { problemOf, sentencesOf } from "../../problem.js";
import { scopeOf } from "../../pull-request/events.js";
import type { Host } from "../../pull-request/host.js";
import type { Outcome } from "../../pull-request/reconcile.js";
import { blockerCount } from "../../report/pull-request/headline.js";
import { problemText } from "../../report/pull-request/problem.js";
import { clipBytes } from "../../text/clip.js";
import { plain } from "../../text/escape.js";
import { maskSecrets } from "../../text/secrets.js";
import { browsingOf } from "./browsing.js";
import { type Inputs, type Run, readInputs, readRun } from "./inputs.js";
import { type Allowance, workFor } from "./work.js";

/** The runner drops a step summary of more than 1 MiB. */
const MAX_JOB_SUMMARY_BYTES = 1_000_000;

function hostOf(inputs: Inputs, run: Run, allowance: Allowance): Host {
  // The runner sends these signals when a job is cancelled or times out, and leaves a few seconds to report.
  const stopped = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => stopped.abort());
  const { owner, repo, apiUrl, graphqlUrl, serverUrl } = run;
  const onAllowance = (shareLeft: number): void =>
    void Object.assign(allowance, { shareLeft, used: allowance.used + 1 });
  return {
    github: connectGitHub({ token: inputs.token, owner, repo, apiUrl, graphqlUrl, serverUrl, onAllowance }),
    models: modelsFromEnvironment({ ...process.env, ...inputs.modelVariables }),
    secret: inputs.stateSecret,
    writesStatus: true,
    signal: stopped.signal,
    log: (message) => info(plain(maskSecrets(message))),
  };
}

/**
 * Fails the job, which happens only when the gate could not report at all. A review that blocks fails the check and
 * leaves the job green.
 */
function fail(error: unknown): Outcome {
  const problem = problemOf(error, "Design Gate could not report.");
  setFailed(plain(maskSecrets(sentencesOf(problem))));
  return { state: "incomplete", summary: problemText(problem) };
}

/** Adds to `outcomes` as it goes, so that the work already done is still reported if a later step throws. */
async function handleEvent(outcomes: Outcome[]): Promise<void> {
  const inputs = readInputs();
  const run = readRun(process.env);
  if (inputs.modelVariables.ANTHROPIC_AUTH_TOKEN) setSecret(inputs.modelVariables.ANTHROPIC_AUTH_TOKEN);
  const allowance = { used: 0, shareLeft: 1 };
  const host = hostOf(inputs, run, allowance);
  const scope = scopeOf(run.event, run.payload);
  if (!scope) return host.log(`This ${run.event} event concerns no pull request.`);
  const previews = browsingOf(inputs, run, scope, process.env);
  const reply = scope.kind === "pull" ? scope.reply : undefined;
  const options = { rerun: run.rerun, reply, lane: randomUUID().slice(0, 8) };
  for await (const work of workFor(scope, { ...host, previews }, options, inputs.dryRun, allowance)) {
    // One pull request's failure does not keep a sweep from the others.
    outcomes.push(await work().catch(fail));
    if (host.signal?.aborted) break;
  }
  setOutput("report-dir", existsSync(previews.out) ? previews.out : "");
}

export async function runAction(): Promise<void> {
  const outcomes: Outcome[] = [];
  await handleEvent(outcomes).catch((error: unknown) => outcomes.push(fail(error)));

  const state = worst(outcomes.flatMap((outcome) => outcome.state ?? []));
  info(`Design Gate: ${state}`);
  setOutput("state", state);
  setOutput(
    "blocking-count",
    outcomes.reduce((sum, { gate }) => sum + (gate ? blockerCount(gate) : 0), 0),
  );
  const summary = outcomes.map((outcome) => outcome.summary).join("\n\n---\n\n");
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file && summary) appendFileSync(file, `${clipBytes(summary, MAX_JOB_SUMMARY_BYTES)}\n`);
}
