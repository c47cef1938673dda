import { SIGNALS, type State } from "../../gate/state.js";
import { type Witnesses, witnessLine } from "../../gate/witness.js";
import { ReadOnlyError } from "../../github/errors.js";
import type { CheckReport, CheckRun, CommitStatus, GitHub } from "../../github/github.js";
import { MAX_STATUS_DESCRIPTION } from "../../github/limits.js";
import { paragraphs } from "../../report/layout.js";
import type { Annotation } from "../../report/pull-request/line-notes.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import type { Host } from "../host.js";
import { type Receipts, readReceipts, receiptText, withReceipts } from "./receipts.js";

// This file writes the check run and the commit status, which are what hold or release a merge. With `enforce` off,
// both pass whatever the state is, and the title says so.

export const CHECK_NAME = "Design Gate";
export const STATUS_CONTEXT = "design-gate/verdict";
/** Each identifier is the command that a press stands for. */
const BUTTONS: CheckReport["buttons"] = [
  { label: "Approve", description: "Sign off the reviewed versions", identifier: "approve" },
  { label: "Iterate", description: "Withdraw approval, run another round", identifier: "iterate" },
  { label: "Review again", description: "Review now", identifier: "review" },
];

/** What a commit's check and status should say. */
export interface CheckContent {
  state: State;
  enforce: boolean;
  title: string;
  summary: string;
  url: string;
  witnesses: Witnesses;
  receipts: Receipts;
  annotations: Annotation[];
}

/** Finds the gate's own check. Any App can create a run with the same name, so the run's App is checked too. */
export async function ownCheck(github: GitHub, checks: readonly CheckRun[]): Promise<CheckRun | undefined> {
  const named = checks.filter(({ name }) => name === CHECK_NAME);
  if (named.length === 0) return undefined;
  const self = await github.self();
  return named.findLast(({ app }) => `${app}[bot]` === self);
}

export function verdictStatus(statuses: readonly CommitStatus[] = []): CommitStatus | undefined {
  return statuses.find(({ context }) => context === STATUS_CONTEXT);
}

/** What is on a commit now. */
export interface Published {
  check?: CheckRun;
  statuses?: readonly CommitStatus[];
}

export function receiptsOn({ check, statuses }: Published): Receipts {
  return readReceipts(check ? check.text : verdictStatus(statuses)?.targetUrl);
}

function checkReport(host: Host, content: CheckContent): CheckReport {
  const pulls = Object.entries(content.witnesses);
  const counts = pulls.map(([number, { records }]) => `Pull request ${number} holds ${counted(records, "record")}.`);
  const receipts = receiptText(content.receipts);
  return {
    name: CHECK_NAME,
    conclusion: content.enforce ? SIGNALS[content.state].conclusion : "success",
    title: content.enforce ? content.title : `Not enforced. ${content.title}`,
    summary: content.summary,
    text: paragraphs(witnessLine(content.witnesses), counts.join(" "), receipts && `<!-- ${receipts} -->`),
    detailsUrl: content.url,
    externalId: pulls.map(([number]) => number).join(","),
    annotations: content.annotations,
    buttons: host.hasButtons && pulls.length > 0 && content.state !== "not_applicable" ? BUTTONS : [],
  };
}

/**
 * Writes the check and the status, skipping whichever `current` shows to be right already. If the token may write only
 * one of them, that is enough. If it may write neither, this throws.
 */
export async function writeCheckAndStatus(
  host: Host,
  sha: string,
  content: CheckContent,
  current: Published,
): Promise<void> {
  const report = checkReport(host, content);
  const status: CommitStatus = {
    context: STATUS_CONTEXT,
    state: content.enforce ? SIGNALS[content.state].status : "success",
    description: clip(report.title, MAX_STATUS_DESCRIPTION),
    targetUrl: withReceipts(content.url, content.receipts),
  };
  const hasCheck = (["conclusion", "title", "summary", "text"] as const).every(
    (key) => current.check?.[key] === report[key],
  );
  const shown = verdictStatus(current.statuses);
  const hasStatus = (["state", "description", "targetUrl"] as const).every((key) => shown?.[key] === status[key]);

  const writes: unknown[] = [hasCheck || host.github.writeCheck(sha, report, current.check)];
  if (host.writesStatus) writes.push(hasStatus || host.github.writeStatus(sha, status));
  const results = await Promise.allSettled(writes);
  const failures = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
  const unforeseen = failures.find((failure) => !(failure instanceof ReadOnlyError));
  if (unforeseen || failures.length === writes.length) throw unforeseen ?? failures[0];
  for (const failure of failures) if (failure instanceof ReadOnlyError) host.log(failure.message);
}
