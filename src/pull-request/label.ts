import type { Config } from "../config/schema.js";
import type { Invocation } from "../gate/commands/command.js";
import { ready } from "../gate/commands/ready.js";
import { ofType } from "../gate/records.js";
import type { Pull } from "../github/github.js";
import type { PullContext } from "./context.js";
import type { Conversation } from "./conversation.js";

/** A label updates its pull request, and the two times can fall in different seconds. */
const OWN_UPDATE_MS = 1000;

/** The latest application of the ready label, as a command, until it has been answered. */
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
  // The loss of the answer must not let an old label cover a new text.
  const lostAt = ofType(ledger.records, "gap").at(-1)?.key;
  const isStale = lostAt !== undefined && Date.parse(applied.at) <= Date.parse(ledger.postedAt.get(lostAt) ?? "");
  if (isStale || ledger.postedAt.has(`${key}:0`)) return [];
  // Labels are answered before a head is reported on, so an unanswered one came after any head that was.
  const sawHead =
    witnesses.some(({ head }) => head === pull.head.sha) ||
    Date.parse(pull.updatedAt) <= Date.parse(applied.at) + OWN_UPDATE_MS;
  const calls = [{ command: ready, text: `Labelled "${label}".` }];
  return [{ key, by: applied.actor.login, at: applied.at, calls, sawHead }];
}
