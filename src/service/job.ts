import type { Installation } from "../github/app.js";
import type { Press } from "../pull-request/host.js";
import type { MergeGroup } from "../pull-request/merge-group.js";
import { hashOf } from "../text/hash.js";

/** Identifies a repository, and the installation of the App through which it is reached. */
export interface RepositoryRef {
  installation: number;
  owner: string;
  repo: string;
}

// Queued tasks stay in the database through upgrades. Add optional fields and new kinds, but change no existing one.
export type Task =
  | ({ kind: "pull"; number: number; press?: Press; reply?: number; rerun?: string } & RepositoryRef)
  /** Reconciles a pull request as `pull` does, but also runs the long steps that `pull` postpones. */
  | ({ kind: "review"; number: number; rerun?: string } & RepositoryRef)
  | ({ kind: "commit"; sha: string; rerun?: string } & RepositoryRef)
  | ({ kind: "merge-group"; group: MergeGroup } & RepositoryRef)
  | ({ kind: "sweep-repository" } & RepositoryRef)
  /** Sweeps the repositories that take their settings from this one. */
  | ({ kind: "sweep-dependants" } & RepositoryRef)
  | { kind: "sweep" }
  | { kind: "sweep-installation"; of: Installation };

export interface Job {
  task: Task;
  /** The id of the delivery or the sweep that caused the job. */
  delivery: string;
  /** Counts the attempts that have failed so far. */
  failures?: number;
}

/** Each lane has its own workers, so that no quick job waits for a review or a sweep to end. */
export const LANES = ["quick", "review", "sweep"] as const;
export type Lane = (typeof LANES)[number];

export function laneOf({ kind }: Task): Lane {
  return kind === "review" ? "review" : kind.startsWith("sweep") ? "sweep" : "quick";
}

/** Returns the installation whose turn a task uses. The sweep over all installations belongs to none, and gets 0. */
export function installationOf(task: Task): number {
  return "installation" in task ? task.installation : "of" in task ? task.of.id : 0;
}

/** Names what a task works on. Jobs with the same key never run at the same time. */
export function keyOf(task: Task): string {
  if (!("repo" in task)) return `sweep ${installationOf(task)}`;
  if (task.kind === "sweep-repository" || task.kind === "sweep-dependants") return `sweep ${task.owner}/${task.repo}`;
  const what = "number" in task ? `#${task.number}` : `@${"sha" in task ? task.sha : task.group.headSha}`;
  return `${task.owner}/${task.repo}${what}`;
}

/**
 * Waiting jobs with the same identity are merged into one. A button press or a re-run is carried only by its own job,
 * so its id is part of the identity and it is never merged into another.
 */
export function identityOf(task: Task): string {
  return hashOf(
    task.kind,
    keyOf(task),
    ("press" in task && task.press?.id) || "",
    ("rerun" in task && task.rerun) || "",
  );
}
