// Builds the text of the two files that `init` writes.
import { readFileSync } from "node:fs";
import { assetPath } from "../../../assets.js";
import { DEFAULT_CONFIG } from "../../../config/schema.js";
import type { DetectedHost } from "./detect.js";

export const ACTION_PLACEHOLDER = "OWNER/design-gate@main";

/** Takes one of the example workflows and fits its trigger and its condition to the preview host. */
export function workflowFor(host: DetectedHost | undefined, action: string): string {
  const example = readFileSync(assetPath(`workflows/${host ? "hosted-preview" : "documents"}.yml`), "utf8").replace(
    ACTION_PLACEHOLDER,
    action,
  );
  if (!host?.only) return example;
  const trigger = host.trigger === "check_run" ? "check_run:\n    types: [completed]" : `${host.trigger}:`;
  return example
    .replace("deployment_status:", trigger)
    .replace(
      /^( +if:) (github\.event_name.*)$/m,
      `$1 ($2) && (github.event_name != '${host.trigger}' || ${host.only})`,
    );
}

export function configFor(host: DetectedHost | undefined, globs: readonly string[]): string {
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
    "# enforce: false # for a trial: post the verdict, but always pass",
    `budget: ${DEFAULT_CONFIG.budget} # USD for each pull request`,
    "",
    "design:",
    "  paths:",
    ...paths,
    ...preview,
    "",
  ].join("\n");
}
