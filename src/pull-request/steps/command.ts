import type { Actor, Invocation } from "../../gate/commands/command.js";
import { isIgnored, ruleOn } from "../../gate/commands/rule.js";
import type { GitHub } from "../../github/github.js";
import type { Facts } from "../facts.js";
import { record } from "../record.js";
import { withSourcesRead } from "../source.js";
import { resolveThreads } from "../threads.js";
import type { Visit } from "../visit.js";

async function isApprover(github: GitHub, approvers: readonly string[], login: string): Promise<boolean> {
  for (const entry of approvers) {
    const [name = "", team] = entry.replace(/^@/, "").split("/");
    if (team ? await github.inTeam(name, team, login) : name.toLowerCase() === login.toLowerCase()) return true;
  }
  return approvers.length === 0;
}

function readActor(visit: Visit, facts: Facts, login: string): Promise<Actor> {
  const { github } = visit.host;
  return visit.once(`actor ${login}`, async () => ({
    login,
    permission: await github.permission(login),
    isApprover: await isApprover(github, facts.config.approvers, login),
  }));
}

/** The commands that will get an answer. Those of someone who was refused too often are passed over. */
export async function answerable(visit: Visit, facts: Facts): Promise<Invocation[]> {
  for (const [index, invocation] of facts.invocations.entries()) {
    const actor = await readActor(visit, facts, invocation.by);
    if (!isIgnored(facts, actor, invocation.calls)) return facts.invocations.slice(index);
  }
  return [];
}

/** The reply holds the ruling, so a command is either answered and carried out, or neither. */
export async function runCommand(visit: Visit, facts: Facts, typed: Invocation): Promise<void> {
  const invocation = await withSourcesRead(visit, facts, typed);
  const actor = await readActor(visit, facts, invocation.by);
  let ruling = ruleOn(invocation, actor, facts, () => true);
  if (ruling.drafts.some((draft) => draft.type === "review" && draft.path)) {
    const { files, complete } = await visit.files(facts.head).list();
    ruling = ruleOn(invocation, actor, facts, (path) => !complete || files.some((file) => file.path === path));
  }
  await record(visit, facts, ruling.drafts, { body: ruling.reply });

  const dismissed = ruling.drafts.flatMap((draft) => (draft.type === "dismiss" ? draft.finding.id : []));
  await resolveThreads(visit, dismissed);
}
