// Creates a new GitHub App from app.yml through GitHub's manifest flow, for `design-gate serve --register`.

import { appendFileSync, chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { assetPath, productVersion } from "../../assets.js";
import type { Environment } from "../../environment.js";
import { serverUrlOf } from "../../github/connect.js";
import { UsageError } from "../../problem.js";
import { obeyProxyVariables } from "../proxy.js";
import { envFileIn } from "./environment.js";
import { loadProbot } from "./probot.js";
import { apiUrlOf, readAddressSettings } from "./settings.js";

export interface Registration {
  /** The address at which GitHub will reach the App. */
  publicUrl: string;
  organisation?: string;
}

/** The variables that are saved. Probot also offers the OAuth client's secret, which the App never uses. */
const CREDENTIALS = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"];

function refuse(cause: string, fix: string): never {
  throw new UsageError({ problem: "No App can be registered.", cause, fix });
}

function save(folder: string, credentials: Environment): void {
  const lines = CREDENTIALS.map((name) => `${name}=${credentials[name]?.replaceAll("\n", "\\n")}\n`);
  appendFileSync(envFileIn(folder), `\n${lines.join("")}`, { mode: 0o600 });
  // The `mode` above applies only to a file that did not exist yet.
  chmodSync(envFileIn(folder), 0o600);
}

/**
 * Writes the two files that Probot's flow reads into a temporary folder. A public address with a path, such as a
 * smee.io channel, is taken as the webhook's whole address.
 */
function manifestFolder(publicUrl: string, webhookPath: string): string {
  const folder = mkdtempSync(join(tmpdir(), "design-gate-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const hook = new URL(publicUrl).pathname === "/" ? new URL(webhookPath, publicUrl).href : publicUrl;
  const manifest: object = parse(readFileSync(assetPath("../app.yml"), "utf8"));
  writeFileSync(
    join(folder, "app.yml"),
    JSON.stringify({ url: publicUrl, hook_attributes: { url: hook }, ...manifest }),
  );
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "Design Gate", version: productVersion() }));
  return folder;
}

/** Serves Probot's manifest flow until GitHub has made the App, and adds its credentials to `.env` in `folder`. */
export async function register(
  variables: Environment,
  folder: string,
  { publicUrl, organisation }: Registration,
  say: (text: string) => void,
): Promise<void> {
  if (!/^https?:\/\//.test(publicUrl) || !URL.canParse(publicUrl)) {
    refuse(`${publicUrl} is no http or https address.`, "Give the address at which GitHub will reach this server.");
  }
  if (variables.APP_ID) refuse("APP_ID is set already.", "Run `design-gate serve`, or unset it to make another App.");
  const settings = readAddressSettings(variables);
  await obeyProxyVariables(variables);
  const apiUrl = apiUrlOf(settings);
  const { host, protocol } = new URL(serverUrlOf(apiUrl));
  const { run } = await loadProbot();

  // Probot's flow takes no options for what follows. It reads the process's variables, and app.yml in the working
  // folder.
  process.chdir(manifestFolder(publicUrl, settings.WEBHOOK_PATH));
  delete process.env.NODE_ENV;
  Object.assign(
    process.env,
    { NO_SMEE_SETUP: "true" },
    host !== "github.com" && { GHE_HOST: host, GHE_PROTOCOL: protocol.slice(0, -1) },
    organisation && { GH_ORG: organisation },
  );

  let saved = (): void => {};
  const done = new Promise<void>((resolve) => {
    saved = resolve;
  });
  const server = await run(() => {}, {
    env: { HOST: settings.HOST, PORT: String(settings.PORT), LOG_LEVEL: "error" },
    updateEnv(credentials) {
      save(folder, credentials as Environment);
      saved();
      return credentials;
    },
  });
  say(`Open http://localhost:${server.port}/probot and press "Register GitHub App".`);
  await done;
  say(`The App's credentials are in ${envFileIn(folder)}. Install it on GitHub, then run \`design-gate serve\`.`);
  // Probot must still redirect the browser to GitHub, and then leaves the connection open, so the process is ended
  // after a wait.
  setTimeout(() => process.exit(), 1000);
}
