import { SIGNALS } from "../gate/state.js";
import type { CheckRun, CommitStatus, PullOverview } from "../github/github.js";
import { MAX_STATUS_DESCRIPTION } from "../github/limits.js";
import { clip } from "../text/clip.js";
import { mergedWithoutEpic } from "./authoring/merged.js";
import type { Host } from "./host.js";
import { CHECK_NAME, ownCheck, receiptsOn, verdictStatus } from "./publish/check.js";
import { fingerprintOf, restsOnShared } from "./publish/fingerprint.js";
import { readReceipts, receiptText } from "./publish/receipts.js";
import { readConfigAt } from "./settings.js";
import { takesOrganisationConfig } from "./settings-version.js";

// The sweep finds the pull requests that an event should have brought up to date and did not. It compares the receipts
// on each check and status with an overview of the pull request, so one that is up to date costs no request of its own.

export interface SweepOptions {
  /** A review that has been in progress for this long has lost its run. */
  stuckAfterMs: number;
  /** Leaves out pull requests that the gate never saw and nobody has touched since this time. */
  backlogBefore?: string;
  /** Is called before each pull request, so that a sweep can stop within a rate limit. */
  mustStop?: () => boolean;
}

/**
 * A `stale` pull request is up to date after one run. An `unsettled` one may need a look in every sweep, because it
 * waits for a preview, or because its runs or writes keep failing.
 */
type Need = "stale" | "unsettled";

type Sweeper = Pick<Host, "github" | "writesStatus">;

function agree(check: CheckRun, status: CommitStatus): boolean {
  return (
    Object.values(SIGNALS).some((signal) => signal.conclusion === check.conclusion && signal.status === status.state) &&
    status.description === clip(check.title, MAX_STATUS_DESCRIPTION) &&
    receiptText(readReceipts(check.text)) === receiptText(readReceipts(status.targetUrl))
  );
}

async function needOf(
  { github, writesStatus }: Sweeper,
  overview: PullOverview,
  open: readonly PullOverview[],
  options: SweepOptions,
): Promise<Need | undefined> {
  const { pull } = overview;
  const self = await github.self();
  const check = await ownCheck(github, overview.checks ?? []);
  const status = writesStatus ? verdictStatus(overview.statuses) : undefined;
  if (!check && !status)
    return options.backlogBefore && Date.parse(pull.updatedAt) < Date.parse(options.backlogBefore)
      ? undefined
      : "stale";

  const receipts = receiptsOn({ check, statuses: status && [status] });
  const receipt = receipts[pull.number];
  // A run that failed leaves no fingerprint.
  if (receipt?.fingerprint === "") return "unsettled";
  // A config that has gained an `extends` has a new id, so it shows without being read.
  const isShared = restsOnShared(receipt?.fingerprint ?? "") || takesOrganisationConfig(overview.settings);
  const shared = isShared ? (await readConfigAt(github, overview.settings)).sharedVersion : "";
  if (receipt?.fingerprint !== fingerprintOf(overview, self, shared)) return "stale";
  // The check may show the state of another pull request, which has left this commit since.
  const isHere = (number: string): boolean =>
    open.some((other) => `${other.pull.number}` === number && other.pull.head.sha === pull.head.sha);
  if (!Object.keys(receipts).every(isHere)) return "stale";

  // A person's token cannot write checks.
  const lacksCheck = !check && overview.checks !== undefined && self.endsWith("[bot]");
  if (lacksCheck || (writesStatus && !status) || (check && status && !agree(check, status))) return "unsettled";
  if (receipt.followUp !== "working") return receipt.followUp === "done" ? undefined : "unsettled";
  const since = Date.parse(status?.createdAt ?? check?.startedAt ?? "");
  return Date.now() - since < options.stuckAfterMs ? undefined : "unsettled";
}

/**
 * Yields the open pull requests that need a run, and then the merged ones that lack their epic. The stale ones come
 * first and drop out once they are repaired, so a sweep that is cut short is carried on by the next. The unsettled ones
 * come in random order, so that none of them keeps another waiting for ever.
 */
export async function* pullsToSweep(host: Sweeper, options: SweepOptions): AsyncGenerator<number> {
  const open: PullOverview[] = [];
  for await (const overview of host.github.surveyOpenPulls(CHECK_NAME)) {
    if (options.mustStop?.()) return;
    open.push(overview);
  }
  const behind: { number: number; rank: number }[] = [];
  for (const overview of open) {
    const need = await needOf(host, overview, open, options);
    const { number, updatedAt } = overview.pull;
    if (need) behind.push({ number, rank: need === "stale" ? Date.parse(updatedAt) : Math.random() });
  }
  for (const { number } of behind.sort((a, b) => b.rank - a.rank)) {
    if (options.mustStop?.()) return;
    yield number;
  }
  for await (const number of mergedWithoutEpic(host.github, options.mustStop)) yield number;
}
