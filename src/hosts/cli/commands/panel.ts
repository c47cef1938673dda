// `design-gate panel` reviews a site with the measured checks and the personas, and writes the reports.

import { appendFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Config } from "../../../config/schema.js";
import { readDecisions } from "../../../decisions/read.js";
import { blockersOf } from "../../../findings/blockers.js";
import { TAGS } from "../../../findings/preview-review.js";
import { type PreviewVerdict, personasCanBlock, previewVerdict } from "../../../gate/previews/verdict.js";
import { loadPersonas } from "../../../personas/load.js";
import { choosePanel } from "../../../preview/panel/select.js";
import { reviewPreview } from "../../../preview/review.js";
import type { PreviewResult } from "../../../preview/review-request.js";
import { messageOf } from "../../../problem.js";
import { jsonReport, usageJson } from "../../../report/json.js";
import { changesJson } from "../../../report/panel/changes.js";
import { terminalEnding, terminalReport } from "../../../report/panel/terminal.js";
import { usageLine } from "../../../report/terminal.js";
import { openLocalRepository, pathWithin } from "../../../repository/local.js";
import { NO_USAGE, type Usage } from "../../../usage.js";
import { type Cli, EXIT } from "../cli.js";
import { confirmDeep, progressCallbacks } from "../panel/announce.js";
import { branchChange } from "../panel/branch-change.js";
import { devServerUrl } from "../panel/dev-server.js";
import { journeysOf } from "../panel/journeys.js";
import { defineOptions, type PanelOptions, siteLocationOf } from "../panel/options.js";
import { loadProject } from "../project.js";
import { teamRulesOf } from "../team-rules.js";

export const define = defineOptions;

function withFlags(config: Config, options: PanelOptions): Config {
  const {
    deep = config.preview.deep,
    failOn = config.preview.failOn,
    timeCap = config.preview.timeCapSeconds,
    baselineWrites = config.preview.baselineWrites,
  } = options;
  return { ...config, preview: { ...config.preview, deep, failOn, baselineWrites, timeCapSeconds: timeCap } };
}

/** The result of one run, with what the command itself adds to it. */
interface FinishedRun extends PreviewResult {
  state: PreviewVerdict["state"];
  usage: Usage;
  seconds: number;
}

const PARTIAL_TAGS: string[] = [TAGS.partial, TAGS.partialCapture, TAGS.abortedAtCap];

/** A run that did less than it was asked to never exits with 0, even where what is missing would not hold a merge. */
function exitCodeOf({ review: { tags, journeys }, state }: FinishedRun): number {
  if (tags.includes(TAGS.panelFailed)) return EXIT.failed;
  if (journeys?.some(({ outcome }) => outcome !== "passed")) return EXIT.blocked;
  return state === "approved" && !tags.some((tag) => PARTIAL_TAGS.includes(tag)) ? EXIT.ok : EXIT.blocked;
}

function whyNoModel({ flags }: Cli, arePersonasNeeded: boolean): string {
  const reason = flags.model
    ? "No persona ran, only the measured checks: there is no model key. Set ANTHROPIC_API_KEY to seat the panel."
    : "No persona ran, only the measured checks, as --no-model asks.";
  return arePersonasNeeded ? `${reason} The site cannot pass without them, since preview.judged-block is on.` : reason;
}

/** Adds a line to runs.jsonl. A log that cannot be written costs only a warning, since the review is done. */
async function logRun(cli: Cli, { review, paths, state, usage, seconds }: FinishedRun): Promise<void> {
  const line = {
    time: new Date().toISOString(),
    url: review.url,
    app_type: review.appType,
    state,
    tags: review.tags,
    personas: review.personas.map(({ id }) => id),
    routes: review.routes,
    n_findings: review.findings.length,
    n_blocking: blockersOf(review.findings).length,
    seconds: Number(seconds.toFixed(1)),
    usage: usageJson(usage),
    report: basename(paths.report),
  };
  await appendFile(join(dirname(paths.report), "runs.jsonl"), `${JSON.stringify(line)}\n`).catch((error: unknown) =>
    cli.warn(`The run was not logged: ${messageOf(error)}`),
  );
}

