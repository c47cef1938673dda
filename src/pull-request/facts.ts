import { MAX_DOCUMENTS, tooManyDocuments } from "../design/subjects.js";
import type { Invocation } from "../gate/commands/command.js";
import type { GateFacts, SubjectKind } from "../gate/gate.js";
import { type FirstSeen, readWitnesses, type Witnesses } from "../gate/witness.js";
import type { ChangedFile, CheckRun, CommitStatus, Pull } from "../github/github.js";
import type { Persona } from "../personas/persona.js";
import type { Problem } from "../problem.js";
import type { PullContext } from "./context.js";
import { type Conversation, readConversation } from "./conversation.js";
import { findDocuments } from "./documents/find.js";
import { type PullDocument, readCandidate } from "./documents/read.js";
import { withSource } from "./documents/source.js";
import { openInvocations } from "./invocations.js";
import { labelInvocations } from "./label.js";
import { isPreviewRequired, type Previews, type PullPreview, readPreviews } from "./previews/read.js";
import { ownCheck } from "./publish/check.js";
import { proposedSettingsProblem, readConfig, readReviewers } from "./settings.js";

// This file reads all that the gate needs to know about a pull request. The config and the reviewers come from the
// default branch, so that a pull request cannot change the rules that judge it.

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
  /** The witnesses on the head's check, for this pull request and any other with the same head. */
  witnesses: Witnesses;
  /** When the gate first saw this head. */
  firstSeen: FirstSeen;
  previews: PullPreview[];
  /** What the next witness must store about this head's previews. */
  previewMemory: Previews["memory"];
}

const MAX_REREADS = 5;

/** GitHub lists a pull request's files for whatever its head is at that moment, so the head is read again after. */
async function readPullAndFiles(context: PullContext, first: Pull): Promise<{ pull: Pull; files: ChangedFile[] }> {
  const { github } = context.host;
  let pull = first;
  for (let reads = 0; reads < MAX_REREADS; reads++) {
    const { head, base } = pull;
    const files = await context.once(`files ${base.ref} ${base.sha} ${head.sha} ${reads}`, async () => {
      const listed = await github.listFiles(pull.number);
      pull = await github.getPull(pull.number);
      return pull.head.sha === head.sha && pull.base.ref === base.ref ? listed : undefined;
    });
    if (files) return { pull, files };
  }
  throw new Error("Its head keeps moving.");
}

/** Whether a pull request is from a fork or Dependabot, whose workflow runs get a read-only token and no secrets. */
export function isOutsider({ fromFork, author }: Pull): boolean {
  return fromFork || author.login === "dependabot[bot]";
}

/** GitHub lists only so many files. A design document could be among the rest, so a cut list holds the gate. */
function filesProblem(pull: Pull, files: readonly ChangedFile[]): Problem | undefined {
  if (files.length >= (pull.changedFiles ?? 0)) return undefined;
  return {
    problem: "The gate cannot tell which design documents this pull request changes.",
    cause: `It changes ${pull.changedFiles} files, and GitHub lists only ${files.length}.`,
    fix: "Split it, or comment `/approve REASON` to override.",
  };
}

/** Takes from a witness when the gate first saw this head. If no witness knows the head, that moment is now. */
async function readFirstSeen(
  context: PullContext,
  head: string,
  { witnesses, newestComment }: Conversation,
): Promise<FirstSeen> {
  const known = witnesses.find((witness) => witness.head === head);
  if (known) return { seenAt: known.seenAt, seenAfterComment: known.seenAfterComment, isFirstHead: known.isFirstHead };
  const isFirstHead = witnesses.length === 0 || undefined;
  return context.once(`seen ${head}`, async () => ({
    seenAt: Date.now(),
    seenAfterComment: newestComment,
    isFirstHead,
  }));
}

export async function readFacts(context: PullContext, first: Pull): Promise<Facts> {
  const { github, models, secret } = context.host;
  const trusted = context.files(first.defaultBranch);
  const [{ pull, files }, settings] = await Promise.all([
    readPullAndFiles(context, first),
    context.once("config", () => readConfig(trusted)),
  ]);
  const { config } = settings;
  const head = pull.head.sha;

  const [checks, statuses] = await Promise.all([github.listChecks(head), github.listStatuses(head)]);
  const check = await ownCheck(github, checks);
  const witnesses = readWitnesses(check?.text ?? "");
  const conversation = await readConversation(context, pull, witnesses[pull.number]);
  const { ledger } = conversation;
  const firstSeen = await readFirstSeen(context, head, conversation);
  const required = isPreviewRequired(config.preview, files);
  const { previews, leftOut, memory } = await readPreviews(context, {
    pull,
    config: config.preview,
    required,
    checks,
    statuses,
    conversation,
    firstSeen,
  });

  const candidates = settings.broken ? [] : await findDocuments(context, { head, files }, config, ledger.records);
  const panel =
    candidates.length > 0 ? await context.once("reviewers", () => readReviewers(config, trusted)) : undefined;
  const broken = settings.broken ?? panel?.broken;
  const tooMany = candidates.length > MAX_DOCUMENTS ? tooManyDocuments(candidates.length) : undefined;
  const documents =
    panel && !broken && !tooMany
      ? await Promise.all(candidates.map((candidate) => readCandidate(candidate, context.files(head), panel.setup)))
      : [];
  const proposed = await context.once(`proposed ${head}`, () => proposedSettingsProblem(files, context.files(head)));

  const byKind = {
    design: {
      documents: await Promise.all(
        documents
          .filter((document) => !!document)
          .map((document) => withSource(context, { pull, config, ledger }, document)),
      ),
      reviewers: panel?.reviewers ?? [],
    },
    preview: { previews, previewsLeftOut: leftOut, previewRequired: required, previewMemory: memory },
  } satisfies Record<SubjectKind, Partial<Facts>>;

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
    ...byKind.design,
    ...byKind.preview,
    minutesSinceHead: (Date.now() - firstSeen.seenAt) / 60_000,
    ledger,
    run: { attempt: context.options.rerun ?? head, hasModel: models !== undefined, hasSecret: !!secret },
    conversation,
    invocations: [
      ...openInvocations(pull, conversation, config.commands.prefixOnly, context.options.presses),
      ...(documents.length > 0 ? await labelInvocations(context, pull, config, conversation) : []),
    ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    check,
    statuses,
    witnesses,
    firstSeen,
  };
}
