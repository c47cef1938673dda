import { layoutOfFolder } from "../../design/feature/read.js";
import type { Invocation } from "../../gate/commands/command.js";
import { isIgnored, ruleOn } from "../../gate/commands/rule.js";
import { paragraphs } from "../../report/layout.js";
import { replyComment } from "../../report/replies/comment.js";
import { readActor } from "../actors.js";
import type { PullContext } from "../context.js";
import { withSourcesChecked } from "../documents/source.js";
import type { Facts } from "../facts.js";
import { withDesignsResolved } from "../implementations/named.js";
import { record } from "../record.js";

/** Returns the open invocations from the first one that gets a reply. People who were refused too often get none. */
export async function answerable(context: PullContext, facts: Facts): Promise<Invocation[]> {
  for (const [index, invocation] of facts.invocations.entries()) {
    const actor = await readActor(context, facts, invocation.by);
    if (!isIgnored(facts, actor, invocation.calls)) return facts.invocations.slice(index);
  }
  return [];
}

/**
 * Rules on one invocation and posts the reply. The records are hidden in that same comment, so a command is either
 * both answered and carried out, or neither.
 */
export async function runCommand(context: PullContext, facts: Facts, unchecked: Invocation): Promise<void> {
  const invocation = await withSourcesChecked(
    context,
    facts,
    withDesignsResolved(unchecked, context.host.github.repository.url),
  );
  const actor = await readActor(context, facts, invocation.by);
  // Only a command with a path needs the list of files, so the first ruling assumes that every file exists. If it
  // accepts a path, it is made again with the real list. A path that is missing from an incomplete list is still accepted.
  let ruling = ruleOn(invocation, actor, facts, () => true);
  if (ruling.records.some((entry) => entry.type === "review" && (entry.path || entry.verify?.length))) {
    const { files, complete } = await context.files(facts.head).list();
    const exists = (path: string): boolean => files.some((file) => file.path === path) || !!layoutOfFolder(files, path);
    ruling = ruleOn(invocation, actor, facts, (path) => !complete || exists(path));
  }
  const remembered =
    ruling.teamRules.length > 0 &&
    (await (await import("../authoring/remember.js")).rememberRules(context, facts, ruling.teamRules, actor.login));
  const body = paragraphs(replyComment(ruling.reply, facts.config), remembered);
  const { thread } = invocation;
  await record(context, facts, ruling.records, { body, reply: thread === undefined ? undefined : { thread } });
}
