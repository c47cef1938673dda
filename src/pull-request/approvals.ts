// This file reads the approvals that people give with GitHub's Approve button. They are read from the reviews and not
// from events, so one whose event was lost still counts, and still ends. An approval gets a record, and so a comment,
// only when a subject waits for it. Every other approval leaves the conversation as it is.

import { isHousekeeping } from "../design/meaning.js";
import { approveButton, isOvertaken, type NativeApproval, passedBefore } from "../gate/approve-button.js";
import { isWriter, needsSecondPerson } from "../gate/commands/authority.js";
import type { Invocation } from "../gate/commands/command.js";
import { fold } from "../gate/fold.js";
import type { Gate, Subject, UncountedApproval } from "../gate/gate.js";
import { type GateRecord, ofType } from "../gate/records.js";
import type { FirstSight } from "../gate/witness.js";
import type { ReviewDecision } from "../github/github.js";
import { readActor } from "./actors.js";
import type { PullContext } from "./context.js";
import { readEarlierText } from "./documents/earlier-text.js";
import type { Facts } from "./facts.js";

/** Anyone can approve a public pull request. This bounds the requests for permissions, and the size of the witness. */
const MAX_APPROVALS = 20;

/**
 * Selects the approvals that nobody has dismissed, and that their author has not replaced with a request for changes.
 * As on GitHub, the dismissal of a person's later review does not bring their earlier approval back.
 */
function standingIn(decisions: readonly ReviewDecision[]): ReviewDecision[] {
  return decisions.filter(
    ({ author }, index) =>
      !author.isBot &&
      decisions.slice(index).every((later) => later.author.login !== author.login || later.state === "APPROVED"),
  );
}

/** Puts an approval in order with the records. A person's command counts from when it was typed, not when it was answered. */
function orderOf(
  { id, createdAt: at }: ReviewDecision,
  { snapshot, ledger, conversation }: Facts,
): NativeApproval["cameAfter"] {
  const posts = { comment: snapshot.comments, review: snapshot.reviews, thread: snapshot.threadComments };
  const typedAt = new Map(
    Object.entries(posts).flatMap(([place, list]) => list.map((post) => [`${place}:${post.id}`, post.createdAt])),
  );
  // GitHub's times are whole seconds. Within one second, only the ids of two reviews show which came first.
  const tied = snapshot.reviews.filter((post) => post.createdAt === at && conversation.announcements.includes(post));
  const winsTie = tied.length > 0 && tied.every((post) => post.id < id);
  return (record: GateRecord) => {
    const isCommand = ofType([record], "dismiss", "withdraw", "iterate", "review", "shelve").length > 0;
    const typed = isCommand ? typedAt.get(record.key.replace(/:\d+$/, "")) : undefined;
    // A dismissal in the approval's own review comes before the approval. Any other command there comes after it.
    if (typed) return typed < at || (typed === at && record.type === "dismiss");
    const posted = ledger.postedAt.get(record.key) ?? "";
    return posted < at || (posted === at && winsTie);
  };
}

/**
 * Returns an approval, and what the next witness must note of it. GitHub can move an approval to a later commit, so what
 * was noted when the gate first saw it always wins.
 */
function sightOf(review: ReviewDecision, facts: Facts): { approval: NativeApproval; note: FirstSight } {
  const { id, author, createdAt: at, commit } = review;
  const { witnesses } = facts.conversation;
  const [noted] = witnesses.flatMap(({ approvals }) => approvals?.[id] ?? []);
  // These witnesses would list the approval if it were older than they are, so it came while their commit was the head.
  const sawHead = witnesses.length > 0 && witnesses.every(({ head, approvals }) => head === commit && approvals);
  const note = noted ?? { commit, sawHead };
  return { approval: { ...note, id, by: author.login, at, cameAfter: orderOf(review, facts) }, note };
}

/** Whether a commit held the version of a subject that the head holds. */
async function wasAt(context: PullContext, facts: Facts, subject: Subject, commit?: string): Promise<boolean> {
  if (commit === undefined) return false;
  if (commit === facts.head || commit === subject.round?.head) return true;
  const document = facts.documents.find(({ id }) => id === subject.id);
  if (!document) return false;
  // The document may have been moved since, so its earlier paths are tried too.
  const paths = subject.kind === "design" ? subject.rounds.map(({ path }) => path) : [];
  for (const path of new Set([document.path, ...paths])) {
    const text = await readEarlierText(context, commit, path);
    if (text !== undefined) return isHousekeeping({ path, text }, document);
  }
  return false;
}

/** Returns the command that records an approval, or says why the approval signs off nothing that waits. */
async function judge(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  approval: NativeApproval,
): Promise<Invocation | UncountedApproval> {
  const { id, by, at } = approval;
  const actor = await readActor(context, facts, by);
  if (!isWriter({ actor }) || !actor.isApprover || needsSecondPerson({ actor, facts }))
    return { by, why: "not-allowed" };
  if (isOvertaken(approval, facts)) return { by, why: "withdrawn" };
  const key = `approval:${id}`;
  const seen: Subject[] = [];
  for (const subject of facts.ledger.postedAt.has(`${key}:0`) ? [] : passedBefore(approval, facts, gate))
    if (await wasAt(context, facts, subject, approval.commit)) seen.push(subject);
  if (!seen.some(({ state }) => state === "awaiting_approval")) return { by, why: "too-early" };
  return { key, by, at, sawHead: approval.sawHead, calls: [{ command: approveButton(id, seen), text: "" }] };
}

/** Adds to the facts which approvals stand, and a command for each one that signs off a subject that waits. */
export async function withApprovals(context: PullContext, known: Facts): Promise<Facts> {
  if (!known.config.nativeApprovals) return known;
  const standing = standingIn(known.snapshot.decisions);
  const latest = standing
    .filter((review) => review === standing.findLast(({ author }) => author.login === review.author.login))
    .slice(-MAX_APPROVALS)
    .map((review) => sightOf(review, known));
  const facts: Facts = {
    ...known,
    standingApprovals: standing.map(({ id }) => id),
    approvalsSeen: Object.fromEntries(latest.map(({ approval, note }) => [approval.id, note])),
  };
  const gate = latest.length > 0 ? fold(facts) : undefined;
  if (!gate?.subjects.some(({ state }) => state === "awaiting_approval")) return facts;

  const judged = await Promise.all(latest.map(({ approval }) => judge(context, facts, gate, approval)));
  const invocations = [...facts.invocations, ...judged.filter((each) => "key" in each)];
  return {
    ...facts,
    uncountedApprovals: judged.filter((each) => "why" in each),
    invocations: invocations.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
  };
}
