import { contextPack, NO_STANDARDS, type RepositoryRequest } from "../design/context/pack.js";
import { citedMaterial, type Intent, intentMaterial, repositoryMaterial } from "../design/material.js";
import type { StandardsCache } from "../design/request.js";
import { standardsOf } from "../design/standards.js";
import type { Standards } from "../findings/design-review.js";
import type { Block, Model } from "../model/model.js";
import { lookupsFor, type WithLookups } from "./lookups.js";

/** The inputs that fixing and drafting a document have in common. */
export interface WritingRequest extends Intent, RepositoryRequest {
  model: Model;
  standardsCache?: StandardsCache;
}

export const PRECEDENCE =
  "The primary source says what was asked for, and outranks everything else. Next come recorded decisions and " +
  "answered questions (but not a decision marked rejected), then the repository's standards, whose MUST rules bind you.";

/**
 * Gathers what the writing model is shown: the repository's context and standards, the files that `text` cites, and
 * what was asked for.
 */
export async function writingMaterial(
  request: WritingRequest & { from?: string },
  path: string,
  text: string,
): Promise<{ blocks: Block[]; lookups: WithLookups; notes: string[]; standards?: Standards }> {
  const pack = await contextPack({ ...request, path, text });
  const standards = await standardsOf(pack, request.model, request.standardsCache);
  const cited = await pack.readCited();
  return {
    blocks: [
      ...repositoryMaterial(pack.standards, pack.tree, standards),
      ...citedMaterial(cited.files),
      ...intentMaterial(request),
    ],
    lookups: await lookupsFor(request, "document"),
    notes: [
      ...(pack.noLookups ? [`Nothing was looked up in the repository, because ${pack.noLookups}.`] : []),
      ...(pack.standards.length === 0 ? [NO_STANDARDS] : []),
      ...pack.notes,
      ...cited.notes,
    ],
    standards,
  };
}
