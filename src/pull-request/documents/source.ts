// Finds the primary source of a pull request's design, which is the request that the design answers.

import type { Config } from "../../config/schema.js";
import { filesOf } from "../../design/feature/files.js";
import type { PrimarySource } from "../../design/request.js";
import { namedSource, resolveSource, sourceProblem } from "../../design/source.js";
import type { Call, Invocation, Ruling } from "../../gate/commands/command.js";
import { MAX_CALLS } from "../../gate/commands/rule.js";
import { source as sourceCommand } from "../../gate/commands/source.js";
import type { Ledger } from "../../gate/ledger.js";
import { ofType } from "../../gate/records.js";
import { isAboutContent } from "../../github/errors.js";
import type { Pull } from "../../github/github.js";
import type { Problem } from "../../problem.js";
import { hashOf } from "../../text/hash.js";
import type { PullContext } from "../context.js";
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

/** Adds its source to a document. The source's text goes into `setup`, so that a change to it calls for a new round. */
export async function withSource(
  context: PullContext,
  facts: SourceFacts,
  document: PullDocument,
): Promise<PullDocument> {
  if (document.problem) return document;
  const { source, problem } = await readSource(context, facts, document);
  if (problem) return { ...document, problem };
  if (!source) return document;
  const setup = source.text === undefined ? document.setup : hashOf(document.setup, source.text);
  return { ...document, source, setup, hasSource: !sourceProblem(source, SOURCE_COMMAND), sourceName: source.name };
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
