import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Model } from "../model/model.js";
import { totalUsage } from "../usage.js";
import { LANES, type Task } from "./job.js";
import type { Queue } from "./queue/queue.js";

export interface Metrics {
  contentType: string;
  text(): Promise<string>;
  delivery(result: "queued" | "ignored" | "refused" | "failed"): void;
  /** Records that a job has started, and returns the function to call when it ends. */
  job(kind: Task["kind"]): (outcome: string, models: readonly Model[]) => void;
}

type Description = { name: string; help: string; labelNames: string[]; registers: Registry[] };

const JOB_SECONDS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600];

/**
 * Creates the Prometheus metrics. No label names an account or a repository, because their number has no bound and the
 * page may be public.
 */
export function createMetrics(queue: Queue): Metrics {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const metric = (name: string, help: string, ...labelNames: string[]): Description => ({
    name: `design_gate_${name}`,
    help,
    labelNames,
    registers: [register],
  });
  const depth = new Gauge(metric("queue_depth", "Jobs that wait, on all servers.", "lane"));
  const running = new Gauge(metric("jobs_running", "Jobs that run on this server."));
  const seconds = new Histogram({ ...metric("job_seconds", "How long jobs ran.", "kind"), buckets: JOB_SECONDS });
  const jobs = new Counter(metric("jobs_total", "Jobs, by how they ended.", "kind", "outcome"));
  const deliveries = new Counter(metric("deliveries_total", "Webhook deliveries.", "result"));
  const tokens = new Counter(metric("model_tokens_total", "Tokens billed. Input includes cached.", "kind"));
  const cost = new Counter(metric("model_cost_usd_total", "What model calls cost."));

  return {
    contentType: register.contentType,
    async text() {
      const waiting = await queue.depth().catch(() => undefined);
      for (const lane of LANES) depth.set({ lane }, waiting?.[lane] ?? Number.NaN);
      return register.metrics();
    },
    delivery: (result) => deliveries.inc({ result }),
    job(kind) {
      const stop = seconds.startTimer({ kind });
      running.inc();
      return (outcome, models) => {
        const usage = totalUsage(models.map((model) => model.usage()));
        tokens.inc({ kind: "input" }, usage.inputTokens);
        tokens.inc({ kind: "cached" }, usage.cachedTokens);
        tokens.inc({ kind: "output" }, usage.outputTokens);
        cost.inc(usage.costUsd);
        jobs.inc({ kind, outcome });
        running.dec();
        stop();
      };
    },
  };
}
