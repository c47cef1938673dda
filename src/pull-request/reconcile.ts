import { fold } from "../gate/fold.js";
import type { Gate } from "../gate/gate.js";
import { isAdviceStep, isLong, nextStep, type Step } from "../gate/next-step.js";
import type { State } from "../gate/state.js";
import { readWitnesses } from "../gate/witness.js";
import { isTransient, LockedError, ReadOnlyError } from "../github/errors.js";
import type { Pull, PullSnapshot } from "../github/github.js";
import { messageOf, problemOf } from "../problem.js";
import { problemText } from "../report/pull-request/problem.js";
import { claimsFor, othersClaims } from "./claims.js";
import { openContext, type PullContext } from "./context.js";
import { type Facts, readFacts } from "./facts.js";
import type { Host, ReconcileOptions } from "./host.js";
import { ownCheck } from "./publish/check.js";
import { endAbandonedCheck, endFailedCheck, markSummaryIncomplete } from "./publish/end-check.js";
import { fingerprintOf, overviewOf } from "./publish/fingerprint.js";
import { isLockedOut, lockedOut } from "./publish/lock.js";
import { publish } from "./publish/publish.js";
import { isEnforced, readTrustedConfig } from "./settings.js";
import { siblingsOf } from "./siblings.js";
import { answerable, runCommand } from "./steps/command.js";
import { noteGap } from "./steps/note-gap.js";
import { isStillWanted } from "./steps/still-wanted.js";

// This is the loop that every host runs for a pull request: read the facts, fold them into a state, take the next step,
// and start again until no step is left. The state is published before each long step and at the end.

export interface Outcome {
  /** A closed pull request has no state. */
  state?: State;
  isMerged?: boolean;
  gate?: Gate;
  /** Whether the config lets the state block a merge. */
  enforce?: boolean;
  /** The check's summary, as Markdown. */
  summary: string;
  /** True when a long step is still to run, because `postponeLongSteps` held it back. */
  postponed?: boolean;
  /** The error that ended the run early. The check reports it, and trying again may help. */
  failure?: unknown;
}

/** This limit is far above what a backlog of commands needs. It only keeps a bug from looping for ever. */
const MAX_PASSES = 100;

/**
 * Reads the facts, does the work that is missing, and makes GitHub match. It is safe to call at any time, any number
 * of times, from several runs at once. It throws only when it could not even report a failure.
 */
export async function reconcile(host: Host, number: number, options: ReconcileOptions = {}): Promise<Outcome> {
  const context = openContext(host, number, options);
  let pull = await host.github.getPull(number);
  let known: PullSnapshot | undefined;
  try {
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      if (pull.state !== "open") return await handleClosed(context, pull);
      const facts = await readFacts(context, pull, known);
      const { looks } = context;
      pull = facts.pull;
      const outcome = facts.pull.state === "open" ? await advance(context, facts) : undefined;
      if (outcome) return outcome;
      // Posting a record and checking what was published each end with a fresh look, which the next pass can use.
      known = context.looks > looks ? context.latest() : undefined;
      pull = known?.pull ?? pull;
    }
    throw new Error(`It did not settle in ${MAX_PASSES} steps.`);
  } catch (failure) {
    const outcome = await reportFailure(context, pull, failure);
    // A token that may not write is a fault of the set-up, unless it is a fork's. The host knows which.
    if (failure instanceof ReadOnlyError) throw failure;
    return outcome;
  }
}

/** Advice must never hold the merge, so it is skipped once it has failed, or if it could not be posted. */
async function mustSkipAdvice(context: PullContext, facts: Facts): Promise<boolean> {
  return context.hasFailedAdvice ?? isLockedOut(context, facts).catch(() => true);
}

/** Takes the next step. With none left, it publishes the state and returns it, unless anything has moved meanwhile. */
async function advance(context: PullContext, facts: Facts): Promise<Outcome | undefined> {
  const { host, options } = context;
  const folded = fold(facts);
  const claims = othersClaims(facts, options);
  const taken = claims.map(({ work }) => work);
  const due = nextStep(facts, folded, await answerable(context, facts), taken);
  const isAdvice = isAdviceStep(due);
  const isBarred = due && (await (isAdvice ? mustSkipAdvice : isLockedOut)(context, facts));
  const gate = isBarred && !isAdvice ? lockedOut(folded) : folded;
  const step = isBarred ? undefined : due;
  if (step && !isLong(step)) return run(step, context, facts, gate);

  const { summary, fingerprint } = await publish(context, facts, gate, [...claims, ...claimsFor(step, facts, options)]);
  // If the summary was refused, the step's record would be too.
  if (step && context.hasUnposted && (await isLockedOut(context, facts))) return undefined;
  if (step && !options.postponeLongSteps) return run(step, context, facts, gate);

  // If another run wrote in the meantime, this one may have overwritten a newer state.
  const now = await context.look(facts.head);
  if (
    now.pull.state !== "open" ||
    fingerprintOf(overviewOf(now), await host.github.self(), facts.sharedVersion) !== fingerprint
  )
    return undefined;
  const failure = isTransient(facts.outage) && !gate.problemsOverride ? facts.outage : undefined;
  return { state: gate.state, gate, enforce: facts.config.enforce, summary, postponed: !!step, failure };
}

