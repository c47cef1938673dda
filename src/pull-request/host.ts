import type { GitHub } from "../github/github.js";
import type { Models } from "../model/model.js";

/** What the Action, the App or the CLI brings to a pull request. */
export interface Host {
  github: GitHub;
  models?: Models;
  /** Signs the records. */
  secret?: string;
  /** Also write the commit status, which is what a repository can require of a workflow. */
  writesStatus?: boolean;
  /** Put buttons on the check. Only an App hears them. */
  hasButtons?: boolean;
  /** Stops the long steps. What they spent is still recorded. */
  signal?: AbortSignal;
  log(message: string): void;
}

/** A button on the check: a command that only its event knows of. */
export interface Press {
  /** The same for every delivery of one press. */
  id: string;
  command: string;
  by: string;
  at: string;
  /** The commit whose check was pressed. */
  head: string;
}

export interface ReconcileOptions {
  presses?: Press[];
  /** Names a re-run that a person asked for: a round that did not finish is tried once more. */
  rerun?: string;
  /** Stop before any step that may wait on a model or a browser. */
  postponeLongSteps?: boolean;
}
