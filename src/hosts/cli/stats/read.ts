// Reads the records of past pull requests, and decides which are genuine. The token is a person's, so it does not tell
// which login the gate posts as. That is learnt from the checks, which only an App or a workflow can write.
import { loadSettings } from "../../../config/settings.js";
import { holdsRecord, isSigned, readPart } from "../../../gate/envelope.js";
import { type Ledger, type OwnPost, readLedger } from "../../../gate/ledger.js";
import { ofType, roundsIn } from "../../../gate/records.js";
import type { RecordedPull } from "../../../gate/stats/pull.js";
import { readWitnesses, type Witness } from "../../../gate/witness.js";
import type { GitHubReads, PastPull } from "../../../github/github.js";
import { ACTIONS_LOGIN } from "../../../github/people.js";
import { ProblemError } from "../../../problem.js";
import { hasGateMarker } from "../../../pull-request/conversation.js";
import { CHECK_NAME } from "../../../pull-request/publish/check.js";
import type { Reading } from "../../../report/stats/view.js";
import { loadRulings } from "../../../rulings/load.js";
import type { TeamRule } from "../../../rulings/rule.js";

/** With no period given, this many of the newest pull requests are read, which takes 50 requests. */
const MAX_PULLS = 1000;
/** Where the token may not read checks, the gate is taken to be the Action, or the App under its usual name. */
const USUAL_LOGINS = [ACTIONS_LOGIN, "design-gate[bot]"];

export interface ReadOptions {
  since?: string;
  /** The gate's logins, if a person named them. */
  logins?: string[];
  secret?: string;
  onProgress?(pulls: number): void;
}

/** A pull request with only those of its posts that carry one of the gate's markers, whoever wrote them. */
type MarkedPull = Omit<PastPull, "comments" | "reviews"> & { posts: (OwnPost & { login: string })[] };

function marked({ comments, reviews, ...pull }: PastPull): MarkedPull {
  const posts = Object.entries({ comment: comments, review: reviews }).flatMap(([kind, list]) =>
    list.filter(hasGateMarker).map(({ id, author: { login }, editor = login, body, createdAt }) => {
      return { name: `${kind}:${id}`, login, body, createdAt, edited: editor !== login };
    }),
  );
  return { ...pull, posts: posts.sort((a, b) => a.createdAt.localeCompare(b.createdAt)) };
}

/** A gate that moved from the Action to the App has a ledger under each login. They are returned oldest first. */
function ledgersOf(
  pull: MarkedPull,
  own: MarkedPull["posts"],
  secret?: string,
): { ledger: Ledger; witness?: Witness }[] {
  const sealing = { repositoryId: pull.repositoryId, pull: pull.number, secret };
  return [...new Set(own.map(({ login }) => login))].map((author) => {
    const posts = own.filter(({ login }) => login === author);
    const witnesses = posts.flatMap(({ body }) => readWitnesses(body)[pull.number] ?? []);
    return { ledger: readLedger(posts, witnesses, sealing), witness: witnesses[0] };
  });
}

/** Opens one pull request's records, and notes in `reading` what could not be counted. */
function open(pull: MarkedPull, reading: Reading, secret?: string): RecordedPull {
  const { number, url, createdAt, isMerged, posts } = pull;
  const own = posts.filter(({ login }) => reading.logins.includes(login.toLowerCase()));
  const opened = ledgersOf(pull, own, secret);
  const ledgers = opened.map(({ ledger }) => ledger);
  const records = ledgers.flatMap((ledger) => ledger.records);

  // A loss that the gate has noted is no longer in `damage`, but in a `gap` record.
  const losses = [...ledgers.flatMap(({ damage }) => damage ?? []), ...ofType(records, "gap")];
  const unreadable = new Set(losses.flatMap((loss) => loss.unreadable));
  const foreign = posts.filter((post) => !own.includes(post) && holdsRecord(post.body));
  reading.foreign.push(...foreign.map(({ login }) => ({ pull: number, login })));
  reading.damaged.push(...[...unreadable].map(() => ({ pull: number })));
  if (losses.length > 0 && unreadable.size === 0) reading.incomplete.push(number);
  reading.hasUncheckedSignatures ||= !secret && own.some(({ body }) => isSigned(readPart(body)?.seal ?? ""));
  return {
    number,
    url,
    openedAt: createdAt,
    isMerged,
    records,
    repeats: ledgers.flatMap(({ repeats }) => repeats),
    postedAt: new Map(ledgers.flatMap(({ postedAt }) => [...postedAt])),
    witness: opened.at(-1)?.witness,
  };
}

/** The rules only keep the list of rulings to adopt from repeating them, so the figures do not fail without them. */
async function readRules(github: GitHubReads, defaultBranch: string, isApp: boolean): Promise<TeamRule[]> {
  const none = (error: unknown): [] => {
    if (!(error instanceof ProblemError)) throw error;
    return [];
  };
  const own = github.files(defaultBranch);
  const shared = await loadSettings(own, { ...github.neighbours, fallsBack: isApp }).then((read) => read.shared, none);
  return loadRulings({ ...own, shared }).catch(none);
}

export async function readRecords(
  github: GitHubReads,
  { since, logins, secret, onProgress }: ReadOptions,
): Promise<{ recorded: RecordedPull[]; rules: TeamRule[]; reading: Reading }> {
  const pulls: MarkedPull[] = [];
  let isCut = false;
  for await (const pull of github.pastPulls(CHECK_NAME, since)) {
    isCut = !since && pulls.length === MAX_PULLS;
    if (isCut) break;
    pulls.push(marked(pull));
    onProgress?.(pulls.length);
  }
  const checkers = pulls.flatMap(({ checkApps }) => checkApps.map((slug) => `${slug}[bot]`));
  const trusted = logins ?? (checkers.length > 0 ? checkers : USUAL_LOGINS);
  const reading: Reading = {
    pulls: pulls.length,
    isCut,
    logins: [...new Set(trusted.map((login) => login.toLowerCase()))],
    hasSecret: !!secret,
    hasUncheckedSignatures: false,
    foreign: [],
    damaged: [],
    incomplete: [],
  };
  const recorded = pulls
    .map((pull) => open(pull, reading, secret))
    .filter(({ records }) => roundsIn(records).length > 0 || records.some(({ usage }) => usage));
  const defaultBranch = pulls[0]?.defaultBranch;
  const hasDismissals = recorded.some(({ records }) => ofType(records, "dismiss").length > 0);
  const isApp = checkers.some((login) => login !== ACTIONS_LOGIN);
  const rules = defaultBranch && hasDismissals ? await readRules(github, defaultBranch, isApp) : [];
  return { recorded, reading, rules };
}
