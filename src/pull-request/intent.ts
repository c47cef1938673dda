import type { Intent } from "../design/material.js";
import type { PrimarySource, StandardsCache } from "../design/request.js";
import { standardsCache } from "../design/standards.js";
import { ofType } from "../gate/records.js";
import type { PullContext } from "./context.js";
import { readDecided } from "./decisions.js";
import type { Facts } from "./facts.js";

/** Gathers what the models that review and write a design are told about what people asked for and decided. */
export async function readIntent(
  context: PullContext,
  facts: Facts,
  source: PrimarySource | undefined,
): Promise<Intent & { description: string; standardsCache: StandardsCache }> {
  const { records } = facts.ledger;
  const known = [
    ...ofType(records, "design-round").map(({ review }) => review.standards),
    ...ofType(records, "result").map(({ standards }) => standards),
  ];
  return {
    source,
    title: facts.pull.title,
    description: facts.pull.body,
    ...(await readDecided(context, facts)),
    standardsCache: await context.once(`standards ${facts.ledger.count}`, async () => standardsCache(known)),
  };
}
