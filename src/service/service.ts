import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { GitHubApp } from "../github/app.js";
import type { Models } from "../model/model.js";
import { messageOf, ProblemError } from "../problem.js";
import { type BrowserSettings, browsingFor } from "./browsing.js";
import { openDatabase } from "./database.js";
import { type Delivery, tasksOf } from "./deliveries.js";
import { type Dependants, memoryDependants, notingDependants, postgresDependants } from "./dependants.js";
import { createHttpServer, type Endpoints } from "./http.js";
import { type Log, reasonOf } from "./log.js";
import { createMetrics } from "./metrics.js";
import { memoryQueue } from "./queue/memory.js";
import { postgresQueue } from "./queue/postgres.js";
import type { Queue } from "./queue/queue.js";
import { dailyBudget, memorySpend, postgresSpend, type SpendStore } from "./spend.js";
import { createWorker } from "./worker.js";

export interface ServiceSettings {
  host: string;
  port: number;
  webhookPath: string;
  role: "all" | "receiver" | "worker";
  databaseUrl?: string;
  /** The secret with which records are signed. */
  secret: string;
  /** The accounts that may use the App, in lower case. An empty list allows every account that has installed it. */
  accounts: string[];
  dailyBudgetUsd: number;
  reviewsAtOnce: number;
  sweepSeconds: number;
  metricsToken?: string;
  browser: BrowserSettings;
}

export interface ServiceParts {
  app: GitHubApp;
  verify: NonNullable<Endpoints["webhook"]>["verify"];
  models?: Models;
  log: Log;
}

export interface Service {
  port: number;
  /** Stops taking deliveries and finishes the jobs in hand. Jobs that still run when `deadline` aborts are stopped. */
  stop(deadline: AbortSignal): Promise<void>;
}

/** Quick jobs and sweeps mostly wait on GitHub, so their numbers of workers need no setting. */
const WORKERS = { quick: 16, sweep: 2 };

async function openStores(
  url: string | undefined,
  onError: (error: unknown) => void,
): Promise<[Queue, SpendStore, Dependants]> {
  if (!url) return [memoryQueue(), memorySpend(), memoryDependants()];
  const boss = await openDatabase(url, onError);
  return [await postgresQueue(boss, onError), postgresSpend(boss.getDb()), postgresDependants(boss.getDb())];
}

async function listen(server: Server, { host, port }: ServiceSettings): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    throw new ProblemError({
      problem: `The App cannot listen on ${host}, port ${port}.`,
      cause: `${messageOf(error)}.`,
      fix: "Stop what uses that port, or set PORT and HOST.",
    });
  }
}

/**
 * Queues a sweep at once and then on a timer. GitHub never resends a delivery by itself, so only a sweep finds the work
 * that was missed.
 */
function startSweeps(queue: Queue, seconds: number, onError: (error: unknown) => void): NodeJS.Timeout {
  const sweep = (): Promise<void> => queue.add({ task: { kind: "sweep" }, delivery: `sweep-${randomUUID()}` });
  sweep().catch(onError);
  const onTime = async (): Promise<void> => ((await queue.claim("sweep", seconds)) ? sweep() : undefined);
  return setInterval(() => onTime().catch(onError), seconds * 1000);
}

/** Starts the App's HTTP server and, unless its role is `receiver`, its workers and sweeps. */
export async function startService(
  settings: ServiceSettings,
  { app, verify, models, log }: ServiceParts,
): Promise<Service> {
  const { role, accounts, secret, metricsToken } = settings;
  const onError = (error: unknown): void => log.error({ reason: reasonOf(error) }, "The database failed");
  const [queue, spend, dependants] = await openStores(settings.databaseUrl, onError);
  const metrics = createMetrics(queue);
  const isAllowed = (account: string): boolean => accounts.length === 0 || accounts.includes(account.toLowerCase());
  let stopping = false;

  async function receive(delivery: Delivery): Promise<boolean> {
    const tasks = tasksOf(delivery).filter(({ owner }) => isAllowed(owner));
    for (const task of tasks) await queue.add({ task, delivery: delivery.id });
    return tasks.length > 0;
  }

  const isReady = async (): Promise<boolean> => !stopping && (await queue.depth().catch(() => undefined)) !== undefined;
  const webhook = role === "worker" ? undefined : { path: settings.webhookPath, verify, receive };
  const server = createHttpServer({ webhook, isReady, metrics, metricsToken, log });
  const port = await listen(server, settings).catch(async (error: unknown) => {
    await queue.drain(AbortSignal.abort());
    throw error;
  });

  let sweeps: NodeJS.Timeout | undefined;
  if (role !== "receiver") {
    const withBudget = dailyBudget(spend, settings.dailyBudgetUsd, onError);
    const browsing = browsingFor(settings.browser);
    const perform = createWorker({
      app: notingDependants(app, dependants, onError),
      queue,
      dependants,
      metrics,
      log,
      isAllowed,
      provide: (repositoryRef) => ({
        secret,
        models: models && withBudget(models, repositoryRef.installation),
        previews: browsing(repositoryRef),
      }),
      isStopping: () => stopping,
    });
    queue.work(perform, { ...WORKERS, review: settings.reviewsAtOnce });
    sweeps = startSweeps(queue, settings.sweepSeconds, onError);
  }

  return {
    port,
    async stop(deadline) {
      stopping = true;
      clearInterval(sweeps);
      // `close` ends only the connections that are idle at that moment.
      const closing = setInterval(() => server.closeIdleConnections(), 50);
      const forceClose = setTimeout(() => server.closeAllConnections(), 1000);
      await once(server.close(), "close");
      clearInterval(closing);
      clearTimeout(forceClose);
      await queue.drain(deadline);
    },
  };
}
