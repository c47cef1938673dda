import type { Installation } from "../github/app.js";
import type { Press } from "../pull-request/host.js";
import type { MergeGroup } from "../pull-request/merge-group.js";
import { hashOf } from "../text/hash.js";

export interface Place {
  installation: number;
  owner: string;
  repo: string;
}

// Tasks wait in the database through upgrades: add optional fields and new kinds, and change nothing.
export type Task =
  | ({ kind: "pull"; number: number; press?: Press; rerun?: string } & Place)
  /** The same look at a pull request, this time with its long steps. */
  | ({ kind: "review"; number: number; rerun?: string } & Place)
  | ({ kind: "commit"; sha: string; rerun?: string } & Place)
  | ({ kind: "merge-group"; group: MergeGroup } & Place)
  | { kind: "sweep" }
  | { kind: "sweep-installation"; of: Installation };

export interface Job {
  task: Task;
  /** The id of the delivery that caused it, or of the sweep. */
  delivery: string;
  /** How often it has failed. */
  failures?: number;
}

/** Each lane has its own workers, so that no quick job waits for a review or a sweep to end. */
export const LANES = ["quick", "review", "sweep"] as const;
export type Lane = (typeof LANES)[number];

export function laneOf({ kind }: Task): Lane {
  return kind === "review" ? "review" : kind.startsWith("sweep") ? "sweep" : "quick";
}

export function installationOf(task: Task): number {
  return "installation" in task ? task.installation : "of" in task ? task.of.id : 0;
}

/** Jobs with one key never run at the same time. */
export function keyOf(task: Task): string {
  if (!("repo" in task)) return `sweep ${installationOf(task)}`;
  const what = "number" in task ? `#${task.number}` : `@${"sha" in task ? task.sha : task.group.headSha}`;
  return `${task.owner}/${task.repo}${what}`;
}

/** Waiting jobs with one identity are one job. A press or a re-run is known only to its own, and so is never merged. */
export function identityOf(task: Task): string {
  return hashOf(
    task.kind,
    keyOf(task),
    ("press" in task && task.press?.id) || "",
    ("rerun" in task && task.rerun) || "",
  );
}
