import { blockersOf } from "../../findings/blockers.js";
import { counted } from "../../text/counted.js";
import { code, prose } from "../../text/escape.js";
import type { Subject } from "../gate.js";
import { isOnHold } from "../next-step.js";
import type { Binding, RecordOf } from "../records.js";
import { isUnderWay, passes } from "../state.js";
import { mayOverride, OWN_BLOCKERS } from "./authority.js";
import type { Command, Situation } from "./command.js";
import { typed } from "./spelling.js";

interface Outcome {
  line: string;
  refused?: boolean;
  signedOff?: Binding;
  overridden?: RecordOf<"approve">["overridden"][number];
}

const NOT_SEEN = "This version may have arrived after your comment. Look at it, then comment again.";

/** Why an override is refused, if it is. */
function overrideRefusal(situation: Situation, wasSeen: boolean): string | undefined {
  if (situation.text === "") return `An override needs a reason: ${typed(situation.facts.config, "approve REASON")}.`;
  if (!mayOverride(situation)) return OWN_BLOCKERS;
  return wasSeen ? undefined : NOT_SEEN;
}

/** A paragraph to append, or nothing where no blocker was accepted. */
export function debtText(login: string, accepted: readonly { id: string; title: string }[]): string {
  const items = accepted.map(({ id, title }) => `\n- ${prose(title)} (${code(id)})`).join("");
  return items && `\n\nAccepted as technical debt by ${code(login)}:${items}`;
}

function ruleOn(subject: Subject, situation: Situation): Outcome {
  const { actor, text, saw, sawHead } = situation;
  const name = code(subject.name);
  const current = { subject: subject.id, version: subject.version };
  const round = subject.round?.version === subject.version ? subject.round : undefined;
  const sawRound = round !== undefined && saw(round);
  const refuse = (why: string): Outcome => {
    // The version that the person did see keeps their sign-off, should it come back.
    const seen = subject.kind === "design" && !sawRound && !sawHead ? subject.rounds.findLast(saw) : undefined;
    const signedOff =
      seen && seen.version !== subject.version ? { subject: subject.id, version: seen.version } : undefined;
    const kept = signedOff ? " Your sign-off stays with the earlier text." : "";
    return { line: `${name} is not approved. ${why}${kept}`, refused: true, signedOff };
  };

  if (passes(subject.state)) return { line: `${name} has already passed.`, signedOff: sawRound ? current : undefined };
  if (subject.state === "awaiting_approval") {
    if (sawRound) return { line: `${name} is signed off.`, signedOff: current };
    if (actor.permission === "admin" && text !== "" && sawHead)
      return { line: `${name} is signed off.`, signedOff: current };
    return refuse("Its review came after your comment. Read it, then comment again.");
  }
  if (isUnderWay(subject.state) && (actor.permission !== "admin" || text === "")) {
    if (isOnHold(subject, situation.gate))
      return refuse(`This version has not been reviewed: ${typed(situation.facts.config, "iterate")} starts that.`);
    return refuse("Its review has not finished; comment again when it has. Only an admin can skip it, with a reason.");
  }

  const blockers = blockersOf(subject.findings);
  const refusal = overrideRefusal(situation, sawRound || (sawHead && (!round || actor.permission === "admin")));
  if (refusal)
    return refuse(
      `${blockers.length > 0 ? `It has ${counted(blockers.length, "open blocker")}.` : "Its review is incomplete."} ${refusal}`,
    );
  const accepted = blockers.map(({ id, title }) => ({ id, title }));
  return {
    line: `${name} is overridden. Reason: ${prose(text)}${debtText(actor.login, accepted)}`,
    overridden: { ...current, accepted, round: subject.round?.key },
  };
}

function ruleOnProblems(situation: Situation): Outcome {
  const refusal = overrideRefusal(situation, situation.sawHead);
  if (refusal) return { line: `This commit could not be reviewed. ${refusal}`, refused: true };
  return { line: `This commit is overridden without a full review. Reason: ${prose(situation.text)}` };
}

export const approve: Command = {
  name: "approve",
  aliases: ["override"],
  usage: "[reason]",
  meaning: "Sign off what was reviewed. Over blockers or an incomplete review it needs a reason, and is an override.",
  rule(situation) {
    const { gate } = situation;
    const onProblems = gate.problems.length > 0 ? ruleOnProblems(situation) : undefined;
    const outcomes = [
      ...gate.subjects.map((subject) => ruleOn(subject, situation)),
      ...(onProblems ? [onProblems] : []),
    ];
    if (outcomes.length === 0 && !gate.shelved) return { reply: "There is no design document or preview to approve." };

    const reply = outcomes.map(({ line }) => line).join("\n\n") || "This pull request is taken up again.";
    const signedOff = outcomes.flatMap((outcome) => outcome.signedOff ?? []);
    const isRefused = outcomes.length > 0 && outcomes.every(({ refused }) => refused);
    if (isRefused && gate.shelved) return { reply: `${reply}\n\nThe pull request stays ${gate.shelved.state}.` };
    if (isRefused && signedOff.length === 0) return { reply };
    const overridden = outcomes.flatMap((outcome) => outcome.overridden ?? []);
    return {
      reply,
      effect: { type: "approve", signedOff, overridden, overridesProblems: !!onProblems && !onProblems.refused },
    };
  },
};
