import { MAX_DOCUMENTS, tooManyDocuments } from "../design/subjects.js";
import type { Invocation } from "../gate/commands/command.js";
import type { GateFacts } from "../gate/gate.js";
import { type FirstSeen, readWitnesses, type Witnesses } from "../gate/witness.js";
import type { ChangedFile, CheckRun, CommitStatus, Pull } from "../github/github.js";
import type { Persona } from "../personas/persona.js";
import type { Problem } from "../problem.js";
import { ownCheck } from "./check.js";
import { type Conversation, readConversation } from "./conversation.js";
import { type PullDocument, readCandidate } from "./documents.js";
import { openInvocations } from "./invocations.js";
import { labelInvocations } from "./label.js";
import { isPreviewRequired, type Previews, type PullPreview, readPreviews } from "./previews.js";
import { proposedSettingsProblem, readConfig, readReviewers } from "./settings.js";
import { withSource } from "./source.js";
import { findDocuments } from "./subjects.js";
import type { Visit } from "./visit.js";

/** Everything that is true of a pull request now: what the fold needs, and what the steps and the report need. */
export interface Facts extends GateFacts {
  pull: Pull;
  files: ChangedFile[];
  documents: PullDocument[];
  reviewers: Persona[];
  conversation: Conversation;
  invocations: Invocation[];
  check?: CheckRun;
  statuses: CommitStatus[];
  /** From the head's check, for this pull request and any other with the same head. */
  witnesses: Witnesses;
  /** When the gate first saw this head. */
  firstSeen: FirstSeen;
  previews: PullPreview[];
  previewMemory: Previews["memory"];
}

const MAX_REREADS = 5;

/** GitHub lists a pull request's files for whatever its head is at that moment, so the head is read again after. */
async function readPullAndFiles(visit: Visit, first: Pull): Promise<{ pull: Pull; files: ChangedFile[] }> {
  const { github } = visit.host;
  let pull = first;
  for (let reads = 0; reads < MAX_REREADS; reads++) {
    const { head, base } = pull;
    const files = await visit.once(`files ${base.ref} ${base.sha} ${head.sha} ${reads}`, async () => {
      const listed = await github.listFiles(pull.number);
      pull = await github.getPull(pull.number);
      return pull.head.sha === head.sha && pull.base.ref === base.ref ? listed : undefined;
    });
    if (files) return { pull, files };
  }
  throw new Error("Its head keeps moving.");
}

/** Its workflow runs get a read-only token and no secrets. */
export function isOutsider({ fromFork, author }: Pull): boolean {
  return fromFork || author.login === "dependabot[bot]";
}

function filesProblem(pull: Pull, files: readonly ChangedFile[]): Problem | undefined {
  if (files.length >= (pull.changedFiles ?? 0)) return undefined;
  return {
    problem: "The gate cannot tell which design documents this pull request changes.",
    cause: `It changes ${pull.changedFiles} files, and GitHub lists only ${files.length}.`,
    fix: "Split it, or comment `/approve REASON` to override.",
  };
}

async function readFirstSeen(
  visit: Visit,
  head: string,
  { witnesses, newestComment }: Conversation,
): Promise<FirstSeen> {
  const known = witnesses.find((witness) => witness.head === head);
  if (known) return { seenAt: known.seenAt, seenAfterComment: known.seenAfterComment, isFirstHead: known.isFirstHead };
  const isFirstHead = witnesses.length === 0 || undefined;
  return visit.once(`seen ${head}`, async () => ({ seenAt: Date.now(), seenAfterComment: newestComment, isFirstHead }));
}

export async function readFacts(visit: Visit, first: Pull): Promise<Facts> {
  const { github, models, secret } = visit.host;
  const trusted = visit.files(first.defaultBranch);
  const [{ pull, files }, settings] = await Promise.all([
    readPullAndFiles(visit, first),
    visit.once("config", () => readConfig(trusted)),
  ]);
  const { config } = settings;
  const head = pull.head.sha;

  const [checks, statuses] = await Promise.all([github.listChecks(head), github.listStatuses(head)]);
  const check = await ownCheck(github, checks);
  const witnesses = readWitnesses(check?.text ?? "");
  const conversation = await readConversation(visit, pull, witnesses[pull.number]);
  const { ledger } = conversation;
  const firstSeen = await readFirstSeen(visit, head, conversation);
  const required = isPreviewRequired(config.preview, files);
  const { previews, leftOut, memory } = await readPreviews(visit, {
    pull,
    config: config.preview,
    required,
    checks,
    statuses,
    conversation,
    firstSeen,
  });

  const candidates = settings.broken ? [] : await findDocuments(visit, { head, files }, config, ledger.records);
  const panel = candidates.length > 0 ? await visit.once("reviewers", () => readReviewers(config, trusted)) : undefined;
  const broken = settings.broken ?? panel?.broken;
  const tooMany = candidates.length > MAX_DOCUMENTS ? tooManyDocuments(candidates.length) : undefined;
  const documents =
    panel && !broken && !tooMany
      ? await Promise.all(candidates.map((candidate) => readCandidate(candidate, visit.files(head), panel.setup)))
      : [];
  const proposed = await visit.once(`proposed ${head}`, () => proposedSettingsProblem(files, visit.files(head)));

  return {
    pull,
    files,
    head,
    author: pull.author.login,
    draft: pull.draft,
    outsider: isOutsider(pull),
    config,
    configBroken: broken !== undefined,
    problems: [broken, proposed, tooMany, filesProblem(pull, files)].filter((problem) => !!problem),
    documents: await Promise.all(
      documents
        .filter((document) => !!document)
        .map((document) => withSource(visit, { pull, config, ledger }, document)),
    ),
    reviewers: panel?.reviewers ?? [],
    previews,
    previewsLeftOut: leftOut,
    previewRequired: required,
    previewMemory: memory,
    minutesSinceHead: (Date.now() - firstSeen.seenAt) / 60_000,
    ledger,
    run: { attempt: visit.options.rerun ?? head, hasModel: models !== undefined, hasSecret: !!secret },
    conversation,
    invocations: [
      ...openInvocations(pull, conversation, config.commands.prefixOnly, visit.options.presses),
      ...(documents.length > 0 ? await labelInvocations(visit, pull, config, conversation) : []),
    ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    check,
    statuses,
    witnesses,
    firstSeen,
  };
}
