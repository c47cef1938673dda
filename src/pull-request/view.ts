import type { Gate } from "../gate/gate.js";
import type { PullView } from "../report/pull-request/view.js";
import type { PullContext } from "./context.js";
import type { Facts } from "./facts.js";

export function viewOf(context: PullContext, facts: Facts, gate: Gate): PullView {
  return { facts, gate, repositoryUrl: context.host.github.repository.url, posts: facts.conversation.announcements };
}
