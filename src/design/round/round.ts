import type { Question } from "../../findings/design-review.js";
import { type Finding, raisedBy } from "../../findings/finding.js";
import type { Persona } from "../../personas/persona.js";
import { hashOf } from "../../text/hash.js";
import { type Changes, changesBetween } from "../changes.js";
import { type WholeDesign, wholeDesign } from "../feature/whole.js";
import { type QuoteFinder, quoteFinder } from "../quote.js";
import type { DocumentRequest } from "../request.js";
import { joinedText, visibleFiles } from "../visible.js";

/** A round holds the request, and everything that is worked out from it once for all the reviewers. */
export interface Round {
  request: DocumentRequest;
  /** The document as reviewers see it, with secrets masked and hidden text removed. */
  document: WholeDesign;
  find: QuoteFinder;
  /** A hash of all that can make a reviewer change their mind. An item cannot close while this hash stays the same. */
  judgedOn: string;
  /** Compares an earlier text with the present one. Changes to hidden text and to secrets do not count. */
  changesSince(text: string): Changes;
  /** The reviewers to ask. In a retry, these are only the reviewers who have not finished. */
  running: Persona[];
  /** The earlier round's judged findings that no person has closed. `questions` holds the same for its questions. */
  open: Finding[];
  questions: Question[];
  guidance: Finding[];
}

export function roundOf(request: DocumentRequest): Round {
  const { path, config, earlier, reviewers, source, decisions = [], answers = [], dismissed = [] } = request;
  const document = wholeDesign(path, request.text);
  const changes = new Map<string, Changes>();
  const hasFinished = (id: string): boolean =>
    earlier?.retry === true && earlier.review.reviewers.some((reviewer) => reviewer.id === id && !reviewer.failure);
  const running = reviewers.filter(({ id }) => !hasFinished(id));
  const isClosed = (id: string): boolean => [...dismissed, ...answers].some((closed) => closed.id === id);
  return {
    request,
    document,
    find: quoteFinder(document.text),
    judgedOn: hashOf(document.text, source?.text, decisions, answers, config.design.strictness).slice(0, 8),
    changesSince(text) {
      const known = changes.get(text) ?? changesBetween(joinedText(visibleFiles(path, text)), document.text);
      changes.set(text, known);
      return known;
    },
    running,
    open: (earlier?.review.findings ?? []).filter(
      (finding) => finding.basis === "judged" && !finding.source.startsWith("@") && !isClosed(finding.id),
    ),
    questions: (earlier?.review.questions ?? []).filter(({ id }) => !isClosed(id)),
    // Guidance is judged only when every reviewer runs. In a retry, the reviewers who finished have judged it already,
    // and one who comes late must not overrule them.
    guidance: running.length === reviewers.length ? (request.guidance ?? []) : [],
  };
}

export function openFindingsOf({ open }: Round, reviewer: string): Finding[] {
  return open.filter((finding) => raisedBy(finding).includes(reviewer));
}
