// Writes the rules that one comment asked for to the pull request's branch, in one commit or one patch. This happens
// before the reply is posted. A run that stops in between is repeated, finds the rules in the file, and commits nothing.
import { binaryPatchOf } from "../../authoring/fix/binary-patch.js";
import { patchOf } from "../../authoring/fix/patch.js";
import { decodeSettingsFile, readSettingsFile } from "../../config/settings-file.js";
import { GitHubError } from "../../github/errors.js";
import type { Pull } from "../../github/github.js";
import { ProblemError } from "../../problem.js";
import { paragraphs } from "../../report/layout.js";
import { problemText } from "../../report/pull-request/problem.js";
import { addedRulesReply, knownRuleReply } from "../../report/pull-request/rulings.js";
import { duplicateOf, withRuleAdded } from "../../rulings/append.js";
import { parseRulings } from "../../rulings/parse.js";
import { freeName, RULINGS_PATH, type TeamRule } from "../../rulings/rule.js";
import { counted } from "../../text/counted.js";
import { decodeText } from "../../text/decode.js";
import { isCarriedExactly } from "../../text/escape.js";
import { maskSecrets } from "../../text/secrets.js";
import { mergeBaseOf, type PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { readTrustedRules } from "../rulings.js";
import { BRANCH_MOVED, type Change, deliver, waitForNewHead } from "./deliver.js";

/** A rule does not depend on the rest of the branch, so it is written again on top of a push that crossed with it. */
const MAX_ATTEMPTS = 3;

interface Request {
  rules: readonly TeamRule[];
  by: string;
  /** The rules of the default branch. */
  merged: readonly TeamRule[];
}

function changeOf(saved: Uint8Array | undefined, content: Uint8Array): Change & { isBinary: boolean } {
  const [before, after] = [saved && decodeText(saved, RULINGS_PATH), decodeText(content, RULINGS_PATH)];
  const text = patchOf(RULINGS_PATH, before, after);
  const isExact = Buffer.from(after).equals(content) && isCarriedExactly(text) && maskSecrets(text) === text;
  const patch = saved && !isExact ? binaryPatchOf(RULINGS_PATH, saved, content) : text;
  return { path: RULINGS_PATH, before, after, content, patch, isBinary: patch !== text };
}

/** Whether the default branch's file is another than the one that the pull request started from. */
async function isChangedOnBase(context: PullContext, pull: Pull): Promise<boolean> {
  const refs = [pull.defaultBranch, await mergeBaseOf(context, pull)];
  const [now, then] = await Promise.all(refs.map((ref) => readSettingsFile(context.files(ref), RULINGS_PATH)));
  return now !== undefined && !Buffer.from(now).equals(then ?? new Uint8Array());
}

async function write(context: PullContext, pull: Pull, { rules, by, merged }: Request): Promise<string> {
  const saved = await readSettingsFile(context.files(pull.head.sha), RULINGS_PATH);
  const onBranch = saved ? parseRulings(decodeSettingsFile(saved, RULINGS_PATH)) : [];
  const added: TeamRule[] = [];
  const known: string[] = [];
  let content = saved;
  for (const rule of rules) {
    const same = duplicateOf(rule, [...merged, ...onBranch]);
    if (same) known.push(knownRuleReply(same, merged.includes(same)));
    if (same || duplicateOf(rule, added)) continue;
    const named = { ...rule, name: freeName(rule.name, [...merged, ...onBranch, ...added]) };
    content = withRuleAdded(content, named, `${by}, in #${pull.number}`);
    added.push(named);
  }
  if (!content || added.length === 0) return paragraphs(...known);

  // The message holds nobody's own words, since GitHub acts on mentions and closing keywords in it.
  const message = `Remember ${counted(added.length, "ruling")}\n\nAsked for by ${by}.`;
  const isBehind = merged.length > 0 && (await isChangedOnBase(context, pull));
  const { isBinary, ...change } = changeOf(saved, content);
  const { commit, reply } = await deliver(context, pull, pull.head.sha, message, [change]);
  return paragraphs(
    ...known,
    addedRulesReply({ rules: added, delivery: reply, isCommitted: !!commit, isBinary, isBehind }),
  );
}

/** Returns the Markdown that says what became of the rules. An outage throws, so that the command is tried again. */
export async function rememberRules(
  context: PullContext,
  facts: Facts,
  rules: readonly TeamRule[],
  by: string,
): Promise<string> {
  const { teamRules: merged } = await readTrustedRules(context, facts.snapshot.settings);
  let { pull } = facts;
  for (let attempt = 1; ; attempt++) {
    try {
      return await write(context, pull, { rules, by, merged });
    } catch (error) {
      if (!(error instanceof ProblemError) || error instanceof GitHubError) throw error;
      if (error.details !== BRANCH_MOVED || attempt === MAX_ATTEMPTS) return problemText(error.details, facts.config);
      await waitForNewHead(context, pull, pull.head.sha);
      pull = await context.host.github.getPull(pull.number);
    }
  }
}
