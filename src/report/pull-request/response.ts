// Words the gate's answer to what people have said about a finding, and the summary's account of a withdrawn one.
import { blockersOf, holdsApproval } from "../../findings/blockers.js";
import type { Citation, Finding } from "../../findings/finding.js";
import { whoMay } from "../../gate/commands/authority.js";
import { type Dispute, MAX_ANSWERS_PER_FINDING, MAX_ANSWERS_PER_PULL, type Obstacle } from "../../gate/disputes.js";
import { isAdvice, type Subject } from "../../gate/gate.js";
import type { Withdrawal } from "../../gate/withdrawals.js";
import type { Problem } from "../../problem.js";
import { code, prose } from "../../text/escape.js";
import { decidersText, signOffText } from "../deciders.js";
import { paragraphs } from "../layout.js";
import { typed } from "../typed.js";
import { citationLink } from "./finding.js";
import { problemText } from "./problem.js";
import type { PullView } from "./view.js";

/** What came of a dispute. `text` is the reviewer's own words. */
export type Answer =
  | { outcome: "withdrawn"; text: string; proof: Citation }
  | { outcome: "held" | "person"; text: string; citations: Citation[] }
  | { outcome: "failed"; problem: Problem }
  | { outcome: "unproved" | Obstacle };

function obstacleText({ facts: { config }, gate }: PullView, obstacle: Exclude<Obstacle, "closed">): string {
  switch (obstacle) {
    case "shelved":
      return `This pull request is ${gate.shelved?.state}, so no reviewer answers until ${typed(config, "iterate")} takes it up again.`;
    case "no-model":
      return "No reviewer can answer, because the gate has no key for a model.";
    case "budget":
      return `No reviewer can answer, because this pull request has spent its budget of ${config.budget} USD. ${typed(config, "review")} grants another.`;
    case "limit":
      return `The reviewer has reached its limit of ${MAX_ANSWERS_PER_FINDING} answers on one finding or ${MAX_ANSWERS_PER_PULL} on one pull request, and answers no more here.`;
    case "unreviewed":
      return `The text has changed since this finding, and no reviewer has read it yet. ${typed(config, "review")} has it read.`;
  }
}

/** Says why words cannot close a finding, where no code could either. */
function whyItStays({ kind }: Subject, { basis, rule, source }: Finding): string {
  if (basis === "measured")
    return `The rule ${code(rule ?? source)} measured this, so no reply can withdraw it. It closes once a push removes the fault.`;
  return kind === "preview" ? "A finding on a preview is not withdrawn in a reply." : "";
}

function whoDecides({ facts }: PullView, finding: Finding, isInThread: boolean): string {
  const { dismiss } = whoMay(facts);
  const who = decidersText(holdsApproval(finding) ? dismiss : { approvers: dismiss.approvers });
  const how = isInThread
    ? `reply ${typed(facts.config, "dismiss REASON")} here`
    : `comment ${typed(facts.config, `dismiss ${finding.id} REASON`)}`;
  return `To close it as it is, ${who} can ${how}.`;
}

function afterWithdrawal({ facts }: PullView, subject: Subject, finding: Finding): string | false {
  const who = decidersText(whoMay(facts).signOff);
  const staysOverridden =
    subject.state === "overridden" && blockersOf(subject.findings).some((other) => other !== finding);
  return (
    holdsApproval(finding) &&
    !isAdvice(subject) &&
    !staysOverridden &&
    `A person must confirm this before the pull request can pass. Once nothing else blocks, ${who} can ${signOffText(facts.config)}.`
  );
}

function answerText(view: PullView, { id, open }: Dispute, answer: Answer, isInThread: boolean): string {
  if (!open || answer.outcome === "closed") return `${code(id)} is no longer open, so there is nothing to dispute.`;
  const { subject, finding } = open;
  const cited = (citations: readonly Citation[]): string =>
    citations.map((citation) => `**Code:** ${citationLink(view, citation)}`).join("  \n");
  const stays = whyItStays(subject, finding);
  const next = [stays, whoDecides(view, finding, isInThread)].join(" ").trim();
  switch (answer.outcome) {
    case "withdrawn":
      return paragraphs(
        `**Withdrawn.** ${prose(answer.text)}`,
        cited([answer.proof]),
        afterWithdrawal(view, subject, finding),
      );
    case "held":
      return paragraphs(`**The finding stands.** ${prose(answer.text)}`, cited(answer.citations), next);
    case "person":
      return paragraphs(`**This is for a person to decide.** ${prose(answer.text)}`, cited(answer.citations), next);
    case "unproved": {
      const why =
        "The reviewer leans your way, but quoted no code on the base that could be verified and that refutes it. If there is such code, name its file.";
      return paragraphs(`**The finding stands.** ${stays ? "" : why}`.trim(), next);
    }
    case "failed":
      return paragraphs(
        "**The finding stands, because the reviewer could not answer.** Reply again to have it try again.",
        problemText(answer.problem, view.facts.config),
        next,
      );
    default:
      return paragraphs(`**The finding stands.** ${obstacleText(view, answer.outcome)}`, next);
  }
}

/** Returns the answer for the finding's thread, and for the conversation, where it must say what it is about. */
export function responseTexts(view: PullView, dispute: Dispute, answer: Answer): { inThread: string; alone: string } {
  const { id, open } = dispute;
  const heading = open && `**About ${code(id)}: ${prose(open.finding.title)}**`;
  return {
    inThread: answerText(view, dispute, answer, true),
    alone: paragraphs(heading, answerText(view, dispute, answer, false)),
  };
}

/** A withdrawn finding as one item of a list in the summary. */
export function withdrawalItem(view: PullView, { record, finding, proof }: Withdrawal): string {
  const disputers = [...new Set(record.to.map(({ by }) => code(by)))].join(", ");
  return [
    `${prose(finding.title)} <sub>${code(finding.id)} · disputed by ${disputers}</sub>`,
    `**The reviewer:** ${prose(record.text)}`,
    `**Code:** ${citationLink(view, proof)}`,
  ].join("  \n");
}
