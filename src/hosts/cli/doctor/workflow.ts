// Holds a project's workflows to what its config needs. A missing permission or trigger otherwise shows only later, as a
// check that never comes or a feature that does nothing.
import type { Config } from "../../../config/schema.js";
import { UsageError } from "../../../problem.js";
import type { Repository } from "../../../repository/repository.js";
import { type DetectedHost, detectHost } from "../init/detect.js";
import { type GateJob, gateJobs } from "./workflow-files.js";

/** What is wrong and how to mend it. The gate works in spite of a `minor` fault. */
interface Fault {
  cause: string;
  fix: string;
  minor?: boolean;
}

const PULL_EVENTS = ["pull_request", "pull_request_target"];
const DEFAULT_TYPES = ["opened", "synchronize", "reopened"];
const PREVIEW_EVENTS = ["deployment_status", "status", "check_run", "repository_dispatch"];

const givesPreview = ({ inputs }: GateJob): boolean => "preview-url" in inputs || "preview-dir" in inputs;

function grants({ permissions }: GateJob, scope: string, level: string): boolean {
  const held = typeof permissions === "string" ? permissions.replace("-all", "") : permissions?.[scope];
  return held === "write" || held === level;
}

function permissionFaults(job: GateJob, config: Config, readsDeployments: boolean): Fault[] {
  // The permissions of a token that the workflow supplies are set elsewhere.
  const isOwnToken = /^$|github\.token|secrets\.GITHUB_TOKEN/.test(String(job.inputs["github-token"] ?? ""));
  const isKeyless = "anthropic-federation-rule-id" in job.inputs;
  if (!job.permissions && !isKeyless && isOwnToken) {
    const cause = `${job.path} sets no permissions, and a repository's default is usually read-only.`;
    return [{ cause, fix: "Copy the `permissions` block from the README." }];
  }
  const needs: [isNeeded: boolean, scope: string, level: string, purpose: string][] = [
    [isOwnToken, "contents", "read", "reading documents"],
    [isOwnToken, "pull-requests", "write", "posting reviews"],
    [isOwnToken, "statuses", "write", "the required status"],
    [isOwnToken, "checks", "write", "the check"],
    [isOwnToken && config.mode.endsWith("autonomous"), "contents", "write", `\`mode: ${config.mode}\``],
    [isOwnToken && config.design.epic, "issues", "write", "`design.epic`"],
    [isOwnToken && readsDeployments, "deployments", "read", "finding previews"],
    [isKeyless, "id-token", "write", "keyless sign-in"],
  ];
  return needs
    .filter(([isNeeded, scope, level]) => isNeeded && !grants(job, scope, level))
    .map(([, scope, level, purpose]) => ({
      cause: `${job.path} lacks a permission for ${purpose}.`,
      fix: `Add \`${scope}: ${level}\` to its permissions.`,
    }));
}

function pullTriggerFaults(jobs: readonly GateJob[], config: Config): Fault[] {
  const triggers = jobs.flatMap(({ on }) => PULL_EVENTS.map((event) => on[event])).filter((trigger) => !!trigger);
  if (triggers.length === 0) return [{ cause: "No workflow runs on `pull_request`.", fix: "Add that trigger." }];
  const unfiltered = triggers.filter((trigger) => !trigger.paths && !trigger["paths-ignore"]);
  if (unfiltered.length === 0)
    return [
      {
        cause: "`pull_request` has a path filter, so other pull requests never get the status.",
        fix: "Remove the filter.",
      },
    ];
  const needs: [isNeeded: boolean, type: string, purpose: string][] = [
    [true, "opened", "new pull requests"],
    [true, "synchronize", "pushes"],
    [true, "ready_for_review", "drafts"],
    [true, "edited", "a change of base branch"],
    [config.design.readyLabel !== undefined, "labeled", "`design.ready-label`"],
    [config.design.epic, "closed", "`design.epic`"],
  ];
  return needs
    .filter(([isNeeded, type]) => isNeeded && !unfiltered.some(({ types = DEFAULT_TYPES }) => types.includes(type)))
    .map(([, type, purpose]) => ({
      cause: `No workflow runs for ${purpose}.`,
      fix: `Add \`${type}\` to the types of \`pull_request\`.`,
    }));
}

