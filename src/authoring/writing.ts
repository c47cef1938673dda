import type { Config } from "../config/schema.js";
import { type ContextPack, contextPack } from "../design/context/pack.js";
import { type Intent, intentMaterial, repositoryMaterial } from "../design/material.js";
import type { StandardsCache } from "../design/request.js";
import { standardsOf } from "../design/standards.js";
import type { Standards } from "../findings/design-review.js";
import type { Block, Model } from "../model/model.js";
import type { Repository } from "../repository/repository.js";

/** The inputs that fixing and drafting a document have in common. */
export interface WritingRequest extends Intent {
  config: Config;
  head: Repository;
  trusted: Repository;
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
  request: WritingRequest,
  path: string,
  text: string,
): Promise<{ blocks: Block[]; pack: ContextPack; standards?: Standards }> {
  const pack = await contextPack({ ...request, path, text });
  const standards = await standardsOf(pack, request.model, request.standardsCache);
  return { blocks: [...repositoryMaterial(pack, standards), ...intentMaterial(request)], pack, standards };
}
