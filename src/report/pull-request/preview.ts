import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import type { PreviewSubject } from "../../gate/gate.js";
import { previewVerdict } from "../../gate/previews/verdict.js";
import { isUnderWay } from "../../gate/state.js";
import { code, link } from "../../text/escape.js";
import { paragraphs } from "../layout.js";
import { previewSection } from "../panel/section.js";
import { debtText } from "./debt.js";
import { fullTextUrl } from "./finding.js";
import { problemText } from "./problem.js";
import { silencedPart } from "./rulings.js";
import type { PullView } from "./view.js";

/** When lists are limited to fewer items than this, space is too short for pictures and the fix plan. */
const ROOM_FOR_DETAIL = 10;

/**
 * A preview's section of the summary or of a review. `limit` falls as space gets short, and at 0 the report itself is
 * left out. `inline` holds the findings whose threads are posted together with this text.
 */
export function previewPart(
  view: PullView,
  { problem, review, seen, state, approval, findings, version }: PreviewSubject,
  limit: number,
  inline?: ReadonlySet<Finding>,
): string {
  const { facts } = view;
  const elsewhere = blockersOf(findings).flatMap((finding) => {
    const url = fullTextUrl(view, finding);
    const place = inline?.has(finding) ? "in full in its thread" : url && link("in full", url);
    return place ? [[finding.id, place]] : [];
  });
  const isOlder = seen !== undefined && seen.version !== version;
  const stays = state === "needs_revision" ? " Its blockers stay until a newer preview, or a person, clears them." : "";
  // Blockers that a person has accepted are listed as debt, so the report does not mark them as blocking.
  const shown =
    review && approval ? { ...review, findings: findings.map((each) => ({ ...each, blocking: false })) } : review;
  return paragraphs(
    approval && debtText(approval.by, blockersOf(findings).slice(0, limit)).trim(),
    problem && problemText(problem, facts.config),
    isOlder &&
      `This is the review of ${code(seen.version.slice(0, 7))}, the last commit whose preview was reviewed.${stays}`,
    limit > 0 &&
      shown &&
      seen &&
      previewSection(shown, {
        // While a newer round is awaited, the report speaks only for the round that it shows.
        state: isUnderWay(state) ? previewVerdict(seen, facts.config.preview, findings).state : state,
        imageUrls: seen.images,
        reportUrl: seen.reportUrl,
        elsewhere: Object.fromEntries(elsewhere),
        compact: limit < ROOM_FOR_DETAIL,
      }),
    review && silencedPart(review, limit),
  );
}
