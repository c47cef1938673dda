// Builds the text of the files that `init` writes.
import { readFileSync } from "node:fs";
import { assetPath } from "../../../assets.js";
import { DEFAULT_CONFIG } from "../../../config/schema.js";
import type { DetectedHost } from "./detect.js";

export const ACTION_PLACEHOLDER = "OWNER/design-gate@main";

function example(name: string, action: string): string {
  return readFileSync(assetPath(`workflows/${name}.yml`), "utf8").replace(ACTION_PLACEHOLDER, action);
}

/** Takes one of the example workflows. The one for previews is written for Vercel, and is fitted to the host. */
export function workflowFor(host: DetectedHost | undefined, action: string): string {
  if (!host) return example("documents", action);
  const events = host.triggers.map(
    ({ event }) => `  ${event}:\n${event === "check_run" ? "    types: [completed]\n" : ""}`,
  );
  const conditions = host.triggers.map(({ event, only }) =>
    only ? ` &&\n      (github.event_name != '${event}' || ${only})` : "",
  );
  return example("hosted-preview", action)
    .replace("  deployment_status:\n  status:\n", events.join(""))
    .replace(/ &&\n.*'Vercel'.*/, conditions.join(""));
}

export function sweepFor(action: string): string {
  return example("sweep", action);
}

export function configFor(
  host: DetectedHost | undefined,
  globs: readonly string[],
  layouts: readonly string[],
): string {
  const paths = [...DEFAULT_CONFIG.design.paths, ...globs].map((glob) => `    - ${JSON.stringify(glob)}`);
  const preview = host
    ? [
        "",
        "preview:",
        `  # Hold the merge until ${host.name}'s preview has been reviewed.`,
        "  required: true",
        '  # paths: ["app/**"] # require one only when these change',
        "  # baseline-url: https://example.com # with a baseline, new critical faults block",
      ]
    : [];
  return [
    "# Design Gate reads this file from the default branch. Every key is optional.",
    "",
    "# interactive: the reviewers approve, then a person comments /approve. unanimous: the reviewers are enough.",
    "mode: interactive",
    "native-approvals: true # GitHub's Approve button signs off, as /approve does",
    "# enforce: false # for a trial: post the verdict, but always pass",
    `budget: ${DEFAULT_CONFIG.budget} # USD for each pull request`,
    "",
    "design:",
    "  paths:",
    ...paths,
    ...(layouts.length > 0 ? [`  layouts: [${layouts.join(", ")}]`] : []),
    "",
    "implementation:",
    "  # advise: check code against its design, and never hold the merge. block: a gap holds it. off: no check.",
    "  mode: advise",
    ...preview,
    "",
  ].join("\n");
}
