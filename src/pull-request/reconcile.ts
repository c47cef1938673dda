import { holdsRecord } from "../gate/envelope.js";
import { fold } from "../gate/fold.js";
import type { Gate } from "../gate/gate.js";
import { isLong, nextStep, type Step } from "../gate/next-step.js";
import type { State } from "../gate/state.js";
import { readWitnesses } from "../gate/witness.js";
import { ReadOnlyError } from "../github/errors.js";
import type { Pull } from "../github/github.js";
import { problemOf } from "../problem.js";
import { claimsFor, othersClaims } from "./claims.js";
import { openContext, type PullContext } from "./context.js";
import { readConversation } from "./conversation.js";
import { type Facts, readFacts } from "./facts.js";
import type { Host, ReconcileOptions } from "./host.js";
import { ownCheck } from "./publish/check.js";
import { endAbandonedCheck, endFailedCheck } from "./publish/end-check.js";
import { fingerprintOf, publish } from "./publish/publish.js";
import { readConfig } from "./settings.js";
import { siblingsOf } from "./siblings.js";
import { answerable, runCommand } from "./steps/command.js";
import { noteGap } from "./steps/note-gap.js";

// This is the loop that every host runs for a pull request: read the facts, fold them into a state, take the next step,
// and start again until no step is left. The state is published before each long step and at the end.

export interface Outcome {
  /** A closed pull request has no state. */
  state?: State;
  gate?: Gate;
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
  try {
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      if (pull.state !== "open") return await handleClosed(context, pull);
      const facts = await readFacts(context, pull);
      pull = facts.pull;
      const gate = fold(facts);
      const claims = othersClaims(facts, options.lane);
      const step = nextStep(
        facts,
        gate,
        await answerable(context, facts),
        claims.map(({ work }) => work),
      );
      const summary =
        !step || isLong(step) ? await publish(context, facts, gate, [...claims, ...claimsFor(step, options.lane)]) : "";
      if (step && !(isLong(step) && options.postponeLongSteps)) await run(step, context, facts, gate);
      else if (await isStillCurrent(context, facts, gate))
        return { state: gate.state, gate, summary, postponed: !!step };
      pull = await host.github.getPull(number);
    }
    throw new Error(`It did not settle in ${MAX_PASSES} steps.`);
  } catch (failure) {
    // A token that cannot write cannot report its failure either, so the host decides what to do.
    if (failure instanceof ReadOnlyError) throw failure;
    return reportFailure(context, pull, failure);
  }
}

/** Runs one step. The long steps are imported on demand, so that a run that only reports starts quickly. */
async function run(step: Step, context: PullContext, facts: Facts, gate: Gate): Promise<void> {
  if (isLong(step)) context.host.signal?.throwIfAborted();
  switch (step.name) {
    case "note-gap":
      return noteGap(context, facts, gate);
    case "command":
      return runCommand(context, facts, step.invocation);
    case "request":
      return (await import("./authoring/request.js")).runRequest(context, facts, gate, step.request);
    case "fix":
      return (await import("./authoring/fix.js")).runAutoFix(context, facts, gate, step.subject);
    case "review":
      return (await import("./steps/review.js")).runReview(context, facts, gate, step.subjects);
  }
}

/**
 * Whether what was just published is still true. If another run wrote in the meantime, this run may have overwritten a
 * newer state, and must go round again.
 */
async function isStillCurrent(context: PullContext, facts: Facts, gate: Gate): Promise<boolean> {
  const { github } = context.host;
  const pull = await github.getPull(context.number);
  if (pull.state !== "open" || pull.head.sha !== facts.head || fingerprintOf(pull) !== fingerprintOf(facts.pull))
    return false;
  // Most pull requests have no subject. Only another run's round could change that, so reading the reviews is enough.
  if (gate.state === "not_applicable" && facts.ledger.count === 0) {
    const marked = (await github.listReviews(context.number)).filter(({ body }) => holdsRecord(body));
    if (marked.length === 0) return true;
  }
  const { ledger, comments, summaries } = await readConversation(context, pull, facts.witnesses[context.number]);
  return (
    ledger.count === facts.ledger.count &&
    comments.at(-1)?.id === facts.conversation.comments.at(-1)?.id &&
    summaries.length <= 1
  );
}

/**
 * Tidies up after a closed pull request. Another open one with the same head takes over the commit's check, and
 * otherwise an unfinished check is ended. A merged pull request gets its epics.
 */
async function handleClosed(context: PullContext, pull: Pull): Promise<Outcome> {
  const { host } = context;
  const check = await ownCheck(host.github, await host.github.listChecks(pull.head.sha));
  const [sibling] = await siblingsOf(host, pull, Object.keys(readWitnesses(check?.text ?? "")));
  if (sibling) await reconcile(host, sibling.number, { postponeLongSteps: true });
  else if (check && !check.conclusion) await endAbandonedCheck(host, pull, pull.head.sha);
  const settings = pull.state === "merged" ? await readConfig(context.files(pull.defaultBranch)) : undefined;
  if (settings?.config.design.epic) await (await import("./authoring/epic.js")).createEpics(context, pull);
  return { summary: "This pull request is closed, so there is nothing to review." };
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
    await endAbandonedCheck(host, now, pull.head.sha);
    return { state: "incomplete", summary: problem.problem, failure };
  }
  const settings = await context
    .once("config", () => readConfig(context.files(pull.defaultBranch)))
    .catch(() => undefined);
  return {
    state: "incomplete",
    summary: await endFailedCheck(host, pull, problem, settings?.config.enforce ?? true),
    failure,
  };
}
