// Runs the real designs: a first round by the product and by the baseline, then the blind judging, then the counts.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Environment } from "../../src/environment.js";
import type { DesignReview } from "../../src/findings/design-review.js";
import type { Finding } from "../../src/findings/finding.js";
import { prose } from "../../src/text/escape.js";
import { totalUsage, type Usage } from "../../src/usage.js";
import { openBench } from "../evaluate.js";
import type { Options } from "../options.js";
import { findingItem, scoreTable, section } from "../report.js";
import { failuresOf, reviewAs } from "../review-documents.js";
import { type Score, share } from "../score.js";
import { chosen } from "../set.js";
import type { Arm } from "../trial.js";
import { loadRealCases, openSubmission, TUNED_ON } from "./cases.js";
import { type Judgement, judge } from "./judge.js";

interface RealTrial {
  case: string;
  repo: string;
  arm: Arm;
  defects: string[];
  review: DesignReview;
  /** The findings that a model raised, with what the judge made of each. */
  judged: (Finding & Judgement)[];
  failures: string[];
  usage: Usage;
}

export interface RealResults {
  /** By group of repositories, and then by arm. */
  scores: Record<string, Record<string, Score>>;
  trials: RealTrial[];
  summary: string;
}

function scoreOf(trials: readonly RealTrial[]): Score {
  const whole = trials.filter(({ failures }) => failures.length === 0);
  const byDefect = whole.flatMap(({ defects, judged }) =>
    defects.map((id) => judged.filter((each) => each.defects.includes(id))),
  );
  const findings = whole.flatMap(({ judged }) => judged);
  const repeats = whole.flatMap(({ judged }) =>
    judged.filter(({ fault }, at) => judged.findIndex((other) => other.fault === fault) < at),
  );
  return {
    figures: {
      "Known defects blocked": share(byDefect, (matches) => matches.some(({ blocking }) => blocking)),
      "Known defects mentioned": share(byDefect, (matches) => matches.length > 0),
      "Blockers judged must-fix": share(
        findings.filter(({ blocking }) => blocking),
        ({ mustFix }) => mustFix?.holds,
      ),
      "Findings that repeat another": { count: repeats.length, of: findings.length },
      "Findings whose evidence failed verification": share(findings, ({ unverified }) => unverified),
      "Reviews left out as unfinished": share(trials, ({ failures }) => failures.length > 0),
    },
    usage: totalUsage(trials.map(({ usage }) => usage)),
  };
}

function trialMarkdown({ judged, review, failures, defects, ...trial }: RealTrial): string {
  const items = judged.map((finding, at) => {
    const { defects: matched, fault, mustFix } = finding;
    const verdict = mustFix && `${mustFix.holds ? "Must-fix" : "Not must-fix"}: ${prose(mustFix.reason)}`;
    return `${findingItem(finding, at)}  \n   **Judge:** fault ${fault}, matches ${matched.join(", ") || "none"}. ${verdict ?? ""}`;
  });
  const missed = defects.filter((id) => !judged.some((finding) => finding.defects.includes(id)));
  const overruled = review.overruled?.map(({ finding, outcome, reason }) => `${finding.title} (${outcome}). ${reason}`);
  const bullets = (heading: string, lines: readonly string[] = []): string[] =>
    section(
      heading,
      lines.map((line) => `- ${prose(line)}`),
      "\n",
    );
  return `${[
    `# ${trial.case}, ${trial.arm}`,
    ...bullets("Unfinished", failures),
    ...bullets("Defects not mentioned", missed),
    ...section("Findings", items),
    ...bullets("Set aside by the chair", overruled),
    ...bullets("Notes", review.notes),
  ].join("\n\n")}\n`;
}

export async function evaluateReal(
  options: Options,
  folder: string,
  env: Environment,
  log: (line: string) => void,
): Promise<RealResults> {
  const cases = chosen(loadRealCases(options.labels), ({ id }) => id, options.only);
  const { config, openModel } = openBench(options, env, log);
  // Every clone is opened first, so that a missing one costs nothing.
  const opened = await Promise.all(
    cases.map(async (real) => ({ real, submission: await openSubmission(folder, real, env) })),
  );
  const arms: Arm[] = options.baseline ? ["panel", "baseline"] : ["panel"];
  await mkdir(options.out, { recursive: true });

  const byCase = await pLimit(options.concurrency).map(opened, async ({ real, submission }): Promise<RealTrial[]> => {
    const request = { ...submission, config, trusted: submission.codebase.base.repository };
    const reviews = await Promise.all(
      arms.map(async (arm) => {
        const model = openModel();
        const review = await reviewAs(arm, request, model);
        return { arm, review, usage: model.usage(), raised: review.findings.filter(({ basis }) => basis === "judged") };
      }),
    );
    const judgements = await judge(
      openModel(),
      real,
      submission,
      reviews.flatMap(({ raised }) => raised),
    );
    const trials = reviews.map(({ raised, ...trial }) => ({
      ...trial,
      case: real.id,
      repo: real.repo,
      defects: real.defects.map(({ id }) => id),
      judged: [...judgements]
        .filter(([finding]) => raised.includes(finding))
        .sort(([a], [b]) => raised.indexOf(a) - raised.indexOf(b))
        .map(([finding, judgement]) => ({ ...finding, ...judgement })),
      failures: failuresOf(trial.review),
    }));
    for (const trial of trials) await writeFile(join(options.out, `${real.id}-${trial.arm}.md`), trialMarkdown(trial));
    log(`${real.id}: done`);
    return trials;
  });

  const trials = byCase.flat();
  const groups = { "Repositories that were tuned on": true, "Other repositories": false };
  const scores = Object.entries(groups).flatMap(([name, isTuned]) => {
    const group = trials.filter(({ repo }) => TUNED_ON.includes(repo) === isTuned);
    const byArm = arms.map((arm) => [arm, scoreOf(group.filter((trial) => trial.arm === arm))] as const);
    return group.length > 0 ? [[name, Object.fromEntries(byArm)] as const] : [];
  });
  const summary = `${[
    "# Real designs",
    `Model: ${config.model.default}. Cases: ${cases.map(({ id }) => id).join(", ")}. The defects are model-labelled, and a blind call matches findings to them.`,
    ...scores.flatMap(([name, byArm]) => section(name, scoreTable(byArm))),
  ].join("\n\n")}\n`;
  const results = { scores: Object.fromEntries(scores), trials, summary };
  await writeFile(join(options.out, "results.json"), `${JSON.stringify(results, null, 2)}\n`);
  await writeFile(join(options.out, "summary.md"), summary);
  return results;
}
