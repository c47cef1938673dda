import { featureAround } from "../../design/layouts/layouts.js";
import { designOf } from "../../design/subjects.js";
import type { GitHub } from "../../github/github.js";
import { hasGateMarker } from "../conversation.js";
import { readConfig } from "../settings.js";

/** How the comment that announces an epic starts. */
export const EPIC_CREATED = "**Epic created** for";

const LOOK_BACK_MS = 24 * 3_600_000;

/**
 * Yields the pull requests that merged a reviewed design in the last day and have no epic. That happens when the event
 * for the merge was lost, or its run had a read-only token.
 */
export async function* mergedWithoutEpic(github: GitHub, mustStop?: () => boolean): AsyncGenerator<number> {
  const merged = await github.listPullsMergedSince(new Date(Date.now() - LOOK_BACK_MS).toISOString());
  if (!merged[0]) return;
  const { config } = await readConfig(github.files(merged[0].defaultBranch), github.neighbours);
  if (!config.design.epic) return;
  const design = designOf(config);
  // A feature counts once, when its main file is added.
  const isDesign = (path: string): boolean =>
    path === design(path) || path === `${design(path)}/${featureAround(path)?.layout.files[0]}`;
  for (const { number } of merged) {
    if (mustStop?.()) return;
    const own = (await github.listComments(number)).filter((comment) => comment.author.isBot && hasGateMarker(comment));
    if (own.length === 0) continue;
    const designs = (await github.listFiles(number)).filter(({ path, status }) => status === "added" && isDesign(path));
    if (own.filter(({ body }) => body.includes(EPIC_CREATED)).length < designs.length) yield number;
  }
}
