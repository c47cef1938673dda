import { problemOf, UsageError } from "../src/problem.js";
import { evaluate } from "./evaluate.js";
import { parseOptions } from "./options.js";
import { summaryMarkdown } from "./report.js";

try {
  const options = parseOptions(process.argv.slice(2));
  const results = await evaluate(options, process.env, console.error);
  console.log(`${summaryMarkdown(results)}\nEvery review and results.json are in ${options.out}`);
  if (results.trials.some(({ failures }) => failures.length > 0)) process.exitCode = 1;
} catch (error) {
  const { problem, cause, fix } = problemOf(error, "The evaluation stopped.");
  console.error(`${problem}\nCause: ${cause}\nFix: ${fix}`);
  process.exitCode = error instanceof UsageError ? 3 : 2;
}
