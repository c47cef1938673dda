import { scriptedReviewers } from "../../support/reviewers.js";
import { FLAW, FLAW_FOUND } from "../../support/story.js";
import { scriptedWriters, writerOf } from "../../support/writers.js";

export const GUARD = "The server checks that each invoice belongs to the signed-in account.";
export const NAMED = "Primary source: Let accountants export invoices as CSV.";

/** By default, the scripted reviewers find `FLAW` and the scripted writer fixes it. */
export function team(writers = {}, findings: any = FLAW_FOUND, options = {}) {
  const otherwise = scriptedWriters({ fixes: { [FLAW]: GUARD }, ...writers });
  return scriptedReviewers(findings, { ...options, otherwise });
}

export const writersCalled = ({ requests }) => requests.flatMap((request) => writerOf(request) ?? []);
export const issuesOf = (repo) => repo.issues.filter(({ author }) => author.endsWith("[bot]"));
