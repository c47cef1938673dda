import type { Environment } from "../environment.js";
import type { GitHub } from "../github/github.js";
import type { Models } from "../model/model.js";
import type { Confinement } from "../preview/capture-request.js";

/** What a host needs to review previews. */
export interface Browsing {
  /** Read to find the browser. */
  env: Environment;
  /** The folder for reports and evidence. */
  out: string;
  /** Where people can get that folder. */
  reportUrl?: string;
  /** A URL or folder that this run was handed, and the commit that it shows, where the event names one. */
  given?: { location: string; commit?: string };
  /** A URL or folder to compare with. */
  baseline?: string;
  /** Credentials, only for an origin that whoever holds them has named. */
  headersFor(url: string): Record<string, string> | undefined;
  baselineHeadersFor(url: string): Record<string, string> | undefined;
  confinement?: Confinement;
  /** Runs browser work within the host's limit on browsers. */
  inTurn?: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

/** What the Action, the App or the CLI brings to a pull request. */
export interface Host {
  github: GitHub;
  models?: Models;
  /** Without it, previews are left to another run. */
  previews?: Browsing;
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
  /** Runs of one lane take turns, and runs of different lanes may overlap. Unset where no other run is to be heeded. */
  lane?: string;
  /** Stop before any step that may wait on a model or a browser. */
  postponeLongSteps?: boolean;
}