/** Runs a step. A lock that came in the middle of it is left for the next pass to report. */
async function run(step: Step, context: PullContext, facts: Facts, gate: Gate): Promise<undefined> {
  if (isLong(step)) {
    context.host.signal?.throwIfAborted();
    context.options.onLongStep?.(() => isStillWanted(context.host, facts, step));
  }
  await perform(step, context, facts, gate).catch((error: unknown) => {
    if (isAdviceStep(step)) {
      context.host.log(
        `${step.name === "respond" ? "An answer in a thread" : "The check of the code"} did not finish. ${messageOf(error)}`,
      );
      context.hasFailedAdvice = true;
      return;
    }
    const isLock = error instanceof LockedError || (error instanceof ReadOnlyError && context.latest()?.pull.locked);
    if (!isLock) throw error;
    context.hasUnposted = true;
  });
  return undefined;
}

/** The long steps are imported on demand, so that a run that only reports starts quickly. */
async function perform(step: Step, context: PullContext, facts: Facts, gate: Gate): Promise<void> {
  switch (step.name) {
    case "note-gap":
      return noteGap(context, facts, gate);
    case "command":
      return runCommand(context, facts, step.invocation);
    case "request":
      return (await import("./authoring/request.js")).runRequest(context, facts, gate, step.request);
    case "fix":
      return (await import("./authoring/fix.js")).runAutoFix(context, facts, gate, step.subject);
    case "respond":
      return (await import("./steps/respond.js")).respond(context, facts, gate, step.dispute);
    case "review":
      return (await import("./steps/review.js")).runReview(context, facts, gate, step.subjects);
  }
}

/**
 * Tidies up after a closed pull request. Another open one with the same head takes over the commit's check, and
 * otherwise an unfinished check is ended. A merged pull request gets its epics.
 */
async function handleClosed(context: PullContext, pull: Pull): Promise<Outcome> {
  const { host } = context;
  const snapshot = await context.look(pull.head.sha);
  const check = await ownCheck(host.github, snapshot.checks ?? []);
  const [sibling] = await siblingsOf(host, snapshot, Object.keys(readWitnesses(check?.text ?? "")));
  if (sibling) await reconcile(host, sibling.number, { lane: context.options.lane, postponeLongSteps: true });
  else if (check && !check.conclusion) await endAbandonedCheck(host, pull, pull.head.sha);
  const settings = pull.state === "merged" ? await readTrustedConfig(context, snapshot.settings) : undefined;
  if (settings?.config.design.epic) await (await import("./authoring/epic.js")).createEpics(context, pull);
  return { isMerged: pull.state === "merged", summary: "This pull request is closed, so there is nothing to review." };
}

/** Reports a failed or stopped run as `incomplete`, so that its check neither passes nor stays in progress. */
async function reportFailure(context: PullContext, pull: Pull, failure: unknown): Promise<Outcome> {
  const { host } = context;
  const problem = host.signal?.aborted
    ? {
        problem: "The review did not finish.",
        cause: "Its run was stopped.",
        fix: "Comment `/review` to try again now.",
      }
    : problemOf(failure, "The gate could not finish its work on this pull request.");
  host.log(`${problem.problem} ${problem.cause}`);
  if (pull.state !== "open") return { summary: problem.problem, failure };
  const now = host.signal?.aborted ? await host.github.getPull(pull.number).catch(() => pull) : pull;
  if (now.head.sha !== pull.head.sha) {
    await markSummaryIncomplete(context, problemText(problem)).catch((error: unknown) => host.log(messageOf(error)));
    await endAbandonedCheck(host, now, pull.head.sha);
    return { state: "incomplete", summary: problem.problem, failure };
  }
  const summary = await endFailedCheck(context, pull, problem, await isEnforced(context, pull));
  return { state: "incomplete", summary, failure };
}
