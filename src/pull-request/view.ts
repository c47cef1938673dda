import type { Gate } from "../gate/gate.js";
import type { PullView } from "../report/pull-request/view.js";
import type { Facts } from "./facts.js";
import type { Visit } from "./visit.js";

export function viewOf(visit: Visit, facts: Facts, gate: Gate): PullView {
  return { facts, gate, repositoryUrl: visit.host.github.repository.url };
}
