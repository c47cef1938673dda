// Starts the GitHub App's service from its settings, and shuts it down in good order on a signal.

import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Environment } from "../../environment.js";
import type { GitHubApp } from "../../github/app.js";
import { GitHubError } from "../../github/errors.js";
import { modelsFromEnvironment } from "../../model/providers.js";
import { reasonOf } from "../../service/log.js";
import { type ServiceSettings, startService } from "../../service/service.js";
import { obeyProxyVariables } from "../proxy.js";
import { startProbot } from "./probot.js";
import { type AppSettings, readSettings, wrongSettings } from "./settings.js";

/** How long the jobs that are aborted at the end of the drain have to say so on their checks. */
const ABORT_GRACE_MS = 8000;
/** Start-up waits no longer than this for GitHub to confirm the credentials. */
const SIGN_IN_MS = 3000;

function serviceSettings(settings: AppSettings, env: Environment): ServiceSettings {
  return {
    host: settings.HOST,
    port: settings.PORT,
    webhookPath: settings.WEBHOOK_PATH.replace(/(.)\/$/, "$1"),
    role: settings.DESIGN_GATE_ROLE,
    databaseUrl: settings.DATABASE_URL,
    secret: settings.DESIGN_GATE_STATE_SECRET ?? settings.WEBHOOK_SECRET,
    accounts: settings.DESIGN_GATE_ACCOUNTS,
    dailyBudgetUsd: settings.DESIGN_GATE_DAILY_BUDGET,
    reviewsAtOnce: settings.DESIGN_GATE_REVIEWS,
    sweepSeconds: settings.DESIGN_GATE_SWEEP_SECONDS,
    metricsToken: settings.DESIGN_GATE_METRICS_TOKEN,
    browser: {
      env,
      atOnce: settings.DESIGN_GATE_MAX_BROWSERS,
      confinement: { allowedHosts: settings.DESIGN_GATE_PRIVATE_HOSTS, sandbox: settings.DESIGN_GATE_SANDBOX === "on" },
      credentials: settings.DESIGN_GATE_PREVIEW_HEADERS,
      journeySecrets: settings.DESIGN_GATE_JOURNEY_SECRETS,
    },
  };
}

/** Wrong credentials stop the start. An outage of GitHub does not. */
async function checkCredentials(app: GitHubApp): Promise<void> {
  await Promise.race([app.self(), sleep(SIGN_IN_MS, undefined, { ref: false })]).catch((error: unknown) => {
    if (!(error instanceof GitHubError) || ![401, 404].includes(error.status)) return;
    const suspects = "APP_ID, PRIVATE_KEY, GITHUB_API_URL or this machine's clock";
    throw wrongSettings([`GitHub does not know the App (${error.answer}), so ${suspects} is wrong.`]);
  });
}

/** On a large machine V8 lets a burst grow the heap to several times what is live, and is slow to give that back. */
function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
  setFlagsFromString("--semi-space-growth-factor=1");
}

function nextSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(signal));
  });
}

/** Runs the App until it is told to stop. A second signal cuts the drain short. */
export async function serve(variables: Environment, folder: string, withModel: boolean): Promise<void> {
  const settings = readSettings(variables, folder);
  await obeyProxyVariables(variables);
  keepHeapSmall();
  const parts = await startProbot(settings);
  const { app, log } = parts;
  await checkCredentials(app);
  const models = withModel
    ? modelsFromEnvironment(variables, { maxConcurrentCalls: settings.DESIGN_GATE_MODEL_CALLS })
    : undefined;
  const service = await startService(serviceSettings(settings, variables), { ...parts, models });
  const stopSignal = nextSignal();
  // By default Node would exit. After the restart, the sweep would take up the same pull request and end every other
  // tenant's jobs again.
  process.on("unhandledRejection", (error) => log.error({ reason: reasonOf(error) }, "A promise failed unheard"));

  const queue = settings.DATABASE_URL ? "postgres" : "memory";
  log.info({ host: settings.HOST, port: service.port, role: settings.DESIGN_GATE_ROLE, queue }, "Listening");
  if (!models) log.warn({}, "No model key is set, so only the measured checks run");
  if (variables.WEBHOOK_PROXY_URL) log.warn({}, "WEBHOOK_PROXY_URL is not followed: run smee-client beside the App");

  log.info({ signal: await stopSignal }, "Draining");
  // Running jobs may finish until the drain time is up or a second signal comes. They are then aborted.
  const deadline = new AbortController();
  const drainEnded = Promise.race([
    sleep(settings.DESIGN_GATE_DRAIN_SECONDS * 1000, undefined, { ref: false }),
    nextSignal(),
  ]);
  const abandoned = drainEnded.then(() => {
    deadline.abort();
    return sleep(ABORT_GRACE_MS, false, { ref: false });
  });
  const drained = await Promise.race([service.stop(deadline.signal).then(() => true), abandoned]);
  log.info({ drained }, "Stopped");
  // Retries and connections of abandoned work may still hold the process. The wait lets the log flush.
  setTimeout(() => process.exit(), 200).unref();
}
