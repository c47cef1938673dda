// Runs the real implementations: the product checks each change against its design, and a blind call says which of the
// labelled promises the reported gaps are about.
import { z } from "zod";
import type { Config } from "../../src/config/schema.js";
import { blockOf, records } from "../../src/design/material.js";
import { type ImplementationReview, isGap, promiseTally } from "../../src/findings/implementation-review.js";
import { designMaterial } from "../../src/implementation/promises.js";
import { reviewImplementation } from "../../src/implementation/review.js";
import { FENCE_RULE } from "../../src/model/fence.js";
import type { Model } from "../../src/model/model.js";
import { sentencesOf } from "../../src/problem.js";
import { prose } from "../../src/text/escape.js";
import { totalUsage, type Usage } from "../../src/usage.js";
import { section } from "../report.js";
import { type Score, share } from "../score.js";
import type { ImplementationCase, RealSubmission } from "./cases.js";

export interface ImplementationTrial {
  case: string;
  repo: string;
  review: ImplementationReview;
  /** Each labelled promise, with the ids of the product's results that are about it. */
  labels: { id: string; isGap: boolean; gaps: string[]; unclear: string[] }[];
  failures: string[];
  usage: Usage;
}

const MATCH = `You match the gaps that a tool reported between a design and its code to statements about the same code.

${FENCE_RULE}

For each statement, list the reports that complain about the very thing that the statement describes, whether the statement says that it was built or not. A report about another aspect of the same feature or passage does not count. Do not decide who is right.`;

const matchSchema = z.object({
  statements: z.array(z.object({ id: z.string(), reason: z.string(), reports: z.array(z.string()) })),
});

export async function runImplementation(
  real: ImplementationCase,
  { path, text, description, codebase }: RealSubmission,
  { config, openModel }: { config: Config; openModel(): Model },
): Promise<ImplementationTrial> {
  const [model, design] = [openModel(), [{ path, text }]];
  const review = await reviewImplementation({ design, description, codebase, config, model });
  const reports = review.promises.filter(({ status }) => status !== "met" && status !== "later");
  const own = [
    ...designMaterial(design),
    ...blockOf(
      records(
        "statements",
        real.promises.map(({ id, what }) => ({ id, what })),
      ),
      records(
        "reports",
        reports.map(({ id, text: promise, reason }) => ({ id, promise, reason })),
      ),
    ),
  ];
  const matched =
    reports.length > 0
      ? await openModel().ask({ role: "judge", system: MATCH, shared: [], own, schema: matchSchema })
      : undefined;
  const labels = real.promises.map(({ id, state }) => {
    const about = reports.filter((report) =>
      matched?.statements.some((each) => each.id === id && each.reports.includes(report.id)),
    );
    const ids = (gap: boolean): string[] => about.filter((report) => isGap(report) === gap).map((report) => report.id);
    return { id, isGap: state !== "met", gaps: ids(true), unclear: ids(false) };
  });
  const failures = review.failure ? [sentencesOf(review.failure)] : [];
  return { case: real.id, repo: real.repo, review, labels, failures, usage: model.usage() };
}

export function scoreImplementations(trials: readonly ImplementationTrial[]): Score {
  const labels = trials.flatMap((trial) => trial.labels);
  const met = labels.filter((label) => !label.isGap);
  return {
    figures: {
      "Known gaps reported": share(
        labels.filter((label) => label.isGap),
        ({ gaps }) => gaps.length > 0,
      ),
      "Met promises called a gap": share(met, ({ gaps }) => gaps.length > 0),
      "Met promises called unclear": share(met, ({ gaps, unclear }) => gaps.length === 0 && unclear.length > 0),
      "Checks that did not finish": share(trials, ({ failures }) => failures.length > 0),
    },
    usage: totalUsage(trials.map(({ usage }) => usage)),
  };
}

export function implementationMarkdown({ review, labels, failures, ...trial }: ImplementationTrial): string {
  const bullets = (heading: string, lines: string[]): string[] =>
    section(
      heading,
      lines.map((line) => `- ${prose(line)}`),
      "\n",
    );
  return `${[
    `# ${trial.case}`,
    `${promiseTally(review.promises)}.`,
    ...bullets("Unfinished", failures),
    ...bullets(
      "Labels",
      labels.map(
        ({ id, isGap: gap, gaps }) => `${id} (${gap ? "a gap" : "met"}): ${gaps.join(", ") || "no gap reported"}`,
      ),
    ),
    ...bullets(
      "Promises",
      review.promises.map(({ id, status, text, reason }) => `${id}, ${status}: ${text} ${reason}`),
    ),
    ...bullets(
      "Not in the design",
      review.unmentioned.map(({ text }) => text),
    ),
  ].join("\n\n")}\n`;
}
