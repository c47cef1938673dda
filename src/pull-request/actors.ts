import type { Config } from "../config/schema.js";
import type { Actor } from "../gate/commands/command.js";
import type { GitHub } from "../github/github.js";
import type { PullContext } from "./context.js";

/** An entry of `approvers` is a login or `org/team`. An empty list restricts nobody. */
async function isApprover(github: GitHub, approvers: readonly string[], login: string): Promise<boolean> {
  for (const entry of approvers) {
    const [name = "", team] = entry.replace(/^@/, "").split("/");
    if (team ? await github.inTeam(name, team, login) : name.toLowerCase() === login.toLowerCase()) return true;
  }
  return approvers.length === 0;
}

/** Finds out what a person may do, once for each run. */
export function readActor(context: PullContext, { config }: { config: Config }, login: string): Promise<Actor> {
  const { github } = context.host;
  return context.once(`actor ${login}`, async () => ({
    login,
    permission: await github.permission(login),
    isApprover: await isApprover(github, config.approvers, login),
  }));
}
