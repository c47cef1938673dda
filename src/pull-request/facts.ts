import type { Trusted } from "../config/shared.js";
import { unsetLayouts } from "../design/subjects.js";
import type { Invocation } from "../gate/commands/command.js";
import type { GateFacts, SubjectKind } from "../gate/gate.js";
import { ofType } from "../gate/records.js";
import { type FirstSeen, readWitnesses, type Witness, type Witnesses } from "../gate/witness.js";
import { GitHubError } from "../github/errors.js";
import type { ChangedFile, CheckRun, Pull, PullSnapshot } from "../github/github.js";
import type { Persona } from "../personas/persona.js";
import type { Problem } from "../problem.js";
import { withApprovals } from "./approvals.js";
import type { PullContext } from "./context.js";
import { type Conversation, readConversation } from "./conversation.js";
import { type DocumentFacts, readDocuments, unreadableDocuments } from "./documents/facts.js";
import type { PullDocument } from "./documents/read.js";
import { changedCodeOf, type PullImplementation, readImplementations } from "./implementations/read.js";
import { openInvocations, rememberAfterOf } from "./invocations.js";
import { labelInvocations } from "./label.js";
import { isPreviewRequired, type Previews, type PullPreview, readPreviews } from "./previews/read.js";
import { proposalFault } from "./proposed-settings.js";
import { ownCheck } from "./publish/check.js";
import { withRemarks } from "./remarks.js";
import { readRulingsEdit, readTrustedRules } from "./rulings.js";
import { neighboursAt, readTrustedConfig } from "./settings.js";

// This file reads all that the gate needs to know about a pull request. The config and the reviewers come from the
// default branch, so that a pull request cannot change the rules that judge it.

/** Everything that is true of a pull request now: what the fold needs, and what the steps and the report need. */
export interface Facts extends GateFacts {
  snapshot: PullSnapshot;
  pull: Pull;
  files: ChangedFile[];
  /** Why GitHub did not serve the change, if it did not. */
  outage?: GitHubError;
  /** The default branch, with the repositories that it extends. Personas, rulings and standards come from here. */
  trusted: Trusted;
  /** A hash of the shared settings, which is empty where there are none. */
  sharedVersion: string;
  /** Whether the pull request proposes an `extends` whose source is at fault. */
  awaitsSharedFix: boolean;
  documents: PullDocument[];
  reviewers: Persona[];
  conversation: Conversation;
  invocations: Invocation[];
  check?: CheckRun;
  /** The witnesses on the head's check, for this pull request and any other with the same head. */
  witnesses: Witnesses;
  /** When the gate first saw this head. */
  firstSeen: FirstSeen;
  /** What the next witness must store about the approvals on GitHub. */
  approvalsSeen?: Witness["approvals"];
  /** The id after which replies in threads are answered. The next witness must store it. */
  repliesAfter?: number;
  /** The time after which a `/remember` is carried out. The next witness must store it. */
  rememberAfter?: string;
  previews: PullPreview[];
  implementations: PullImplementation[];
  /** What the next witness must store about this head's previews. */
  previewMemory: Previews["memory"];
}

const MAX_REREADS = 5;

/**
 * Returns an error with which GitHub failed to serve a change, as it does for a diff that is too slow to work out. That
 * may never pass, so it must be a state that a person can override. Any other error is thrown again.
 */
function asOutage(error: unknown): GitHubError {
  if (error instanceof GitHubError && (error.status >= 500 || [406, 422].includes(error.status))) return error;
  throw error;
}

const diffKey = ({ head, base, commits }: Pull): string => `files ${head.sha} ${base.ref} ${commits}`;

/**
 * GitHub lists a pull request's files for whatever its head is at that moment, so a new list counts only if the pull
 * request is the same before and after it. A `known` snapshot saves reading it again when the list is not new.
 */
