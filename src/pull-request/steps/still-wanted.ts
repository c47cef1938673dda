import type { Step } from "../../gate/next-step.js";
import { openContext } from "../context.js";
import { type Facts, readFacts } from "../facts.js";
import type { Host } from "../host.js";

/**
 * Whether a long step that started from these facts would still count. A round of a document, or a check of the code, outlives
 * a push that leaves its subject as it was. All other work is for one commit.
 */
export async function isStillWanted(host: Host, before: Facts, step: Step): Promise<boolean> {
  const pull = await host.github.getPull(before.pull.number);
  if (pull.state !== "open") return false;
  if (pull.head.sha === before.head) return true;
  const versionsIn = ({ documents, implementations }: Facts): string[] =>
    [...documents, ...implementations.map(({ id, version }) => ({ id, version, setup: "", base: "" }))]
      .filter(({ id }) => step.name === "review" && step.subjects.some((each) => each.id === id))
      .map(({ id, version, setup, base }) => JSON.stringify([id, version, setup, base]));
  const reviewed = versionsIn(before);
  if (reviewed.length === 0) return false;
  const now = versionsIn(await readFacts(openContext(host, pull.number), pull));
  return reviewed.some((version) => now.includes(version));
}
