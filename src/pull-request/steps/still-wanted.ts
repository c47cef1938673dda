import type { Step } from "../../gate/next-step.js";
import { openContext } from "../context.js";
import { type Facts, readFacts } from "../facts.js";
import type { Host } from "../host.js";

/**
 * Whether a long step that started from these facts would still count. A round of a document outlives a push that leaves
 * the document as it was. All other work is for one commit.
 */
export async function isStillWanted(host: Host, before: Facts, step: Step): Promise<boolean> {
  const pull = await host.github.getPull(before.pull.number);
  if (pull.state !== "open") return false;
  if (pull.head.sha === before.head) return true;
  const reviewed = before.documents.filter(
    ({ id }) => step.name === "review" && step.subjects.some((each) => each.id === id),
  );
  if (reviewed.length === 0) return false;
  const { documents } = await readFacts(openContext(host, pull.number), pull);
  return reviewed.some((old) =>
    documents.some((now) => (["id", "version", "setup", "base"] as const).every((field) => now[field] === old[field])),
  );
}
