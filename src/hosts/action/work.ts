import { ReadOnlyError } from "../../github/errors.js";
import { STUCK_AFTER_MS } from "../../pull-request/claims.js";
import { type EventScope, pullsOfHead } from "../../pull-request/events.js";
import { isOutsider } from "../../pull-request/facts.js";
import type { Host, ReconcileOptions } from "../../pull-request/host.js";
import { reconcileMergeGroup } from "../../pull-request/merge-group.js";
import { dryRun, dryRunClient } from "../../pull-request/publish/dry-run.js";
import { type Outcome, reconcile } from "../../pull-request/reconcile.js";
import { pullsToSweep } from "../../pull-request/sweep.js";
import { paragraphs } from "../../report/layout.js";

/** How many requests this run has made, and the share of the token's hourly limit that is left. */
export interface Allowance {
  used: number;
  shareLeft: number;
}

/**
 * A workflow's token has 1,000 requests an hour for the whole repository. A sweep takes up no further pull request after
 * this many, which keeps it to about 300, or once no more than the reserve is left for other runs.
 */
const SWEEP_REQUESTS = 270;
const RESERVE = 0.3;

/** A pull request that the gate never saw and that has been idle for this long is left until someone touches it. */
const BACKLOG_AFTER_MS = 30 * 86_400_000;

const READ_ONLY_NOTE =
  "**This run could not report.** A pull request from a fork or Dependabot gets a read-only token and no secrets. " +
  "The next scheduled run posts the measured checks, and a maintainer's `/review` comment runs the reviewers, " +
  "reading the pull request as data. Until then the required check stays pending. What follows was not posted.";

/** Reconciles one pull request. A fork's or Dependabot's run cannot write, so it falls back to a dry run. */
async function reconcilePull(host: Host, number: number, options: ReconcileOptions, isDry: boolean): Promise<Outcome> {
  if (isDry) {
    const outcome = await dryRun(host, number, options);
    return { ...outcome, summary: paragraphs("**Dry run: nothing was posted.**", outcome.summary) };
  }
  try {
    return await reconcile(host, number, options);
  } catch (error) {
    if (!(error instanceof ReadOnlyError)) throw error;
    const pull = await host.github.getPull(number);
    // On any other pull request, a token that cannot write means a mistake in the workflow's permissions.
    if (!isOutsider(pull)) throw error;
    const outcome = await dryRun({ ...host, models: undefined }, number, options);
    return { ...outcome, summary: paragraphs(READ_ONLY_NOTE, outcome.summary) };
  }
}

/** Yields each piece of work that an event calls for. The caller runs them one after another. */
export async function* workFor(
  scope: EventScope,
  host: Host,
  options: ReconcileOptions,
  isDry: boolean,
  allowance: Allowance,
): AsyncGenerator<() => Promise<Outcome>> {
  const pull = (number: number) => (): Promise<Outcome> => reconcilePull(host, number, options, isDry);
  switch (scope.kind) {
    case "pull":
      yield pull(scope.number);
      return;
    case "commit":
      yield* (await pullsOfHead(host.github, scope.sha)).map(pull);
      return;
    case "merge-group": {
      const github = isDry ? dryRunClient(host.github, await host.github.self()).github : host.github;
      yield () => reconcileMergeGroup({ ...host, github }, scope.group, options);
      return;
    }
    case "sweep": {
      const mustStop = (): boolean => allowance.used >= SWEEP_REQUESTS || allowance.shareLeft <= RESERVE;
      const backlogBefore = new Date(Date.now() - BACKLOG_AFTER_MS).toISOString();
      for await (const number of pullsToSweep(host, { stuckAfterMs: STUCK_AFTER_MS, backlogBefore, mustStop }))
        yield pull(number);
      if (mustStop()) host.log("This sweep has used its share of the rate limit. The next one goes on from here.");
    }
  }
}
