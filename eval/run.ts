import { problemOf, UsageError } from "../src/problem.js";
import { evaluate } from "./evaluate.js";
import { parseOptions } from "./options.js";
import { evaluateReal } from "./real/evaluate.js";
import { summaryMarkdown } from "./report.js";

try {
  const options = parseOptions(process.argv.slice(2));
  const results = options.real
    ? await evaluateReal(options, options.real, process.env, console.error)
    : await evaluate(options, process.env, console.error);
  const summary = "summary" in results ? results.summary : summaryMarkdown(results);
  console.log(`${summary}\nEvery review and results.json are in ${options.out}`);
  if (results.trials.some(({ failures }) => failures.length > 0)) process.exitCode = 1;
} catch (error) {
  const { problem, cause, fix } = problemOf(error, "The evaluation stopped.");
  console.error(`${problem}\nCause: ${cause}\nFix: ${fix}`);
  process.exitCode = error instanceof UsageError ? 3 : 2;
}