async function readPullAndFiles(
  context: PullContext,
  first: Pull,
  known: PullSnapshot | undefined,
): Promise<{ snapshot: PullSnapshot; listed: ChangedFile[] | GitHubError }> {
  let [pull, snapshot] = [first, known];
  for (let reads = 0; reads < MAX_REREADS; reads++) {
    const key = diffKey(pull);
    const listed = await context.once(key, async () => {
      snapshot = undefined;
      return context.host.github.listFiles(pull.number).catch(asOutage);
    });
    snapshot ??= await context.look(pull.head.sha);
    pull = snapshot.pull;
    if (diffKey(pull) === key) return { snapshot, listed };
    context.forget(key);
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

function outageProblem({ details }: GitHubError): Problem {
  return {
    problem: "The gate cannot read what this pull request changes.",
    cause: `${details.problem} ${details.cause}`,
    fix: "The sweep tries again, and so does any push or comment. Or comment `/approve REASON` to override.",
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

/** Reads the facts. `first` is the pull request as it was last seen, and `known` a snapshot that is recent enough. */
export async function readFacts(context: PullContext, first: Pull, known?: PullSnapshot): Promise<Facts> {
  const { github, models, secret } = context.host;
  const { snapshot, listed } = await readPullAndFiles(context, first, known);
  const { pull } = snapshot;
  const head = pull.head.sha;
  const files = Array.isArray(listed) ? listed : [];
  const [settings, conversation] = await Promise.all([
    readTrustedConfig(context, snapshot.settings),
    readConversation(context, snapshot),
  ]);
  const { config } = settings;
  const { ledger } = conversation;
  const check = await ownCheck(github, snapshot.checks ?? []);
  const firstSeen = await readFirstSeen(context, head, conversation);
  const rememberAfter = rememberAfterOf(snapshot, conversation);
  const required = isPreviewRequired(config.preview, files);
  const sources = { snapshot, pull, config: config.preview, required, conversation, firstSeen };
  const { previews, leftOut, memory } = await readPreviews(context, sources);

  let read: DocumentFacts | GitHubError = Array.isArray(listed) ? { documents: [], reviewers: [] } : listed;
  if (Array.isArray(listed) && !settings.broken)
    read = await readDocuments(context, snapshot, { files, config, ledger }).catch(asOutage);
  const outage = read instanceof GitHubError ? read : undefined;
  const {
    documents: found,
    housekept,
    reviewers,
    ...faults
  } = read instanceof GitHubError ? unreadableDocuments(head, ledger, outageProblem(read)) : read;
  const hasReviews = found.length > 0 || previews.length > 0 || ofType(ledger.records, "preview-round").length > 0;
  const rules = hasReviews ? await readTrustedRules(context, snapshot.settings) : undefined;
  const documents = rules?.broken ? [] : found;
  const broken = settings.broken ?? faults.broken ?? rules?.broken;
  const { rulingsEdit, sameHeads, problem: rulingsProblem } = await readRulingsEdit(context, pull, files, ledger);
  const proposed = await context.once(`proposed ${diffKey(pull)}`, () =>
    proposalFault(files, context.files(head), neighboursAt(github, snapshot.settings), settings),
  );

  const implementations = broken
    ? []
    : await readImplementations(context, { pull, files, config, conversation, documents, housekept });

  const byKind = {
    design: { documents, housekept, reviewers },
    preview: { previews, previewsLeftOut: leftOut, previewRequired: required, previewMemory: memory },
    implementation: { implementations, changesCode: changedCodeOf(files).length > 0 },
  } satisfies Record<SubjectKind, Partial<Facts>>;

  const facts = await withApprovals(context, {
    snapshot,
    pull,
    files,
    outage,
    trusted: { ...context.files(snapshot.settings.commit), shared: settings.shared },
    sharedVersion: settings.sharedVersion,
    awaitsSharedFix: proposed?.isElsewhere ?? false,
    retargetedAt: snapshot.retargetedAt,
    head,
    sameHeads,
    teamRules: rules?.teamRules,
    silenceShown: conversation.witnesses.at(-1)?.silence,
    rulingsEdit,
    author: pull.author.login,
    draft: pull.draft,
    outsider: isOutsider(pull),
    config,
    unsetLayouts: unsetLayouts(
      config,
      files.filter(({ status }) => status !== "removed").map(({ path }) => path),
    ),
    configBroken: broken !== undefined,
    problems: [
      broken,
      proposed?.problem,
      rulingsProblem,
      faults.problem,
      outage ? undefined : filesProblem(pull, files),
    ].filter((problem) => !!problem),
    ...byKind.design,
    ...byKind.preview,
    ...byKind.implementation,
    minutesSinceHead: (Date.now() - firstSeen.seenAt) / 60_000,
    ledger,
    run: {
      attempt: context.options.rerun ?? sameHeads?.[0] ?? head,
      hasModel: models !== undefined,
      hasSecret: !!secret,
    },
    conversation,
    invocations: [
      ...openInvocations(pull, conversation, config.commands.prefixOnly, {
        presses: context.options.presses,
        rememberAfter,
      }),
      ...(documents.length > 0 ? await labelInvocations(context, pull, config, conversation) : []),
    ]
      // With another base, the same head is another change.
      .map((each) => (each.at < (snapshot.retargetedAt ?? "") ? { ...each, sawHead: false } : each))
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    check,
    witnesses: readWitnesses(check?.text ?? ""),
    firstSeen,
    rememberAfter,
  });
  return withRemarks(context, facts);
}
