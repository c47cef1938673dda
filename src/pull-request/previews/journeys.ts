// Decides which journeys a pull request's preview gets. They come from the default branch, so that a pull request cannot
// drop a step that it broke, or point a secret at a field of its own.

import type { Journeys } from "../../preview/capture-request.js";
import { isJourneyPath, loadJourneys, readJourneys } from "../../preview/journeys/read.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import type { Browsing } from "../host.js";

/** An outsider's preview is an outsider's code, which would be handed whatever is typed into it. */
export function withoutOutsiders(browsing: Browsing, { outsider }: Pick<Facts, "outsider">): Browsing {
  return outsider ? { ...browsing, journeySecrets: undefined, storageStateFor: undefined } : browsing;
}

export async function journeysOf(context: PullContext, facts: Facts, browsing: Browsing): Promise<Journeys> {
  const changed = facts.files.filter(({ path, status }) => isJourneyPath(path) && status !== "removed");
  const [files, proposed] = await Promise.all([
    loadJourneys(context.files(facts.pull.defaultBranch)),
    readJourneys(
      context.files(facts.head),
      changed.map(({ path }) => path),
    ),
  ]);
  return {
    files,
    proposed: proposed.map((each, i) => ({ ...each, replaces: changed[i]?.previousPath ?? each.file })),
    secrets: browsing.journeySecrets,
    hosts: browsing.previewHosts,
  };
}
