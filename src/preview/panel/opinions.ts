// Keeps what the personas made of each change from round to round.
import type { PreviewReview } from "../../findings/preview-review.js";
import { clip } from "../../text/clip.js";
import type { Evidence } from "../evidence.js";
import type { Answer } from "./ask-persona.js";
import type { ReviewReply } from "./review-wave.js";

/**
 * Returns each persona's opinion of each present change: the one that it has just given, or else its earlier one. An
 * opinion of a change that does not exist is dropped.
 */
export function currentOpinions(
  { baseline }: Evidence,
  earlier: PreviewReview | undefined,
  answers: readonly Answer<ReviewReply>[] = [],
): PreviewReview["opinions"] {
  const given = answers.flatMap(({ id: persona, reply }) =>
    (reply?.changes ?? []).map(({ id, what_changed, as_meant, quality, reason }) => ({
      change: id.trim(),
      persona,
      summary: clip(what_changed.trim(), 140),
      meant: as_meant,
      quality,
      reason: clip(reason.trim(), 160),
    })),
  );
  const latest = new Map([...(earlier?.opinions ?? []), ...given].map((one) => [`${one.change} ${one.persona}`, one]));
  const opinions = [...latest.values()].filter(({ change }) => baseline?.changes.some(({ id }) => id === change));
  return opinions.length > 0 ? opinions : undefined;
}
