// Works out what housekeeping means for a pull request's documents. It posts no record unless a check finds something
// new, so every run works this out again from the texts, with no model.
import type { Config } from "../../config/schema.js";
import { isHousekeeping } from "../../design/meaning.js";
import { checkHousekeeping, recheck } from "../../design/recheck.js";
import { type Ledger, sinceGap } from "../../gate/ledger.js";
import { ofType, type RecordOf } from "../../gate/records.js";
import type { Repository } from "../../repository/repository.js";
import type { PullContext } from "../context.js";
import { isTextOf, readEarlierText } from "./earlier-text.js";
import type { PullDocument } from "./read.js";

export interface Sides {
  head: Repository;
  base(): Promise<Repository>;
}

/** Lists the rounds that reviewed the document's present version, oldest first. */
export function roundsOfVersion({ id, version, base }: PullDocument, { records }: Ledger): RecordOf<"design-round">[] {
  return ofType(sinceGap(records), "design-round").filter(
    (round) =>
      round.subject === id && round.version === version && (round.base ?? base) === base && !round.housekeeping,
  );
}

/** Tells whether a person has asked for a round of the document, and none has answered yet. */
function isAskedFor({ id }: PullDocument, { records }: Ledger): boolean {
  const request = ofType(sinceGap(records), "review", "iterate").findLast(({ subjects }) => subjects.includes(id));
  const isAnswer = (round: RecordOf<"design-round">): boolean => round.subject === id && round.request === request?.key;
  return request !== undefined && !ofType(records, "design-round").some(isAnswer);
}

/**
 * Marks a document that says what it says on the base, and gives it the result of the measured checks. It stays an
 * ordinary subject if it has left the design paths, or if a review of it was asked for or has been made.
 */
export async function withMergedHousekeeping(
  document: PullDocument,
  sides: Sides,
  { config, ledger, isDesign }: { config: Config; ledger: Ledger; isDesign(path: string): boolean },
): Promise<PullDocument> {
  const { path, text, basePath, baseText } = document;
  if (basePath === undefined || baseText === undefined || !isDesign(path)) return document;
  const before = { path: basePath, text: baseText };
  const isUnderReview = isAskedFor(document, ledger) || roundsOfVersion(document, ledger).length > 0;
  if (isUnderReview || !isHousekeeping(before, document)) return document;
  const now = { path, text, repository: sides.head };
  const review = await checkHousekeeping({ ...before, repository: await sides.base() }, now, config);
  return { ...document, housekeeping: { review } };
}

/** If a document was moved or reformatted since its round, this adds that round's review as it now stands. */
export async function withRecheck(
  context: PullContext,
  document: PullDocument,
  head: Repository,
  { config, ledger }: { config: Config; ledger: Ledger },
): Promise<PullDocument> {
  const { id, path, text, setup, baseText } = document;
  const round = roundsOfVersion(document, ledger).findLast((each) => each.setup === setup);
  if (!round || document.problem || (round.path === path && isTextOf(round, text))) return document;
  const reviewed = {
    path: round.path,
    text: await readEarlierText(context, round.head, round.path),
    repository: context.files(round.head),
    review: round.review,
  };
  const dismissed = ofType(ledger.records, "dismiss").flatMap(({ subject, finding }) =>
    subject === id ? finding : [],
  );
  const review = await recheck(reviewed, { path, text, repository: head }, { config, baseText, dismissed });
  return { ...document, housekeeping: { review, round: round.key } };
}
