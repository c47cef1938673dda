// Finds the primary source of a pull request's design, which is the request that the design answers.

import type { Config } from "../../config/schema.js";
import { filesOf } from "../../design/feature/files.js";
import { isHousekeeping } from "../../design/meaning.js";
import type { PrimarySource } from "../../design/request.js";
import { namedSource, resolveSource, sourceProblem, withSourceText } from "../../design/source.js";
import type { Call, Invocation, Ruling } from "../../gate/commands/command.js";
import { MAX_CALLS } from "../../gate/commands/rule.js";
import { source as sourceCommand } from "../../gate/commands/source.js";
import type { Ledger } from "../../gate/ledger.js";
import { ofType, type RecordOf } from "../../gate/records.js";
import { isAboutContent } from "../../github/errors.js";
import type { Pull } from "../../github/github.js";
import type { Problem } from "../../problem.js";
import type { PullContext } from "../context.js";
import { readEarlierText } from "./earlier-text.js";
import { roundsOfVersion } from "./housekeeping.js";
import type { PullDocument } from "./read.js";

export const SOURCE_COMMAND = "`/source`";

interface SourceFacts {
  pull: Pull;
  config: Config;
  ledger: Ledger;
}

interface SourceLookup {
  /** The words in which a person named the source. There are none if nobody has named one. */
  named?: string;
  source?: PrimarySource;
  /** This is set in place of `source` if those words name something that cannot be a source. */
  problem?: Problem;
}

async function resolve(
  context: PullContext,
  { pull, config }: SourceFacts,
  named: string,
  path?: string,
): Promise<SourceLookup> {
  const { github } = context.host;
  try {
    const source = await resolveSource(named, {
      repository: context.files(pull.head.sha),
      config,
      path,
      url: github.repository.url,
      readIssue: (number) => context.once(`issue ${number}`, () => github.getIssue(number)),
    });
    return { named, source };
  } catch (error) {
    // A fault in what was named is for a person to correct. Any other failure, such as an outage, ends the step.
    if (!isAboutContent(error)) throw error;
    return { named, problem: error.details };
  }
}

/**
 * Looks up the source that the latest `/source` names. Without that command, a `Primary source:` line in the document
 * counts, or else one in the pull request's description.
 */
export async function readSource(
  context: PullContext,
  facts: SourceFacts,
  document?: { path: string; text: string },
): Promise<SourceLookup> {
  const named =
    ofType(facts.ledger.records, "source").at(-1)?.text ?? namedSource(document?.text ?? "", facts.pull.body);
  return named === undefined
    ? {}
    : resolve(context, facts, named, document && filesOf(document.path, document.text)[0].path);
}

function sourced(document: PullDocument, { source, problem }: SourceLookup): PullDocument {
  if (problem) return { ...document, problem };
  if (!source) return document;
  const hasSource = !sourceProblem(source, SOURCE_COMMAND);
  return { ...document, source, setup: withSourceText(document.setup, source), hasSource, sourceName: source.name };
}

/**
 * Returns the document with the source that a round had, if no more than housekeeping has happened to that source. A
 * formatter may have wrapped the `Primary source:` line, joined it to another line, or formatted the file that it names.
 */
async function withSourceOf(
  context: PullContext,
  facts: SourceFacts,
  document: PullDocument,
  round: RecordOf<"design-round">,
): Promise<PullDocument | undefined> {
  const text = await readEarlierText(context, round.head, round.path);
  if (text === undefined) return undefined;
  const pull = { ...facts.pull, head: { ...facts.pull.head, sha: round.head } };
  const { source: then } = await readSource(context, { ...facts, pull }, { path: round.path, text });
  if (then?.text === undefined || withSourceText(document.setup, then) !== round.setup) return undefined;
  const { source } = await readSource(context, facts, { path: document.path, text });
  if (source?.text === undefined) return undefined;
  const isSame = isHousekeeping({ path: then.name, text: then.text }, { path: source.name, text: source.text });
  return isSame ? { ...sourced(document, { source }), setup: round.setup } : undefined;
}

/** Adds its source to a document. The source's text goes into `setup`, so that a change to it calls for a new round. */
export async function withSource(
  context: PullContext,
  facts: SourceFacts,
  document: PullDocument,
): Promise<PullDocument> {
  if (document.problem) return document;
  const present = sourced(document, await readSource(context, facts, document));
  const rounds = roundsOfVersion(document, facts.ledger);
  const last = rounds.at(-1);
  const isReviewed = !present.problem && rounds.some(({ setup }) => setup === present.setup);
  if (!last || isReviewed || last.head === facts.pull.head.sha) return present;
  return (await withSourceOf(context, facts, document, last)) ?? present;
}

/**
 * Looks up what each `/source` names, which its rule cannot do, and replaces the rule if something is wrong.
 * An unusable source is refused. An outside URL without its text is recorded, and the reply asks for the text.
 */
export async function withSourcesChecked(
  context: PullContext,
  facts: SourceFacts,
  invocation: Invocation,
): Promise<Invocation> {
  const check = async (call: Call): Promise<Call> => {
    if (call.command !== sourceCommand || call.text === "") return call;
    const { source, problem } = await resolve(context, facts, call.text);
    const remark = problem ?? sourceProblem(source, SOURCE_COMMAND);
    if (!remark) return call;
    const ruling: Ruling = { reply: { kind: "problem", problem: remark }, effect: source && { type: "source" } };
    return { ...call, command: { ...call.command, rule: () => ruling } };
  };
  const calls: Call[] = [];
  for (const call of invocation.calls) calls.push(calls.length < MAX_CALLS ? await check(call) : call);
  return { ...invocation, calls };
}