function print(cli: Cli, result: FinishedRun, reportOnly: boolean): void {
  const { full: review, paths, seenIn, state, usage, seconds } = result;
  if (cli.flags.json) {
    const subject = { kind: "preview" as const, name: review.url, state, tags: review.tags, review };
    const { comparison: counts, fixed } = review;
    const comparison = counts && { new: counts.new, existing: counts.existing, fixed: counts.fixed };
    const files = { report: paths.report, fix_plan: paths.fixPlan, html: paths.html, evidence: paths.evidence };
    const compared = changesJson(review, (picture) => join(paths.evidence, picture));
    cli.printJson({
      ...jsonReport([subject], usage),
      ...compared,
      journeys: review.journeys,
      files,
      comparison,
      fixed,
      seen_before: seenIn,
    });
    return;
  }
  const near = (path: string): string => pathWithin(cli.cwd, path) ?? path;
  const shown = { report: near(paths.report), fixPlan: near(paths.fixPlan), html: near(paths.html) };
  const spend = cli.colors.dim(usageLine(usage, seconds));
  const report = terminalReport({ review, state, seenIn }, (picture) => near(join(paths.evidence, picture)), cli);
  cli.print([report, spend, terminalEnding({ review, state }, shown, reportOnly, cli)].join("\n\n"));
}

export async function run(cli: Cli, [typed]: string[], options: PanelOptions): Promise<number> {
  const repository = await openLocalRepository(cli.cwd, cli.env);
  const { config: written, project } = await loadProject(cli.env, repository);
  const config = withFlags(written, options);
  const personas = await loadPersonas("preview", project);
  const teamRules = await teamRulesOf(project);
  const selection = options.personas ?? [];
  const deepPanel = choosePanel(personas, "HYBRID", { ...config.preview, deep: true }, selection).map(({ id }) => id);

  const location = typed ?? (await devServerUrl(cli.cwd, repository.root));
  const site = siteLocationOf(cli.cwd, location, options.header, options.storageState);
  const base = options.baseline ?? config.preview.baselineUrl;
  const baseline = base
    ? siteLocationOf(cli.cwd, base, options.baselineHeader, options.baselineStorageState)
    : undefined;
  const named = [site, ...(baseline && options.baseline ? [baseline] : [])].map((each) => each.location);
  const journeys = await journeysOf(cli, repository, options, named);
  const model = await cli.openModel(config);
  if (model && config.preview.deep && !(await confirmDeep(cli, deepPanel, config))) {
    cli.warn("Nothing was reviewed. Leave out --deep for the smaller panel.");
    return EXIT.failed;
  }

  const out = resolve(cli.cwd, options.out ?? join(repository.root, "docs/design-panel"));
  const startedAt = performance.now();
  const result = await reviewPreview({
    target: site,
    baseline,
    config,
    personas,
    teamRules,
    selection,
    model,
    repository,
    env: cli.env,
    routes: options.routes,
    journeys,
    change: (model ?? baseline) && (await branchChange(repository, config, out)),
    decisions: model && (await readDecisions(repository)),
    whyNoModel: whyNoModel(cli, personasCanBlock({ baseline: baseline?.location }, config.preview)),
    out,
    ...progressCallbacks(cli),
  });
  cli.progress.finish();
  const { state } = previewVerdict({ review: result.review, withModel: model !== undefined }, config.preview);
  const finished = {
    ...result,
    state,
    usage: model?.usage() ?? NO_USAGE,
    seconds: (performance.now() - startedAt) / 1000,
  };
  await logRun(cli, finished);
  print(cli, finished, options.reportOnly === true);
  return exitCodeOf(finished);
}
