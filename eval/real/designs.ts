// Runs one real design: a first round by the product and by the baseline, and then the blind judging.
import type { DesignReview } from "../../src/findings/design-review.js";
import type { Finding } from "../../src/findings/finding.js";
import { prose } from "../../src/text/escape.js";
import { totalUsage, type Usage } from "../../src/usage.js";
import { findingItem, section } from "../report.js";
import { failuresOf, reviewAs } from "../review-documents.js";
import { type Score, share } from "../score.js";
import type { Arm, Bench } from "../trial.js";
import type { RealCase, RealSubmission } from "./cases.js";
import { type Judgement, judge } from "./judge.js";

export interface DesignTrial {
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

export function scoreDesigns(trials: readonly DesignTrial[]): Score {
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

export function designMarkdown({ judged, review, failures, defects, ...trial }: DesignTrial): string {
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

export async function runDesign(
  real: RealCase,
  submission: RealSubmission,
  { config, openModel }: Bench,
  arms: readonly Arm[],
): Promise<DesignTrial[]> {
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
  return reviews.map(({ raised, ...trial }) => ({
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
}