function otherTriggerFaults(jobs: readonly GateJob[], config: Config, host: DetectedHost | undefined): Fault[] {
  const has = (event: string): boolean => jobs.some(({ on }) => event in on);
  const faults: Fault[] = [];
  const need = (event: string, purpose: string, minor: boolean): void => {
    if (!has(event))
      faults.push({ cause: `No workflow runs for ${purpose}.`, fix: `Add the trigger \`${event}\`.`, minor });
  };
  need("issue_comment", "commands", false);
  need("pull_request_review_comment", "replies in a finding's thread", true);
  need("schedule", "forks and lost events", true);
  if (config.preview.enabled && !jobs.some(givesPreview)) {
    const { required } = config.preview;
    for (const [at, { event }] of host?.triggers.entries() ?? [])
      need(event, `${host?.name}'s previews`, !required || at > 0);
    if (!host && required && !PREVIEW_EVENTS.some(has)) need("deployment_status", "the required preview", false);
  }
  const shared = jobs.find(({ on }) => "schedule" in on && PULL_EVENTS.some((event) => event in on));
  if (shared) {
    const cause = `${shared.path} has a schedule, so in a public repository GitHub turns it off after 60 idle days.`;
    faults.push({ cause, fix: "Move the schedule to a workflow of its own.", minor: true });
  }
  return faults;
}

/** An `if` that looks for a slash in a comment, and makes no exception for replies, lets only commands through. */
function conditionFaults({ path, on, condition }: GateJob): Fault[] {
  const skipsReplies = /comment\.body/.test(condition) && !condition.includes("in_reply_to_id");
  if (!skipsReplies || !("pull_request_review_comment" in on)) return [];
  const cause = `The \`if\` in ${path} skips replies in a finding's thread, which then wait for the sweep.`;
  return [{ cause, fix: "Copy the `if` from the workflow in the README.", minor: true }];
}

/** Without these events, an approval and its end wait for the sweep, and the check may stay green until then. */
function approvalFaults(jobs: readonly GateJob[], config: Config): Fault[] {
  if (!config.nativeApprovals) return [];
  const listening = jobs.filter(({ on }) => "pull_request_review" in on);
  const hears = (type: string): boolean =>
    listening.some(({ on }) => on.pull_request_review?.types?.includes(type) ?? true);
  if (!hears("submitted") || !hears("dismissed")) {
    const cause = "No workflow runs for both an approval and its dismissal, which `native-approvals` needs.";
    return [{ cause, fix: "Add the trigger `pull_request_review`, with the types `submitted` and `dismissed`." }];
  }
  return listening
    .filter(({ condition }) => condition.includes("review.body") && !condition.includes("review.state"))
    .map(({ path }) => ({
      cause: `The \`if\` in ${path} skips an approval that holds no command, which \`native-approvals\` needs.`,
      fix: "Copy the `if` from the workflow in the README.",
    }));
}

export async function checkWorkflows(project: Repository, config: Config): Promise<{ detail: string; fix?: string }> {
  const paths = (await project.list()).files.map(({ path }) => path);
  const jobs = await gateJobs(project, paths);
  if (jobs.length === 0)
    return {
      detail: "No workflow uses Design Gate.",
      fix: "Run `design-gate init`, unless you use the App or only the CLI.",
    };
  const host = detectHost(paths);
  const isHosted = config.preview.enabled && !jobs.some(givesPreview);
  const readsDeployments =
    isHosted &&
    (jobs.some(({ on }) => "deployment_status" in on) ||
      (config.preview.required && host?.triggers[0]?.event === "deployment_status"));
  const faults: Fault[] = [
    ...jobs
      .filter(({ uses }) => uses.startsWith("OWNER/"))
      .map(({ path }) => ({
        cause: `${path} still has the placeholder OWNER.`,
        fix: "Replace OWNER with the account that holds Design Gate.",
      })),
    ...jobs.flatMap((job) => permissionFaults(job, config, readsDeployments)),
    ...jobs.flatMap(conditionFaults),
    ...approvalFaults(jobs, config),
    ...pullTriggerFaults(jobs, config),
    ...otherTriggerFaults(jobs, config, host),
  ];
  const all = (field: "cause" | "fix"): string => [...new Set(faults.map((fault) => fault[field]))].join(" ");
  if (faults.some(({ minor }) => !minor))
    throw new UsageError({ problem: "The workflows do not fit the config.", cause: all("cause"), fix: all("fix") });
  if (faults.length > 0) return { detail: all("cause"), fix: all("fix") };
  return { detail: `${[...new Set(jobs.map(({ path }) => path))].join(", ")}: all that the config needs is there.` };
}
