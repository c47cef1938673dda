// Turns the Action's preview inputs into settings for the browser. It also decides which addresses may receive the
// secrets: only the origin that the workflow itself named, and the hosts in `preview-hosts`.
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { setSecret, warning } from "@actions/core";
import { z } from "zod";
import { isSameOrigin, mayReceiveSecrets, parseHeader, parseSecret } from "../../preview/credentials.js";
import { UsageError } from "../../problem.js";
import type { EventScope } from "../../pull-request/events.js";
import type { Browsing } from "../../pull-request/host.js";
import type { Inputs, Run } from "./inputs.js";

/**
 * Parses one header from each line. A header whose secret this run was not given has an empty value, and is left out
 * without a warning.
 */
function headersOf(input: string, text = ""): Record<string, string> | undefined {
  const headers = text.split(/\r?\n/).flatMap((line, index) => {
    const header = parseHeader(line);
    if (!header && !/^\s*([\w-]+:\s*)?$/.test(line)) {
      warning(
        `Line ${index + 1} of ${input} is not sent. It is not a name, a colon and a value. Write it as "Name: value".`,
      );
    }
    return header ? [header] : [];
  });
  return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}

/** Parses one secret from each line. As with a header, one that this run was not given is left out without a warning. */
function secretsOf(text = ""): { name: string; value: string }[] {
  return text.split(/\r?\n/).flatMap((line, index) => {
    const secret = parseSecret(line);
    if (secret) setSecret(secret.value);
    else if (!/^\s*(\w+\s*=\s*|#.*)?$/.test(line))
      warning(
        `Line ${index + 1} of journey-secrets is not used. It is not a name, an equals sign and a value. Write it as "NAME=value".`,
      );
    return secret ?? [];
  });
}

/** The input is a file's path, or the JSON itself, which is how a repository's secret holds it. */
function storageStatePath(input: string | undefined, workspace: string, temp: string): string | undefined {
  if (!input || !/^[{[]/.test(input)) return input && resolve(workspace, input);
  // The file lies outside the reports' folder, which workflows upload.
  const path = join(mkdtempSync(join(temp, "storage-state-")), "preview-storage-state.json");
  writeFileSync(path, input, { mode: 0o600 });
  return path;
}

/** The URL or absolute folder that the inputs `NAME-url` and `NAME-dir` give. At most one of the two may be set. */
function locationOf(
  name: string,
  url: string | undefined,
  folder: string | undefined,
  workspace: string,
): string | undefined {
  if (url && folder) {
    throw new UsageError({
      problem: `The ${name} is given twice.`,
      cause: `Both ${name}-url and ${name}-dir are set.`,
      fix: "Keep one of them.",
    });
  }
  if (!url) return folder && resolve(workspace, folder);
  // Deploy actions often print a bare host name.
  const address = /^\w+:\/\//.test(url) ? url : `https://${url}`;
  const parsed = URL.canParse(address) ? new URL(address) : undefined;
  if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password) return parsed.href;
  throw new UsageError({
    problem: `The input ${name}-url cannot be used.`,
    cause: "It is not an HTTP address, or it holds a password.",
    fix: `Give an address such as https://preview.example.com/, and any credentials in ${name}-headers.`,
  });
}

const pullHead = z.object({ pull_request: z.object({ head: z.object({ sha: z.string() }) }) });

export function browsingOf(inputs: Inputs, run: Run, scope: EventScope, env: NodeJS.ProcessEnv): Browsing {
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const preview = locationOf("preview", inputs.previewUrl, inputs.previewDir, workspace);
  const baseline = locationOf("baseline", inputs.baselineUrl, inputs.baselineDir, workspace);
  // A preview that the inputs give counts only for the commit of the event, since the head may have moved on.
  const commit = scope.kind === "commit" ? scope.sha : pullHead.safeParse(run.payload).data?.pull_request.head.sha;
  // A sweep covers many pull requests, so one preview cannot stand for them. A run for a comment has usually built
  // nothing, so its folder counts only if it exists.
  const hasPreview =
    preview !== undefined &&
    scope.kind !== "sweep" &&
    (commit !== undefined || !inputs.previewDir || existsSync(preview));

  const folder = inputs.previewDir && posix.normalize(inputs.previewDir).replace(/(?<=.)\/$/, "");
  const headers = headersOf("preview-headers", inputs.previewHeaders);
  const hosts = inputs.previewHosts?.split(/[\s,]+/).filter(Boolean) ?? [];
  const only =
    (headers: Record<string, string> | undefined, own: string | undefined) =>
    (url: string): Record<string, string> | undefined => {
      const isOwn =
        own !== undefined && /^https?:/.test(own) && URL.canParse(url) && new URL(own).origin === new URL(url).origin;
      return isOwn || mayReceiveSecrets(hosts, url) ? headers : undefined;
    };
  const mayGoTo = (location: string): boolean =>
    [preview, baseline].some((own) => own && isSameOrigin(own, location)) || mayReceiveSecrets(hosts, location);
  const storageState = storageStatePath(inputs.previewStorageState, workspace, env.RUNNER_TEMP ?? tmpdir());
  const journeySecrets = secretsOf(inputs.journeySecrets).map((secret) => ({ ...secret, mayGoTo }));
  return {
    env,
    journeySecrets,
    previewHosts: hosts,
    storageStateFor: (location) => (mayGoTo(location) ? storageState : undefined),
    out: join(env.RUNNER_TEMP ?? tmpdir(), "design-gate"),
    reportUrl:
      env.GITHUB_RUN_ID &&
      `${run.serverUrl ?? "https://github.com"}/${run.owner}/${run.repo}/actions/runs/${env.GITHUB_RUN_ID}`,
    given: hasPreview ? { location: preview, commit, name: inputs.previewName, folder } : undefined,
    hasCredentials: headers || storageState || journeySecrets.length > 0 ? true : undefined,
    baseline,
    headersFor: only(headers, preview),
    baselineHeadersFor: only(headersOf("baseline-headers", inputs.baselineHeaders), baseline),
  };
}
