import type { Actor, Invocation } from "../../gate/commands/command.js";
import { isIgnored, ruleOn } from "../../gate/commands/rule.js";
import type { GitHub } from "../../github/github.js";
import type { PullContext } from "../context.js";
import { withSourcesRead } from "../documents/source.js";
import type { Facts } from "../facts.js";
import { resolveThreads } from "../publish/threads.js";
import { record } from "../record.js";

async function isApprover(github: GitHub, approvers: readonly string[], login: string): Promise<boolean> {
  for (const entry of approvers) {
    const [name = "", team] = entry.replace(/^@/, "").split("/");
    if (team ? await github.inTeam(name, team, login) : name.toLowerCase() === login.toLowerCase()) return true;
  }
  return approvers.length === 0;
}

function readActor(context: PullContext, facts: Facts, login: string): Promise<Actor> {
  const { github } = context.host;
  return context.once(`actor ${login}`, async () => ({
    login,
    permission: await github.permission(login),
    isApprover: await isApprover(github, facts.config.approvers, login),
  }));
}

/** The commands that will get an answer. Those of someone who was refused too often are passed over. */
export async function answerable(context: PullContext, facts: Facts): Promise<Invocation[]> {
  for (const [index, invocation] of facts.invocations.entries()) {
    const actor = await readActor(context, facts, invocation.by);
    if (!isIgnored(facts, actor, invocation.calls)) return facts.invocations.slice(index);
  }
  return [];
}

/** The reply holds the ruling, so a command is either answered and carried out, or neither. */
export async function runCommand(context: PullContext, facts: Facts, typed: Invocation): Promise<void> {
  const invocation = await withSourcesRead(context, facts, typed);
  const actor = await readActor(context, facts, invocation.by);
  let ruling = ruleOn(invocation, actor, facts, () => true);
  if (ruling.records.some((entry) => entry.type === "review" && entry.path)) {
    const { files, complete } = await context.files(facts.head).list();
    ruling = ruleOn(invocation, actor, facts, (path) => !complete || files.some((file) => file.path === path));
  }
  await record(context, facts, ruling.records, { body: ruling.reply });

  const dismissed = ruling.records.flatMap((entry) => (entry.type === "dismiss" ? entry.finding.id : []));
  await resolveThreads(context, dismissed);
}
