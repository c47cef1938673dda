import type { Config } from "../../config/schema.js";
import type { Command } from "../../gate/commands/command.js";
import type { Reply } from "../../gate/commands/reply.js";
import { typed } from "../typed.js";

export interface ReplyContext {
  config: Config;
  /** The login of the person who gave the command. */
  login: string;
}

export type ReplyByKind = { [Each in Reply as Each["kind"]]: Each };

/**
 * A table that words each of the given replies as Markdown. The compiler rejects a table that leaves one out.
 * Any text in a reply may come from a comment, a document or a model, so the wording must escape it.
 */
export type Wording<Replies extends Reply> = {
  [Kind in Replies["kind"]]: (reply: ReplyByKind[Kind], context: ReplyContext) => string;
};

/** Returns a code span that shows the command with its arguments. */
export function usageOf(config: Config, { name, usage }: Command): string {
  return typed(config, usage ? `${name} ${usage}` : name);
}
