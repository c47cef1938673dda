// Runs the built App as a process beside a stand-in GitHub:
//
//   const app = await startApp({ github, env: messages.env });
//   await app.deliver(pull.opened);
//   await app.idle();
import { spawn } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { TestGitHub, WebhookEvent } from "./github/server.js";

export type TestApp = Awaited<ReturnType<typeof startApp>>;

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const LOOPBACK_ONLY = new URL("loopback-only.mjs", import.meta.url).href;

export function appVariables({ app, url }: TestGitHub) {
  return {
    APP_ID: String(app.id),
    PRIVATE_KEY: app.privateKey,
    WEBHOOK_SECRET: app.webhookSecret,
    GITHUB_API_URL: url,
  };
}

export function signed(event: WebhookEvent, secret: string, id: string = randomUUID()) {
  const body = JSON.stringify(event.payload);
  const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  const headers = { "x-github-event": event.name, "x-github-delivery": id, "x-hub-signature-256": signature };
  return { method: "POST", body, headers: { ...headers, "content-type": "application/json" } };
}

/** The limit only stops a hang. */
export async function until<T>(condition: () => T | Promise<T>, limitMs = 90_000): Promise<T> {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(40)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`This never came true: ${condition}`);
}

export async function startApp({
  github,
  env = {},
  cwd = fileURLToPath(new URL(".", import.meta.url)),
}: {
  github: TestGitHub;
  env?: object;
  cwd?: string;
}) {
  const { PATH, HOME, CHROME_BIN } = process.env;
  const variables = { PATH, HOME, CHROME_BIN, ...appVariables(github), PORT: "0", ...env };
  const child = spawn(process.execPath, ["--import", LOOPBACK_ONLY, CLI, "serve"], { cwd, env: variables });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  child.once("exit", () => process.off("exit", kill));
  const exited = once(child, "close").then(([code]) => code as number | null);
  /** Every line of stdout and stderr. */
  const log: string[] = [];
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => log.push(line));
  const entries = () => log.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  const { port } = await until(() => {
    if (child.exitCode !== null) throw new Error(`The App exited:\n${log.join("\n")}`);
    return entries().find((entry) => entry.msg === "Listening");
  });
  const url = `http://127.0.0.1:${port}`;

  /** The sum of a metric's series whose names and labels start so. */
  async function metric(...starts: string[]) {
    const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
    const series = lines.filter((line) => starts.some((start) => line.startsWith(start)));
    return series.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
  }

  return {
    url,
    pid: child.pid,
    log,
    entries,
    metric,
    /** Gives the answer's status. */
    async deliver(event: WebhookEvent, { id = undefined, secret = github.app.webhookSecret } = {}) {
      const response = await fetch(`${url}/api/github/webhooks`, signed(event, secret, id));
      await response.text();
      return response.status;
    },
    /** Waits until no job waits or runs. In memory, that leaves out jobs that wait for a retry. */
    idle: (limitMs?: number) =>
      until(async () => (await metric("design_gate_queue_depth", "design_gate_jobs_running")) === 0, limitMs),
    /** Gives the exit code. */
    stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return exited;
    },
  };
}
