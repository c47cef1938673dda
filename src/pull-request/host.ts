import type { Environment } from "../environment.js";
import type { GitHub } from "../github/github.js";
import type { Models } from "../model/model.js";
import type { Confinement } from "../preview/capture-request.js";
import type { JourneySecret } from "../preview/credentials.js";

/** What a host needs to review previews. */
export interface Browsing {
  /** The environment variables, which are used to find the browser. */
  env: Environment;
  /** The folder for reports and evidence. */
  out: string;
  /** The address at which people can download that folder. */
  reportUrl?: string;
  /** The preview that this run was given. */
  given?: {
    /** A URL, or the absolute path of a folder. */
    location: string;
    /** The commit that it shows, if the event names one. */
    commit?: string;
    name?: string;
    /** The folder as the workflow wrote it. */
    folder?: string;
  };
  /** Whether credentials were given for any preview at all. */
  hasCredentials?: boolean;
  /** A URL or folder to compare with. */
  baseline?: string;
  /** Returns the credentials for a URL, but only if their owner has named that URL's origin. */
  headersFor(url: string): Record<string, string> | undefined;
  baselineHeadersFor(url: string): Record<string, string> | undefined;
  /** Returns the path of a Playwright storage state, under the same rule as `headersFor`. */
  storageStateFor?(location: string): string | undefined;
  journeySecrets?: JourneySecret[];
  /** The patterns of the hosts that a journey may write to, besides the preview's own. */
  previewHosts?: string[];
  confinement?: Confinement;
  /** Runs browser work within the host's limit on browsers. */
  inTurn?: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

/** What the Action, the App or the CLI brings to a pull request. */
export interface Host {
  github: GitHub;
  models?: Models;
  /** A host that lacks this leaves previews to another run. */
  previews?: Browsing;
  /** The secret that signs the records. */
  secret?: string;
  /**
   * Whether to write a commit status as well as the check. The status is what a repository can require of a workflow.
   */
  writesStatus?: boolean;
  /** Whether to put buttons on the check. Only an App is told when one is pressed. */
  hasButtons?: boolean;
  /** Aborting this signal stops the long steps. What they spent is still recorded. */
  signal?: AbortSignal;
  log(message: string): void;
}

/** A press of a button on the check. GitHub keeps no trace of it, so it must be passed in from its event. */
export interface Press {
  /** Every delivery of the same press has the same id. */
  id: string;
  command: string;
  by: string;
  at: string;
  /** The commit whose check was pressed. */
  head: string;
}

export interface ReconcileOptions {
  presses?: Press[];
  /** The id of the reply in a thread whose event caused this run. It shows that the reply came after any upgrade. */
  reply?: number;
  /** Identifies a re-run that a person asked for. A round that did not finish is tried once more for each re-run. */
  rerun?: string;
  /**
   * Names this run, where runs on one pull request can overlap and so must claim their work. A run with no lane makes no
   * claims and ignores those of others.
   */
  lane?: string;
  /** Whether to stop before any step that may wait on a model or a browser. */
  postponeLongSteps?: boolean;
  /** Is called as each long step starts, with a function that finds out whether its result would still count. */
  onLongStep?(isStillWanted: () => Promise<boolean>): void;
}
