// The part of a review or of the summary that says whether a design was built: the gaps, and then every promise in a
// folded table. The line above it, with the count of promises, is the subject's heading.
import { type CheckedPromise, isGap, promiseTally } from "../../findings/implementation-review.js";
import type { ImplementationSubject } from "../../gate/gate.js";
import { cell, code, link, prose } from "../../text/escape.js";
import { folded, listed, paragraphs } from "../layout.js";
import { typed } from "../typed.js";
import { debtText } from "./debt.js";
import { citationLink, quoted } from "./finding.js";
import { problemText } from "./problem.js";
import { withdrawalItem } from "./response.js";
import { fileUrl, type PullView } from "./view.js";

/** Each reason completes the sentence "A person must decide, because …". */
const WAITS: Record<Exclude<ImplementationSubject["waits"][number], "unchecked">, string> = {
  "no-promises": "the design gave nothing to check",
  withdrawn: "a reviewer withdrew a gap",
  unclear: "reading the code did not settle every promise",
  later: "some promises are left for later",
};

export function implementationTally({ review, dismissed, due }: ImplementationSubject): string {
  if (!review?.listedFrom) return due ? "Checking the code" : "The code was not checked";
  const closed = review.promises.filter((promise) => isGap(promise) && dismissed.some(({ id }) => id === promise.id));
  return promiseTally(review.promises) + (closed.length > 0 ? ` (${closed.length} dismissed)` : "");
}

function placeLink(view: PullView, commit: string, { path, line }: { path: string; line: number }): string {
  return link(code(`${path.slice(path.lastIndexOf("/") + 1)}:${line}`), fileUrl(view, commit, path, line));
}

function picture({ screen }: CheckedPromise): string {
  return screen?.url ? `!${link(prose(screen.name), screen.url)}` : "";
}

/** A gap that blocks is given in full only once, so it gets one line if a post holds it already. */
function gapItem(view: PullView, commit: string, promise: CheckedPromise, isBlocker: boolean): string {
  const { id, status, text, quote, reason, lookedIn, citations } = promise;
  const title = `**${status === "missing" ? "Missing" : "Contradicted"}: ${prose(text)}** <sub>${code(id)}</sub>`;
  const post =
    isBlocker && view.posts?.findLast(({ body }) => body.includes(`${title}  \n`) && body.includes(prose(reason)));
  if (post) return `${title} · ${placeLink(view, commit, promise)} · ${link("in full", post.url)}`;
  return [
    title,
    `**Design:** ${placeLink(view, commit, promise)} ${quoted(quote)}`,
    ...citations.map((citation) => `**Code:** ${citationLink(view, citation)}`),
    prose(reason),
    lookedIn && `**Looked in:** ${prose(lookedIn)}`,
    picture(promise),
  ]
    .filter(Boolean)
    .join("  \n");
}

function promiseTable(view: PullView, commit: string, subject: ImplementationSubject): string {
  const rows = (subject.review?.promises ?? []).map((promise) => {
    const isDismissed = isGap(promise) && subject.dismissed.some(({ id }) => id === promise.id);
    const isWithdrawn = subject.withdrawn.some(({ finding }) => finding.id === promise.id);
    const places = promise.citations.map((citation) => placeLink(view, citation.commit ?? commit, citation));
    const evidence = promise.status === "met" ? [...places, picture(promise)] : [prose(promise.reason), ...places];
    const cells = [
      promise.status + (isDismissed ? `, ${isWithdrawn ? "withdrawn" : "dismissed"}` : ""),
      `${prose(promise.text)} ${placeLink(view, commit, promise)}`,
      evidence.join(" "),
    ];
    return `| ${cells.map(cell).join(" | ")} |`;
  });
  return rows.length > 0 ? ["| Status | Promise | Evidence |", "|---|---|---|", ...rows].join("\n") : "";
}

function whyUnchecked({ facts }: PullView): string {
  const verify = typed(facts.config, "verify");
  if (facts.draft) return `The check starts when the draft is marked ready, or on ${verify}.`;
  if (facts.outsider)
    return `On a pull request from a fork or Dependabot, it starts when a maintainer comments ${verify}.`;
  return facts.run.hasModel
    ? `Comment ${verify} to start the check.`
    : "The check needs a model key, and this run had none.";
}

function standing(view: PullView, subject: ImplementationSubject): string | false {
  const { round, last, due, problem, waits, isAdvice, findings, approval } = subject;
  const { config } = view.facts;
  const reasons = waits.flatMap((wait) => (wait === "unchecked" ? [] : WAITS[wait]));
  return paragraphs(
    problem && problemText(problem, config),
    !round && !due && !problem && whyUnchecked(view),
    !round &&
      last &&
      `This is the check of ${code(last.head.slice(0, 7))}, and the code or the design has changed since.`,
    !isAdvice &&
      reasons.length > 0 &&
      `A person must decide, because ${reasons.join(", and ")}. ${typed(config, "approve")} accepts it as it is.`,
    findings.length > 0 &&
      !approval &&
      `To close a gap, change the code or the design so that they agree, or comment ${typed(config, "dismiss ID reason")}.`,
  );
}

/** `limit` falls as space gets short. The table goes first, since the gaps are what a person must read. */
export function implementationPart(view: PullView, subject: ImplementationSubject, limit: number): string {
  const { review, last, approval, findings } = subject;
  if (!review || !last) return paragraphs(standing(view, subject));
  const { promises, unmentioned, notes } = review;
  const gaps = promises.filter((promise) => findings.some(({ id }) => id === promise.id));
  const withdrawn = subject.withdrawn.map((each) => withdrawalItem(view, each));
  const extras = unmentioned.map(({ text, citations }) =>
    [prose(text), ...citations.map((citation) => citationLink(view, citation))].join(" "),
  );
  return paragraphs(
    listed(
      gaps.map((gap) => gapItem(view, last.head, gap, !subject.isAdvice)),
      limit,
      "1.",
    ),
    approval && debtText(approval.by, findings.slice(0, limit)).trim(),
    standing(view, subject),
    folded(`Withdrawn (${withdrawn.length})`, listed(withdrawn, limit), subject.waits.includes("withdrawn")),
    folded(`Not in the design (${extras.length})`, listed(extras, limit)),
    limit >= promises.length && folded(`All promises (${promises.length})`, promiseTable(view, last.head, subject)),
    notes.length > 0 && `<sub>${prose(notes.join(" "))}</sub>`,
  );
}
