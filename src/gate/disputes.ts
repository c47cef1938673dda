// Decides which of people's remarks on findings get an answer, and whether a model gives it. All the open remarks on one
// finding share one answer. A model's answers are bounded by count and by the budget, and where it cannot answer, the
// gate says why once and is then quiet.

import type { Finding } from "../findings/finding.js";
import type { Gate, GateFacts, Subject } from "./gate.js";
import { ofType, type RecordOf } from "./records.js";

export const MAX_ANSWERS_PER_FINDING = 3;
export const MAX_ANSWERS_PER_PULL = 20;

/** What someone with write permission has said about a finding, in its thread or with `/iterate`. */
export interface Remark {
  /** Names the comment or the ruling. The record of an answer lists the keys that it answers. */
  key: string;
  /** The finding's id. */
  finding: string;
  by: string;
  text: string;
  /** The id of the first comment of the thread in which it was written. */
  thread?: number;
  /** A command is always answered, even where a mere reply would not be. */
  isCommand?: boolean;
}

type Response = RecordOf<"response">;

/** Why no model answers. */
export type Obstacle = "closed" | "shelved" | "no-model" | "budget" | "limit" | "unreviewed";

/** An answer that is due. */
export interface Dispute {
  /** The key that the answer's record will have. */
  key: string;
  /** The finding's id. */
  id: string;
  /** The finding and its subject, unless the finding is closed. */
  open?: { subject: Subject; finding: Finding };
  remarks: Remark[];
  /** The earlier answers about this finding, oldest first. */
  earlier: Response[];
  obstacle?: Obstacle;
}

/** A text that has had no round shows no findings, but those of the last round are neither fixed nor dismissed. */
function standingFindings(subject: Subject): Finding[] {
  if (subject.kind !== "design" || subject.review) return subject.findings;
  const last = subject.rounds.at(-1)?.review.findings ?? [];
  return last.filter(({ id }) => !subject.dismissed.some((closed) => closed.id === id));
}

function findOpen({ subjects }: Gate, id: string): Dispute["open"] {
  return subjects
    .flatMap((subject) => standingFindings(subject).map((finding) => ({ subject, finding })))
    .find(({ finding }) => finding.id === id);
}

/** Every answer for which a model was called counts, so that a model that keeps failing is not called for ever. */
function isAtLimit(responses: readonly Response[], id: string): boolean {
  const asked = responses.filter(({ withModel }) => withModel);
  const onFinding = asked.filter(({ finding }) => finding === id);
  return asked.length >= MAX_ANSWERS_PER_PULL || onFinding.length >= MAX_ANSWERS_PER_FINDING;
}

function obstacleTo(open: Dispute["open"], facts: GateFacts, gate: Gate): Obstacle | undefined {
  if (!open) return "closed";
  if (gate.shelved) return "shelved";
  if (!facts.run.hasModel) return "no-model";
  if (isAtLimit(ofType(facts.ledger.records, "response"), open.finding.id)) return "limit";
  if (gate.budgetLeft <= 0) return "budget";
  return open.subject.findings.includes(open.finding) ? undefined : "unreviewed";
}

/** A reply on a closed finding is people's own business, and nobody needs to hear of the same obstacle twice running. */
function isWorthAnswering({ remarks, obstacle, earlier }: Dispute): boolean {
  if (!obstacle || remarks.some(({ isCommand }) => isCommand)) return true;
  return obstacle !== "closed" && earlier.at(-1)?.outcome !== obstacle;
}

export function isAnswered({ ledger }: Pick<GateFacts, "ledger">, { key, finding }: Remark): boolean {
  return ofType(ledger.records, "response").some(
    (response) => response.finding === finding && response.to.some((remark) => remark.key === key),
  );
}

/** Lists the answers that are due. */
export function disputesOf(facts: GateFacts, gate: Gate): Dispute[] {
  const { records } = facts.ledger;
  const commands = ofType(records, "dispute").flatMap(({ key, by, text, findings }) =>
    findings.map((finding): Remark => ({ key, finding, by, text, isCommand: true })),
  );
  const unanswered = [...commands, ...(facts.remarks ?? [])].filter((remark) => !isAnswered(facts, remark));
  return [...new Set(unanswered.map(({ finding }) => finding))]
    .map((id): Dispute => {
      const remarks = unanswered.filter(({ finding }) => finding === id);
      const open = findOpen(gate, id);
      return {
        // A reply that arrives while another run answers must not start a second answer, so only the first names it.
        key: `response:${id}:${remarks[0]?.key}`,
        id,
        open,
        remarks,
        earlier: ofType(records, "response").filter(({ finding }) => finding === id),
        obstacle: obstacleTo(open, facts, gate),
      };
    })
    .filter(isWorthAnswering);
}
