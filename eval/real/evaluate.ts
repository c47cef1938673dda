// Runs the real designs and the real implementations, and counts those that were tuned on apart from the others.
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Environment } from "../../src/environment.js";
import { openBench } from "../evaluate.js";
import type { Options } from "../options.js";
import { scoreTable, section } from "../report.js";
import type { Score } from "../score.js";
import { chosen } from "../set.js";
import type { Arm } from "../trial.js";
import { casesIn, openSubmission, TUNED_ON } from "./cases.js";
import { type DesignTrial, designMarkdown, runDesign, scoreDesigns } from "./designs.js";
import {
  type ImplementationTrial,
  implementationMarkdown,
  runImplementation,
  scoreImplementations,
} from "./implementations.js";

export interface RealResults {
  trials: (DesignTrial | ImplementationTrial)[];
  summary: string;
}

function tablesOf<Trial extends { repo: string }>(
  noun: string,
  trials: readonly Trial[],
  score: (group: Trial[]) => Record<string, Score>,
): string[] {
  return [true, false].flatMap((isTuned) => {
    const group = trials.filter(({ repo }) => TUNED_ON.includes(repo) === isTuned);
    const heading = `${noun}, in ${isTuned ? "the repositories that were tuned on" : "other repositories"}`;
    return group.length > 0 ? section(heading, scoreTable(score(group))) : [];
  });
}

export async function evaluateReal(
  options: Options,
  folder: string,
  env: Environment,
  log: (line: string) => void,
): Promise<RealResults> {
  const files = options.labels
    ? [options.labels]
    : ["defects.json", "implementations.json"].map((name) => new URL(name, import.meta.url));
  const all = files.flatMap((file) => casesIn(JSON.parse(readFileSync(file, "utf8"))));
  const cases = chosen(all, ({ id }) => id, options.only);
  const bench = openBench(options, env, log);
  // Every clone is opened first, so that a missing one costs nothing.
  const opened = await Promise.all(
    cases.map(async (real) => ({ real, submission: await openSubmission(folder, real, env) })),
  );
  const arms: Arm[] = options.baseline ? ["panel", "baseline"] : ["panel"];
  const write = (name: string, text: string): Promise<void> => writeFile(join(options.out, name), text);
  await mkdir(options.out, { recursive: true });

  const designs: DesignTrial[] = [];
  const implementations: ImplementationTrial[] = [];
  await pLimit(options.concurrency).map(opened, async ({ real, submission }) => {
    if ("defects" in real) {
      const trials = await runDesign(real, submission, bench, arms);
      for (const trial of trials) await write(`${real.id}-${trial.arm}.md`, designMarkdown(trial));
      designs.push(...trials);
    } else {
      const trial = await runImplementation(real, submission, bench);
      await write(`${real.id}-implementation.md`, implementationMarkdown(trial));
      implementations.push(trial);
    }
    log(`${real.id}: done`);
  });

  const byArm = (group: DesignTrial[]): Record<string, Score> =>
    Object.fromEntries(arms.map((arm) => [arm, scoreDesigns(group.filter((trial) => trial.arm === arm))]));
  const summary = `${[
    "# Real work",
    `Model: ${bench.config.model.default}. Cases: ${cases.map(({ id }) => id).join(", ")}. They are model-labelled, and a blind call matches findings to the labels.`,
    ...tablesOf("Designs", designs, byArm),
    ...tablesOf("Implementations", implementations, (group) => ({ check: scoreImplementations(group) })),
  ].join("\n\n")}\n`;
  const results = { trials: [...designs, ...implementations], summary };
  await write("results.json", `${JSON.stringify(results, null, 2)}\n`);
  await write("summary.md", summary);
  return results;
}
