// Decides the state of one implementation, which is the code of a pull request held to one design, and whether a check
// of it is due. A check stands until something that it rests on changes, so most pushes neither pay for one nor post
// one. Where the config only asks for advice, the subject has no say in the gate's state, whatever happens to it.
import type { Config } from "../../config/schema.js";
import { isGap } from "../../findings/implementation-review.js";
import type { Problem } from "../../problem.js";
import { hashOf } from "../../text/hash.js";
import { totalUsage } from "../../usage.js";
import type { Due, GateFacts, ImplementationFact, ImplementationSubject } from "../gate.js";
import { dismissedIn, type History, holdOf, mayUseModelUnasked, openRequest, overrideOf } from "../history.js";
import { binds, ofType, type RecordOf } from "../records.js";
import { withdrawalsOf } from "../withdrawals.js";
import type { StoredScreen } from "./screens.js";
import { implementationVerdict } from "./verdict.js";

type ImplementationRound = RecordOf<"implementation-round">;

const ID_PREFIX = "implementation:";

export function implementationId(design: string): string {
  return ID_PREFIX + design;
}

/** The stored pictures of a preview get a new address in each round, so only the words count. */
export function screensVersion(screens: readonly StoredScreen[]): string | undefined {
  return screens.length > 0 ? hashOf(screens.map(({ name, description }) => [name, description])) : undefined;
}

export function allowanceOf({ implementation, budget }: Config): number {
  return Math.min(implementation.budget, budget);
}

/** Checks draw on an allowance of their own, which starts afresh whenever a person asks for one. */
export function allowanceLeft({ config, ledger }: GateFacts, history: History): number {
  const isCheck = (id: string): boolean => id.startsWith(ID_PREFIX);
  const askedAt = ofType(history.all, "review").findLast(({ subjects }) => subjects.some(isCheck))?.seq ?? 0;
  const rounds = ofType([...history.all, ...ledger.repeats], "implementation-round");
  return allowanceOf(config) - totalUsage(rounds.flatMap(({ seq, usage }) => (seq > askedAt && usage) || [])).costUsd;
}

function allowanceSpent(config: Config): Problem {
  return {
    problem: "This version of the code was not checked.",
    cause: `The checks of this pull request have spent their allowance of ${allowanceOf(config)} USD.`,
    fix: "Comment `/verify` to grant another.",
  };
}

/** Whether a round still speaks for the code, because no push or edit since has touched what it rests on. */
function stands(round: ImplementationRound, fact: ImplementationFact, dismissed: readonly string[]): boolean {
  if (round.design !== fact.design) return false;
  const isOpen = round.review.promises.some(({ id, status }) => status !== "met" && !dismissed.includes(id));
  if (isOpen && round.description !== fact.description) return false;
  if (round.version === fact.version) return true;
  const isUntouched = Object.entries(round.cited).every(([path, blob]) => (fact.blobs[path] ?? "") === blob);
  return isUntouched && !isOpen && !round.review.failure;
}

function foldAsIfBlocking(
  fact: ImplementationFact,
  screens: readonly StoredScreen[],
  facts: GateFacts,
  history: History,
): ImplementationSubject {
  const { id } = fact;
  const rounds = ofType(history.all, "implementation-round").filter(({ subject }) => subject === id);
  const last = rounds.at(-1);
  const dismissed = dismissedIn(history, id);
  const closed = dismissed.map((finding) => finding.id);
  const round = last && history.trusted.includes(last) && stands(last, fact, closed) ? last : undefined;
  // A ruling is bound to the version that was checked, so it lasts as long as the check stands.
  const version = round?.version ?? fact.version;
  const findings = last?.review.findings.filter((finding) => !closed.includes(finding.id)) ?? [];
  const subject: ImplementationSubject = {
    kind: "implementation",
    id,
    name: fact.path,
    version,
    state: "incomplete",
    findings,
    dismissed,
    withdrawn: withdrawalsOf(history, id),
    round,
    last,
    review: last && { ...last.review, findings },
    screens,
    waits: [],
    isAdvice: false,
  };
  const checking = (request?: Due["request"]): ImplementationSubject => ({
    ...subject,
    version: fact.version,
    state: "reviewing",
    due: { key: `round:${hashOf(id, fact.version, request?.key, rounds.length)}`, withModel: true, request },
  });
  const override = overrideOf(history, id, version);
  const overridden: ImplementationSubject | undefined = override && {
    ...subject,
    state: "overridden",
    approval: override,
  };
  // A sign-off must come after the check whose doubts it settles.
  const signOff = history.approvals.findLast(
    ({ signedOff, seq }) => binds(signedOff, id, version) && seq > (last?.seq ?? 0),
  );
  const isPending = subject.withdrawn.some((withdrawal) => withdrawal.isPending);
  const waiting = (waits: ImplementationSubject["waits"]): ImplementationSubject => {
    if (isPending) return { ...subject, state: "awaiting_approval", waits: ["withdrawn", ...waits] };
    if (signOff) return { ...subject, state: "approved", approval: signOff };
    return overridden ?? { ...subject, state: "awaiting_approval", waits };
  };

  // The first rule that applies decides the state. A person's request comes first, because it lifts every hold.
  if (fact.problem) return overridden ?? { ...subject, problem: fact.problem };
  const request = openRequest(history, id, rounds);
  // A run with no model must leave the request to the run that has one.
  if (request) return facts.run.hasModel ? checking(request) : { ...checking(request), due: undefined };

  const hold = holdOf(facts, history, id, version);
  const hasAllowance = allowanceLeft(facts, history) > 0;
  const mayCheck = !hold && !override && mayUseModelUnasked(facts) && hasAllowance;
  if (!round) {
    if (mayCheck) return checking();
    if (overridden) return overridden;
    if (hold) return { ...subject, problem: hold };
    const problem = mayUseModelUnasked(facts) ? allowanceSpent(facts.config) : undefined;
    // A gap stays until a check or a person closes it, so that a push which nobody checks cannot hide it.
    if (findings.length > 0) return { ...subject, state: "needs_revision", problem };
    return problem ? { ...subject, problem } : waiting(["unchecked"]);
  }

  const isUntried = round.review.failure && round.attempt !== facts.run.attempt;
  const hasNewScreens =
    ![undefined, round.screens].includes(screensVersion(screens)) &&
    round.review.promises.some((promise) => promise.onScreen && !(isGap(promise) && closed.includes(promise.id)));
  if (mayCheck && !signOff && (isUntried || hasNewScreens)) return checking();

  const { state, waits } = implementationVerdict({ ...round.review, findings });
  if (state === "approved" && !isPending) return { ...subject, state };
  if (state === "approved" || state === "awaiting_approval") return waiting(waits);
  return overridden ?? { ...subject, state, problem: round.review.failure };
}

export function foldImplementation(
  fact: ImplementationFact,
  screens: readonly StoredScreen[],
  facts: GateFacts,
  history: History,
): ImplementationSubject {
  const subject = foldAsIfBlocking(fact, screens, facts, history);
  if (facts.config.implementation.mode === "block") return subject;
  const findings = subject.findings.map((finding) => ({ ...finding, blocking: false }));
  const review = subject.review && { ...subject.review, findings };
  return { ...subject, state: "not_applicable", approval: undefined, findings, review, isAdvice: true };
}
