import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import PQueue from "p-queue";
import { configSchema } from "../src/config/schema.js";
import type { Environment } from "../src/environment.js";
import { createBudget } from "../src/model/budget.js";
import type { Models } from "../src/model/model.js";
import { modelsFromEnvironment } from "../src/model/providers.js";
import { timeoutOf } from "../src/model/variables.js";
import { UsageError } from "../src/problem.js";
import type { Options } from "./options.js";
import { type Results, summaryMarkdown, trialMarkdown, trialName } from "./report.js";
import { reviewDocumentCase } from "./review-documents.js";
import { reviewPageCase } from "./review-pages.js";
import { scoreDocuments, scorePages } from "./score.js";
import { loadSet } from "./set.js";
import type { Arm, Bench } from "./trial.js";

/** A page's review is a capture and two waves of calls, and each gets as long as one call may take. */
const PAGE_STEPS = 3;
const USUAL_STEP_SECONDS = 300;

function modelsFor(env: Environment): Models {
  const models = modelsFromEnvironment(env);
  if (models) return models;
  throw new UsageError({
    problem: "Review quality cannot be measured without a model.",
    cause: "The environment has no model key.",
    fix: "Set ANTHROPIC_API_KEY, or set up another provider and name its model with --model.",
  });
}

export function openBench(options: Options, env: Environment, log: (line: string) => void): Bench {
  const config = configSchema.parse({
    model: { default: options.model },
    preview: { timeCapSeconds: PAGE_STEPS * (timeoutOf(env) ?? USUAL_STEP_SECONDS) },
  });
  const models = modelsFor(env);
  const queue = new PQueue({ concurrency: options.concurrency });
  return {
    config,
    openModel: () => models.open({ settings: config.model, budget: createBudget(config.budget) }),
    async run(start) {
      const trial = await queue.add(start);
      await mkdir(join(options.out, trial.case), { recursive: true });
      await writeFile(join(options.out, `${trialName(trial)}.md`), trialMarkdown(trial));
      log(`${trialName(trial)}: ${trial.failures.length > 0 ? "unfinished" : "done"}`);
      return trial;
    },
  };
}

/** Runs the chosen cases, and writes each review, summary.md and results.json into `options.out`. */
export async function evaluate(options: Options, env: Environment, log: (line: string) => void): Promise<Results> {
  const set = loadSet(options.only);
  const bench = openBench(options, env, log);
  await mkdir(options.out, { recursive: true });
  const arms: Arm[] = options.baseline ? ["panel", "baseline"] : ["panel"];
  const { fixRound, out } = options;
  const [documents, pages] = await Promise.all([
    Promise.all(set.documents.flatMap((each) => arms.map((arm) => reviewDocumentCase(bench, each, { arm, fixRound })))),
    Promise.all(set.pages.map((page) => reviewPageCase(bench, page, { out, env }))),
  ]);
  const scores = arms.map((arm) => [arm, scoreDocuments(documents.flat().filter((trial) => trial.arm === arm))]);
  const results: Results = {
    model: bench.config.model.default,
    documents: documents.length > 0 ? Object.fromEntries(scores) : {},
    pages: pages.length > 0 ? { panel: scorePages(pages.flat()) } : {},
    trials: [...documents.flat(), ...pages.flat()],
  };
  await writeFile(join(out, "results.json"), `${JSON.stringify(results, null, 2)}\n`);
  await writeFile(join(out, "summary.md"), summaryMarkdown(results));
  return results;
}
