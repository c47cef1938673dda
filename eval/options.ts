import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf, UsageError } from "../src/problem.js";

const USAGE =
  "npm run eval -- [--real DIR [--labels FILE]] [--only a,b] [--skip-baseline] [--skip-fix-round] [--out DIR] [--model NAME] [--concurrency N]";

export interface Options {
  /** The folder of clones. With it the real designs are run, and without it the planted set. */
  real?: string;
  labels?: string;
  only?: string[];
  baseline: boolean;
  fixRound: boolean;
  out: string;
  model?: string;
  /** Reviews under way at once. */
  concurrency: number;
}

export function parseOptions(args: string[]): Options {
  try {
    const { values } = parseArgs({
      args,
      options: {
        real: { type: "string" },
        labels: { type: "string" },
        only: { type: "string", multiple: true },
        "skip-baseline": { type: "boolean" },
        "skip-fix-round": { type: "boolean" },
        out: { type: "string", default: `eval/results/${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}` },
        model: { type: "string" },
        concurrency: { type: "string", default: "2" },
      },
    });
    if (!/^[1-9]\d*$/.test(values.concurrency)) throw new Error("--concurrency is not a whole number above 0.");
    return {
      real: values.real && resolve(values.real),
      labels: values.labels,
      only: values.only?.flatMap((list) => list.split(",")).map((name) => name.trim()),
      baseline: !values["skip-baseline"],
      fixRound: !values["skip-fix-round"],
      out: resolve(values.out),
      model: values.model?.trim() || undefined,
      concurrency: Number(values.concurrency),
    };
  } catch (error) {
    throw new UsageError({ problem: "No case was run.", cause: messageOf(error), fix: `Usage: ${USAGE}` });
  }
}
