import { join } from "node:path";
import type { Due, PreviewSubject } from "../../gate/gate.js";
import type { RecordOf } from "../../gate/records.js";
import type { Model } from "../../model/model.js";
import { loadPersonas } from "../../personas/load.js";
import { BaselineError } from "../../preview/capture-request.js";
import { reviewPreview } from "../../preview/review.js";
import type { PreviewRequest, PreviewResult } from "../../preview/review-request.js";
import { messageOf, problemOf } from "../../problem.js";
import type { PullContext } from "../context.js";
import { readDecided } from "../decisions.js";
import type { Facts } from "../facts.js";
import type { Browsing } from "../host.js";
import { baselinesOf } from "./baselines.js";
import { describeChange } from "./described-change.js";
import { journeysOf, withoutOutsiders } from "./journeys.js";

type PreviewRoundResult = Pick<RecordOf<"preview-round">, "review" | "failure" | "images" | "reportUrl">;

function whyNoModel({ draft, outsider, run }: Facts): string {
  if (draft) return "The personas start when the draft is marked ready, or on /review.";
  if (outsider)
    return "On a pull request from a fork or Dependabot, the personas run when a maintainer comments /review.";
  return run.hasModel
    ? "The budget is spent or a design has escalated, so the personas run only on /review."
    : "This run had no model key, so only the measured checks ran.";
}

/**
 * Stores the pictures and returns their URLs, by the id of the finding or the change. A failure loses only the
 * pictures, not the round. What a signed-in browser saw is not stored, since everyone who reads the repository could
 * see it for ever.
 */
export async function storeScreenshots(
  { host, number }: PullContext,
  { screenshots, changePictures = [], signedIn }: PreviewResult,
): Promise<Record<string, string>> {
  if (signedIn) return {};
  const pictures = [
    ...changePictures.map(({ changeId, ...file }) => ({ id: changeId, ...file })),
    ...screenshots.map(({ findingId, ...file }) => ({ id: findingId, ...file })),
  ];
  try {
    const files = pictures.map(({ path, data }) => ({ path, content: data }));
    const urls = await host.github.storeFiles(`refs/design-gate/pr-${number}`, files);
    return Object.fromEntries(
      pictures.flatMap(({ id, path }) => {
        const url = urls.get(path);
        return url ? [[id, url]] : [];
      }),
    );
  } catch (error) {
    host.log(`The screenshots are not stored. ${messageOf(error)}`);
    return {};
  }
}

/**
 * Reviews the preview against the first baseline that works, or against none. A configured baseline may not be skipped.
 * Nor may the last one if the earlier round had a baseline, because losing it could clear that round's blockers.
 */
async function reviewAgainstBase(
  request: PreviewRequest,
  { candidates, isConfigured }: Awaited<ReturnType<typeof baselinesOf>>,
): Promise<PreviewResult> {
  const skippedNotes: string[] = [];
  for (const baseline of candidates) {
    try {
      return await reviewPreview({ ...request, baseline });
    } catch (error) {
      const isLastCandidate = baseline === candidates.at(-1) && request.earlier?.baseline !== undefined;
      if (!(error instanceof BaselineError) || isConfigured || isLastCandidate) throw error;
      skippedNotes.push(`${baseline.location} could not serve as the baseline. ${error.details.cause}`);
    }
  }
  const result = await reviewPreview(request);
  return { ...result, review: { ...result.review, notes: [...result.review.notes, ...skippedNotes] } };
}

/** Reviews one preview. A failed review is returned as `failure`, so that it is recorded and shown as incomplete. */
export async function runPreviewRound(
  context: PullContext,
  facts: Facts,
  offered: Browsing,
  subject: PreviewSubject,
  due: Due,
  location: string,
  model?: Model,
): Promise<PreviewRoundResult> {
  const { host } = context;
  const { config, pull } = facts;
  const browsing = withoutOutsiders(offered, facts);
  const { trusted } = facts;
  const asked = due.request?.type === "review" ? due.request : undefined;
  const baselines = await baselinesOf(context, facts, browsing, subject.id);
  const change = { title: pull.title, description: pull.body, paths: facts.files.map(({ path }) => path) };
  try {
    const request: PreviewRequest = {
      target: { location, headers: browsing.headersFor(location), storageState: browsing.storageStateFor?.(location) },
      journeys: await journeysOf(context, facts, browsing),
      env: browsing.env,
      confinement: browsing.confinement,
      config: { ...config, preview: { ...config.preview, deep: asked?.deep ?? config.preview.deep } },
      personas: await loadPersonas("preview", trusted),
      teamRules: facts.teamRules,
      selection: asked?.personas,
      model,
      whyNoModel: whyNoModel(facts),
      change: model ? await describeChange(change, context.files(facts.head), config) : change,
      repository: context.files(facts.head),
      decisions: await readDecided(context, facts).then(
        ({ decisions }) => decisions,
        () => [],
      ),
      earlier: subject.seen?.review,
      dismissed: subject.dismissed,
      requested: due.request !== undefined,
      out: join(browsing.out, `pr-${pull.number}-${subject.id.replace(/[^\w-]+/g, "-")}`),
      signal: host.signal,
      onDetected: ({ url, classification }) =>
        host.log(`DETECTED: ${url} (${classification.type}, confidence ${classification.confidence.toFixed(2)})`),
    };
    const inTurn = browsing.inTurn ?? ((work) => work());
    const result = await inTurn(() => reviewAgainstBase(request, baselines));
    return { review: result.review, images: await storeScreenshots(context, result), reportUrl: browsing.reportUrl };
  } catch (error) {
    host.signal?.throwIfAborted();
    return { failure: problemOf(error, "The preview could not be reviewed."), images: {} };
  }
}
