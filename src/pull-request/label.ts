import type { Config } from "../config/schema.js";
import type { Invocation } from "../gate/commands/command.js";
import { ready } from "../gate/commands/ready.js";
import { ofType } from "../gate/records.js";
import type { Pull } from "../github/github.js";
import type { PullContext } from "./context.js";
import type { Conversation } from "./conversation.js";

/** Applying a label also updates the pull request, and GitHub's two timestamps can fall in different seconds. */
const OWN_UPDATE_MS = 1000;

/** Turns the latest application of the ready label into a command, until the gate has answered it. */
export async function labelInvocations(
  { host }: PullContext,
  pull: Pull,
  config: Config,
  { ledger, witnesses }: Conversation,
): Promise<Invocation[]> {
  const label = pull.labels.find((name) => name.toLowerCase() === config.design.readyLabel?.toLowerCase());
  const applied = label === undefined ? undefined : await host.github.labelledBy(pull.number, label);
  if (!applied || applied.actor.isBot) return [];
  const key = `label:${applied.eventId}`;
  // If the gate's answer was among lost records, the old label must not run again and cover a newer text.
  const lostAt = ofType(ledger.records, "gap").at(-1)?.key;
  const isStale = lostAt !== undefined && Date.parse(applied.at) <= Date.parse(ledger.postedAt.get(lostAt) ?? "");
  if (isStale || ledger.postedAt.has(`${key}:0`)) return [];
  // A run answers labels before it writes a witness. So if a witness knows this head, the label came after the head.
  const sawHead =
    witnesses.some(({ head }) => head === pull.head.sha) ||
    Date.parse(pull.updatedAt) <= Date.parse(applied.at) + OWN_UPDATE_MS;
  const calls = [{ command: ready, text: `Labelled "${label}".` }];
  return [{ key, by: applied.actor.login, at: applied.at, calls, sawHead }];
}
