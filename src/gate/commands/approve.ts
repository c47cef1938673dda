// `/approve` rules on each subject separately. It signs off a subject whose review passed, and overrides one that has
// blockers or no complete review, which takes a reason. Either is bound to a version that the person could have seen,
// so that a push or a review which crosses with the comment is never approved by accident.
// `/approve cancel` takes every sign-off and override back.

import { blockersOf } from "../../findings/blockers.js";
import { isAdvice, type Subject } from "../gate.js";
import { readHistory } from "../history.js";
import { isOnHold } from "../next-step.js";
import type { Binding, RecordOf } from "../records.js";
import { wasSilenceShown } from "../silence.js";
import { isUnderWay, passes } from "../state.js";
import { mayOverride, needsSecondPerson, secondPersonReply } from "./authority.js";
import type { Command, Ruling, Situation } from "./command.js";
import { mayNameJobs, meaningOf } from "./words.js";

type Override = RecordOf<"approve">["overridden"][number];
export type AcceptedBlocker = Override["accepted"][number];

export type OverrideRefusal = "needs-reason" | "own-blockers" | "version-not-seen";

/** Why one subject was not approved. */
export type ApproveRefusal =
  | { kind: "review-not-seen" }
  | { kind: "silence-not-seen" }
  | { kind: "draft-not-read" }
  | { kind: "review-on-hold" }
  | { kind: "review-under-way" }
  | { kind: "override-refused"; blockers: number; why: OverrideRefusal };

/** What happened to one subject or, in the last two cases, to the problems of the pull request as a whole. */
export type ApproveOutcome =
  | { kind: "already-passed"; name: string }
  | { kind: "signed-off"; name: string }
  | { kind: "overridden"; name: string; reason: string; accepted: AcceptedBlocker[] }
  | { kind: "refused"; name: string; refusal: ApproveRefusal; signsOffEarlierVersion: boolean }
  | { kind: "problems-overridden"; reason: string }
  | { kind: "problems-refused"; why: OverrideRefusal };

export type ApproveReply =
  | { kind: "approve.nothing-to-approve" }
  | { kind: "approve.unclear"; why: "doubt" | "arguments" }
  | { kind: "approve.withdrawn" }
  | { kind: "approve.nothing-to-withdraw" }
  | { kind: "approve.resumed" }
  | { kind: "approve.outcomes"; outcomes: ApproveOutcome[]; staysShelved?: RecordOf<"shelve">["state"] };

/** An outcome, with what it adds to the record of the approval. */
interface Decision {
  outcome: ApproveOutcome;
  signedOff?: Binding;
  overridden?: Override;
}

function overrideRefusal(situation: Situation, wasSeen: boolean): OverrideRefusal | undefined {
  if (situation.text === "") return "needs-reason";
  if (!mayOverride(situation)) return "own-blockers";
  return wasSeen ? undefined : "version-not-seen";
}

/** Builds the override of a subject's present version, which accepts all of its open blockers as technical debt. */
export function overrideFor(subject: Subject): Override {
  const { id, version, findings, round } = subject;
  const silenced = subject.kind === "implementation" ? undefined : subject.review?.silenced?.map((each) => each.id);
  const accepted = blockersOf(findings).map((finding) => ({ id: finding.id, title: finding.title }));
  return { subject: id, version, accepted, round: round?.key, silenced };
}

/** Returns the last reviewed version that the person saw, for a kind of subject whose old versions can come back. */
function lastVersionSeen(subject: Subject, { saw }: Situation): string | undefined {
  switch (subject.kind) {
    case "design":
      // A document's version depends on its text, so a revert brings it back.
      return subject.rounds.findLast(saw)?.version;
    case "preview":
      // A preview's version is a commit, and a revert is a new commit.
      return undefined;
    case "implementation":
      // Only the latest check counts, so a version that comes back is checked again.
      return undefined;
  }
}

/** A draft gets only the measured checks until it is ready. Where there is no model, no reviewer will ever read it. */
export function isUnreadDraft({ kind, round }: Subject, { facts }: Pick<Situation, "facts">): boolean {
  const isUnread = kind === "design" ? round?.withModel === false : kind === "implementation" && !round;
  return isUnread && facts.draft && facts.run.hasModel;
}

