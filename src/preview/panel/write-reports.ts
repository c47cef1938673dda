import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { assetPath } from "../../assets.js";
import { compactReview } from "../../findings/preview-compact.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import { fixPlan, plannedFindings } from "../../report/panel/fix-plan.js";
import { htmlReport } from "../../report/panel/html/page.js";
import { markdownReport } from "../../report/panel/markdown.js";
import type { PanelRun } from "../../report/panel/run.js";
import type { Evidence } from "../evidence.js";
import type { PreviewResult } from "../review-request.js";
import { savePictures } from "./mark.js";
import { cannotWrite, keepOutOfGit, REVIEW_FILE, seenInEarlierReports } from "./output-folder.js";
import { loadGallery } from "./pictures/gallery.js";

/** Writes the Markdown report, the fix plan, the HTML report and their pictures. It overwrites no report. */
export async function writeReports(
  judged: PreviewReview,
  evidence: Evidence,
  out: string,
  { files, generatedAt, state }: Pick<PanelRun, "files" | "generatedAt" | "state">,
): Promise<PreviewResult> {
  const { signedIn, classification } = evidence;
  const { screenshots, changePictures } = await savePictures(evidence, plannedFindings(judged));
  const changes = judged.changes?.map((change) => ({
    ...change,
    picture: changePictures.find(({ changeId }) => changeId === change.id)?.path,
  }));
  const review = { ...judged, changes };
  const seenIn = await seenInEarlierReports(out, review.findings);
  const marked = Object.fromEntries(screenshots.map(({ findingId, path }) => [findingId, path]));
  const run = { review, state, files, generatedAt, confidence: classification.confidence, marked, seenIn };

  const script = await readFile(assetPath("browser/panel-report.js"), "utf8");
  const compact = compactReview(review);
  const contents = {
    [files.report]: markdownReport(run),
    [files.fixPlan]: fixPlan(run),
    [files.html]: htmlReport(run, await loadGallery(evidence), script),
    [join(files.evidence, REVIEW_FILE)]: JSON.stringify(compact),
  };
  await Promise.all([
    ...Object.entries(contents).map(([name, text]) => writeFile(join(out, name), text, { flag: "wx" })),
    signedIn && keepOutOfGit(out, files),
  ]).catch((error: unknown) => Promise.reject(cannotWrite(out, error)));
  const paths = {
    report: join(out, files.report),
    fixPlan: join(out, files.fixPlan),
    html: join(out, files.html),
    evidence: join(out, files.evidence),
  };
  return { review: compact, full: review, paths, screenshots, changePictures, signedIn, seenIn };
}
