import { QUALITY_LOG, readExchanges } from "../../../authoring/interview/logs.js";
import { type QuestionStats, statsOf } from "../../../authoring/interview/quality.js";
import { SCHEMA_VERSION } from "../../../report/json.js";
import { inline } from "../../../report/terminal.js";
import { counted } from "../../../text/counted.js";
import type { Cli } from "../cli.js";

function flaggedLines({ id, text, asks, low, skipped }: QuestionStats): string {
  const percent = Math.round((100 * (low + skipped)) / asks);
  return `  ${inline(id)}: ${percent}% of ${asks} asks (${skipped} skipped, ${low} low)\n    ${inline(text)}`;
}

/** Prints the report of `discuss --stats`, which lists the questions that people often skip or answer poorly. */
export async function printStats(cli: Cli, root: string, cycle?: string): Promise<void> {
  const log = await readExchanges(root);
  if (log.unreadable > 0)
    cli.warn(`${counted(log.unreadable, "line")} of ${QUALITY_LOG.path} could not be read and did not count.`);
  const exchanges = log.exchanges.filter((exchange) => cycle === undefined || exchange.cycle === cycle);
  const questions = statsOf(exchanges);
  const flagged = questions.filter((question) => question.flagged);
  if (cli.flags.json) {
    cli.printJson({
      schema_version: SCHEMA_VERSION,
      exchanges: exchanges.length,
      flagged: flagged.map(({ id }) => id),
      questions,
    });
    return;
  }
  const rule = "skipped or rated low more than 60% of the time in three or more asks";
  cli.print(`${counted(exchanges.length, "exchange")} on ${counted(questions.length, "question")}.`);
  cli.print(
    flagged.length === 0
      ? `No question was ${rule}.`
      : [`Flagged, as ${rule}:`, ...flagged.map(flaggedLines)].join("\n"),
  );
}