function ruleOnSubject(subject: Subject, situation: Situation): Decision {
  const { actor, text, saw, sawHead } = situation;
  const { name } = subject;
  const current = { subject: subject.id, version: subject.version };
  const round = subject.round?.version === subject.version ? subject.round : undefined;
  // A withdrawn blocker changes what the review says, so an approval that crossed with it has not seen the review.
  const sawWithdrawals = subject.withdrawn.every(({ record, isPending }) => !isPending || saw(record));
  const sawRound = round !== undefined && saw(round) && sawWithdrawals;
  const isAdmin = actor.permission === "admin";
  const isAdminWithReason = isAdmin && text !== "";
  const refuse = (refusal: ApproveRefusal): Decision => {
    // If a push crossed with the comment, the sign-off goes to the version that the person did see, in case it returns.
    const seen = sawRound || sawHead || !sawWithdrawals ? undefined : lastVersionSeen(subject, situation);
    const signedOff = seen !== undefined && seen !== subject.version ? { ...current, version: seen } : undefined;
    return { outcome: { kind: "refused", name, refusal, signsOffEarlierVersion: signedOff !== undefined }, signedOff };
  };

  if (passes(subject.state))
    return { outcome: { kind: "already-passed", name }, signedOff: sawRound ? current : undefined };
  // There is no review of such a draft to sign off, so only an override can pass it.
  const isUnread = subject.state === "awaiting_approval" && isUnreadDraft(subject, situation);
  if (isUnread && overrideRefusal(situation, true)) return refuse({ kind: "draft-not-read" });
  if (subject.state === "awaiting_approval" && !isUnread && !needsSecondPerson(situation)) {
    const maySignOff = sawRound || ((isAdminWithReason || !round) && sawHead);
    if (!maySignOff) return refuse({ kind: "review-not-seen" });
    // Someone who could have overridden a newly silenced blocker, and gave a reason, has accepted it either way.
    if (!wasSilenceShown(subject, situation.facts, situation.gate) && overrideRefusal(situation, true))
      return refuse({ kind: "silence-not-seen" });
    return { outcome: { kind: "signed-off", name }, signedOff: current };
  }
  if (isUnderWay(subject.state) && !isAdminWithReason)
    return refuse({ kind: isOnHold(subject, situation.gate) ? "review-on-hold" : "review-under-way" });

  // The person must have seen the review that they override. Seeing the commit is enough if it has no review, or for
  // an admin.
  const why = overrideRefusal(situation, sawRound || (sawHead && (!round || isAdmin)));
  const overridden = overrideFor(subject);
  const { accepted } = overridden;
  if (why) return refuse({ kind: "override-refused", blockers: accepted.length, why });
  return { outcome: { kind: "overridden", name, reason: text, accepted }, overridden };
}

/** A problem of the whole pull request, such as a broken config, belongs to no subject and is overridden by itself. */
function ruleOnProblems(situation: Situation): Decision {
  const why = overrideRefusal(situation, situation.sawHead);
  return { outcome: why ? { kind: "problems-refused", why } : { kind: "problems-overridden", reason: situation.text } };
}

function ruleOnAll(situation: Situation): Ruling {
  const { gate, actor, text } = situation;
  // An admin with a reason is the one way out for an author who needs a second person, and it is always an override.
  const isBarred = needsSecondPerson(situation) && !(actor.permission === "admin" && text !== "");
  if (isBarred && gate.state !== "not_applicable") return { reply: secondPersonReply(situation) };
  const decisions = gate.subjects
    .filter((subject) => !isAdvice(subject))
    .map((subject) => ruleOnSubject(subject, situation));
  if (gate.problems.length > 0) decisions.push(ruleOnProblems(situation));
  const outcomes = decisions.map(({ outcome }) => outcome);
  const effect = {
    type: "approve" as const,
    signedOff: decisions.flatMap(({ signedOff }) => signedOff ?? []),
    overridden: decisions.flatMap(({ overridden }) => overridden ?? []),
    overridesProblems: outcomes.some(({ kind }) => kind === "problems-overridden"),
  };

  // Any recorded approval resumes a deferred or cancelled pull request. So one is recorded even if no subject is
  // left, and none is recorded there if everything was refused.
  if (outcomes.length === 0)
    return gate.shelved
      ? { reply: { kind: "approve.resumed" }, effect }
      : { reply: { kind: "approve.nothing-to-approve" } };
  const reply: ApproveReply = { kind: "approve.outcomes", outcomes };
  const isAllRefused = outcomes.every(({ kind }) => kind === "refused" || kind === "problems-refused");
  if (isAllRefused && gate.shelved) return { reply: { ...reply, staysShelved: gate.shelved.state } };
  return isAllRefused && effect.signedOff.length === 0 ? { reply } : { reply, effect };
}

/** An approval of an earlier text is withdrawn too, since a revert would bring it back. So is one with no record yet. */
function withdraw({ facts }: Situation): Ruling {
  const isApproved = readHistory(facts).approvals.length > 0 || Boolean(facts.standingApprovals?.length);
  if (!isApproved) return { reply: { kind: "approve.nothing-to-withdraw" } };
  return { reply: { kind: "approve.withdrawn" }, effect: { type: "withdraw" } };
}

export const approve: Command = {
  name: "approve",
  aliases: ["override"],
  usage: "[reason or cancel]",
  meaning:
    "Sign off what was reviewed. Over blockers or an incomplete review it needs a reason, and is an override. With `cancel`, withdraw every approval.",
  takesAnyText: true,
  rule(situation) {
    const { text, typedAs } = situation;
    const meaning = meaningOf(text);
    if (meaning === "cancel") return withdraw(situation);
    if (meaning === "none") return ruleOnAll({ ...situation, text: "" });
    if (meaning !== "reason") return { reply: { kind: "approve.unclear", why: meaning } };
    if (typedAs === "override" && mayNameJobs(text)) return { reply: { kind: "approve.unclear", why: "arguments" } };
    return ruleOnAll(situation);
  },
};
