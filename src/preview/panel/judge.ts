import type { PreviewReview } from "../../findings/preview-review.js";
import { applyBlocking } from "../../gate/previews/verdict.js";
import { withRules } from "../../rulings/silence.js";
import type { Evidence } from "../evidence.js";
import type { PreviewRequest } from "../review-request.js";
import type { PanelContext } from "./ask-persona.js";
import { concludeReview, withStandingFindings } from "./conclude.js";
import { masker } from "./mask.js";
import { runPanel, withoutPanel } from "./run.js";
import { choosePanel } from "./select.js";

// Decides whether the personas are asked in this round, and puts their outcome together with the measured findings. The
// personas only advise: `applyBlocking` decides from the config which findings block.

export type PanelRequest = Omit<PreviewRequest, "env" | "out">;

/** Lists the files that a hint may name. The changed paths are added only if the repository's listing is incomplete. */
async function knownFiles({ change, repository }: PanelRequest): Promise<Set<string>> {
  const listing = await repository?.list().catch(() => undefined);
  const listed = listing?.files.map(({ path }) => path) ?? [];
  return new Set(listing?.complete ? listed : [...listed, ...(change?.paths ?? [])]);
}

/** Says why no persona will be asked in this round. Returns undefined if the personas will be asked. */
export function whyNoPersonas({ model, whyNoModel, config, earlier, requested }: PanelRequest): string | undefined {
  if (!model) return whyNoModel ?? "No model was available, so no persona ran: only the measured checks did.";
  const isFirstPreviewOnly = config.preview.personasOn === "first-preview" && earlier?.seen && !requested;
  return isFirstPreviewOnly ? "The personas review only the first preview; `/review` asks them again." : undefined;
}

/** Turns the evidence into a ranked review with its blockers marked. `cap` aborts at the time cap. */
export async function judge(captured: Evidence, request: PanelRequest, cap: AbortSignal): Promise<PreviewReview> {
  const { config, model, earlier, dismissed = [], change, decisions, teamRules, onPersona } = request;
  const open = earlier ? applyBlocking(earlier, config.preview).findings : [];
  const evidence = withStandingFindings(captured, open, dismissed);
  const reason = evidence.aborted ? "The time ran out before any persona was asked." : whyNoPersonas(request);
  const context = (): Omit<PanelContext, "model"> => ({
    evidence,
    panel: choosePanel(request.personas, evidence.classification.type, config.preview, request.selection ?? []),
    config,
    earlier,
    dismissed,
    change,
    decisions,
    teamRules,
    onPersona,
    mask: masker(request),
    files: () => knownFiles(request),
    signal: cap,
  });
  const outcome =
    model && reason === undefined
      ? await runPanel({ ...context(), model }, { fresh: request.fresh })
      : withoutPanel({ evidence, earlier, dismissed }, reason ?? "");
  const noted = { ...outcome, notes: [...outcome.notes, ...(model?.notes() ?? [])] };
  const review = concludeReview(evidence, noted, { earlier: open, dismissed, capped: cap.aborted });
  return withRules(applyBlocking(review, config.preview), teamRules);
}
