import { join, resolve } from "node:path";
import type { Config } from "../config/schema.js";
import type { AppType } from "../findings/preview-review.js";
import { previewVerdict } from "../gate/previews/verdict.js";
import { ProblemError } from "../problem.js";
import { withSilencedAmongOpen } from "../rulings/silence.js";
import type { CaptureRequest } from "./capture-request.js";
import { EXPECTED_PANEL_SECONDS } from "./panel/estimate.js";
import { judge, whyNoPersonas } from "./panel/judge.js";
import { maskEvidence, masker } from "./panel/mask.js";
import { reserveFiles } from "./panel/output-folder.js";
import { choosePanel } from "./panel/select.js";
import { writeReports } from "./panel/write-reports.js";
import type { PreviewRequest, PreviewResult } from "./review-request.js";

const CAP_SECONDS = { usual: 300, deep: 600 };
/** Node fires a timer at once if its delay is longer than this. */
const MAX_TIMER_MS = 2 ** 31 - 1;

function capSecondsOf({ timeCapSeconds, deep }: Config["preview"]): number {
  return timeCapSeconds ?? CAP_SECONDS[deep ? "deep" : "usual"];
}

/** Starts the review's time cap. The returned signal aborts at the cap, or as soon as `outer` aborts. */
function startCap(seconds: number, outer?: AbortSignal): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  const reason = new ProblemError({
    problem: "The review ran out of time.",
    cause: `Its cap is ${seconds} s.`,
    fix: "Raise preview.time-cap-seconds, or review fewer routes.",
  });
  const timer = setTimeout(() => controller.abort(reason), Math.min(seconds * 1000, MAX_TIMER_MS));
  return {
    signal: outer ? AbortSignal.any([controller.signal, outer]) : controller.signal,
    stop: () => clearTimeout(timer),
  };
}

function captureRequest(request: PreviewRequest, folder: string, signal: AbortSignal): CaptureRequest {
  const { config, dismissed = [] } = request;
  const open = request.earlier?.findings.filter(({ id }) => !dismissed.some((closed) => closed.id === id)) ?? [];
  const panelFor = (type: AppType): string[] =>
    whyNoPersonas(request)
      ? []
      : choosePanel(request.personas, type, config.preview, request.selection ?? []).map(({ id }) => id);
  return {
    ...request,
    folder,
    signal,
    settings: config.preview,
    capSeconds: capSecondsOf(config.preview),
    changedPaths: request.change?.paths,
    earlier: { open, dismissed },
    onDetected(detected) {
      const personas = panelFor(detected.classification.type);
      const expectedSeconds = detected.expectedSeconds + (personas.length > 0 ? EXPECTED_PANEL_SECONDS : 0);
      request.onDetected?.({ ...detected, expectedSeconds, personas });
    },
  };
}

/**
 * Captures a site, has the panel review it, and writes the reports. It throws a `ProblemError`, and leaves nothing
 * behind, when the site cannot be reviewed at all. Lesser failures are in the review's tags.
 */
export async function reviewPreview(given: PreviewRequest): Promise<PreviewResult> {
  const request = { ...given, earlier: given.earlier && withSilencedAmongOpen(given.earlier, given.teamRules) };
  const { config, personas, selection = [], signal } = request;
  // A mistyped id should fail before the browser starts, whatever the site turns out to be.
  choosePanel(personas, "HYBRID", { personas: [], deep: true }, config.preview.personas);
  choosePanel(personas, "HYBRID", { personas: [], deep: true }, selection);

  const out = resolve(request.out);
  const generatedAt = new Date();
  const { files, release } = await reserveFiles(out, generatedAt);
  const cap = startCap(capSecondsOf(config.preview), signal);
  try {
    // The capture is imported on demand, so that commands that open no browser do not pay for loading it.
    const { capture } = await import("./capture/capture.js");
    const { findTokens } = await import("../tokens/find.js");
    const { baseline, repository } = request;
    const tokens = baseline && repository && (await findTokens(repository, config.preview.tokens));
    const captured = await capture({ ...captureRequest(request, join(out, files.evidence), cap.signal), tokens });
    signal?.throwIfAborted();
    request.onCaptured?.();
    const evidence = maskEvidence(captured, masker(request));
    const review = await judge(evidence, request, cap.signal);
    signal?.throwIfAborted();
    const { state } = previewVerdict({ review, withModel: request.model !== undefined }, config.preview);
    return await writeReports(review, evidence, out, { files, generatedAt, state });
  } catch (error) {
    await release();
    throw signal?.aborted ? signal.reason : error;
  } finally {
    cap.stop();
  }
}
