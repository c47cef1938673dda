import type { Config } from "../../config/schema.js";
import type { PrimarySource } from "../../design/request.js";
import { namedSource, resolveSource, sourceProblem } from "../../design/source.js";
import type { Call, Invocation } from "../../gate/commands/command.js";
import { MAX_CALLS } from "../../gate/commands/rule.js";
import { source as sourceCommand } from "../../gate/commands/source.js";
import type { Ledger } from "../../gate/ledger.js";
import { ofType } from "../../gate/records.js";
import { isAboutContent } from "../../github/errors.js";
import type { Pull } from "../../github/github.js";
import type { Problem } from "../../problem.js";
import { problemText } from "../../report/pull-request/problem.js";
import { hashOf } from "../../text/hash.js";
import type { PullContext } from "../context.js";
import type { PullDocument } from "./read.js";

export const SOURCE_COMMAND = "`/source`";

interface Place {
  pull: Pull;
  config: Config;
  ledger: Ledger;
}

interface Found {
  /** The words that named it. */
  named?: string;
  source?: PrimarySource;
  /** Why what was named cannot be a source. */
  problem?: Problem;
}

async function resolve(context: PullContext, { pull, config }: Place, named: string, path?: string): Promise<Found> {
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
    if (!isAboutContent(error)) throw error;
    return { named, problem: error.details };
  }
}

/** What the latest `/source` names, or else the document's own line, or else the description's. */
export async function readSource(
  context: PullContext,
  place: Place,
  document?: { path: string; text: string },
): Promise<Found> {
  const named =
    ofType(place.ledger.records, "source").at(-1)?.text ?? namedSource(document?.text ?? "", place.pull.body);
  return named === undefined ? {} : resolve(context, place, named, document?.path);
}

/** A verdict rests on the source's text too, so a source that changes calls for a new round. */
export async function withSource(context: PullContext, place: Place, document: PullDocument): Promise<PullDocument> {
  if (document.problem) return document;
  const { source, problem } = await readSource(context, place, document);
  if (problem) return { ...document, problem };
  if (!source) return document;
  const setup = source.text === undefined ? document.setup : hashOf(document.setup, source.text);
  return { ...document, source, setup, hasSource: !sourceProblem(source, SOURCE_COMMAND), sourceName: source.name };
}

/** Rulings are pure, so what each `/source` names is looked up first: one that is unusable is refused. */
export async function withSourcesRead(context: PullContext, place: Place, invocation: Invocation): Promise<Invocation> {
  const read = async (call: Call): Promise<Call> => {
    if (call.command !== sourceCommand || call.text === "") return call;
    const { source, problem } = await resolve(context, place, call.text);
    const remark = problem ?? sourceProblem(source, SOURCE_COMMAND);
    if (!remark) return call;
    const reply = problemText(remark, place.config);
    return { ...call, command: { ...call.command, rule: () => ({ reply, effect: source && { type: "source" } }) } };
  };
  const calls: Call[] = [];
  for (const call of invocation.calls) calls.push(calls.length < MAX_CALLS ? await read(call) : call);
  return { ...invocation, calls };
}
