import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { assetPath } from "../../assets.js";
import { compactReview } from "../../findings/preview-compact.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import { fixPlan, plannedFindings } from "../../report/panel/fix-plan.js";
import { htmlReport } from "../../report/panel/html/page.js";
import type { Screen, Shot } from "../../report/panel/html/screen.js";
import { markdownReport } from "../../report/panel/markdown.js";
import type { PanelRun } from "../../report/panel/run.js";
import type { Evidence, Tile } from "../evidence.js";
import type { PreviewResult } from "../review-request.js";
import { markFinding } from "./mark.js";
import { cannotWrite, REVIEW_FILE, seenInEarlierReports } from "./output-folder.js";

const MAX_MARKED = 10;
/** This limit keeps the HTML file near 30 MB with fifty routes. */
const MAX_EMBEDDED_TILES = 240;

/** Reads the screenshots for the HTML report. If there are too many, every page keeps only its top tiles. */
async function loadScreens({ pages, folder }: Evidence): Promise<{ screens: Screen[]; isCut: boolean }> {
  const strips = pages.flatMap((page) => [page.tiles, ...(page.before?.changed.length ? [page.before.tiles] : [])]);
  const fits = strips.flat().length <= MAX_EMBEDDED_TILES;
  const perPage = fits ? undefined : Math.max(1, Math.floor(MAX_EMBEDDED_TILES / strips.length));
  const load = (tiles: Tile[]): Promise<Shot[]> =>
    Promise.all(
      tiles.slice(0, perPage).map(async ({ path, box }) => ({ box, data: await readFile(join(folder, path)) })),
    );
  const screens: Screen[] = [];
  for (const { route, viewport, title, tiles, before } of pages) {
    const compared = before?.changed.length ? { shots: await load(before.tiles), changed: before.changed } : undefined;
    screens.push({ route, viewport, title, shots: await load(tiles), before: compared });
  }
  return { screens, isCut: !fits };
}

/** Writes the Markdown report, the fix plan, the HTML report and the marked pictures. It overwrites no report. */
export async function writeReports(
  review: PreviewReview,
  evidence: Evidence,
  out: string,
  { files, generatedAt, state }: Pick<PanelRun, "files" | "generatedAt" | "state">,
): Promise<PreviewResult> {
  const screenshots: PreviewResult["screenshots"] = [];
  for (const finding of plannedFindings(review).slice(0, MAX_MARKED)) {
    const picture = await markFinding(evidence, finding);
    if (picture) screenshots.push({ findingId: finding.id, ...picture });
  }
  const seenIn = await seenInEarlierReports(out, review.findings);
  const marked = Object.fromEntries(screenshots.map(({ findingId, path }) => [findingId, path]));
  const run = { review, state, files, generatedAt, confidence: evidence.classification.confidence, marked, seenIn };

  const { screens, isCut } = await loadScreens(evidence);
  const notes = [
    ...review.notes,
    ...(isCut ? ["Long pages are cut short here; the evidence folder has the rest."] : []),
  ];
  const script = await readFile(assetPath("browser/panel-report.js"), "utf8");
  const compact = compactReview(review);
  const contents = {
    [files.report]: markdownReport(run),
    [files.fixPlan]: fixPlan(run),
    [files.html]: htmlReport({ ...run, review: { ...review, notes } }, screens, script),
    [join(files.evidence, REVIEW_FILE)]: JSON.stringify(compact),
  };
  await Promise.all(
    Object.entries(contents).map(([name, text]) => writeFile(join(out, name), text, { flag: "wx" })),
  ).catch((error: unknown) => Promise.reject(cannotWrite(out, error)));
  const paths = {
    report: join(out, files.report),
    fixPlan: join(out, files.fixPlan),
    html: join(out, files.html),
    evidence: join(out, files.evidence),
  };
  return { review: compact, full: review, paths, screenshots, seenIn };
}
