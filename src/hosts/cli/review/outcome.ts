// What `review` leaves for a script to read: its exit code and its SARIF log.
import { constants } from "node:fs";
import { access, mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { productVersion } from "../../../assets.js";
import { passes } from "../../../gate/state.js";
import { messageOf, UsageError } from "../../../problem.js";
import { sarifLog } from "../../../report/sarif.js";
import { type ReportedSubject, reviewersOf } from "../../../report/subject.js";
import { type Cli, EXIT } from "../cli.js";

/** Whether the subject got at least a part of its review. */
function wasReviewed(subject: ReportedSubject): boolean {
  return subject.state !== "incomplete" || reviewersOf(subject).some(({ failure }) => !failure);
}

/**
 * A blocker or a partial review gives 1, and a run in which nothing could be reviewed gives 2. A subject that only
 * awaits a person's approval gives 0, because nobody can approve on the command line.
 */
export function exitCodeOf(subjects: readonly ReportedSubject[]): number {
  const open = subjects.filter(({ state }) => !passes(state));
  if (open.some(({ review }) => review?.findings.some((finding) => finding.blocking))) return EXIT.blocked;
  if (open.every(({ state }) => state === "awaiting_approval")) return EXIT.ok;
  return subjects.some(wasReviewed) ? EXIT.blocked : EXIT.failed;
}

/** Checks the log's destination before any money is spent, and returns the function that writes the log. */
export async function openSarif(cli: Cli, typed?: string): Promise<(subjects: ReportedSubject[]) => Promise<void>> {
  if (typed === undefined) return async () => {};
  const file = resolve(cli.cwd, typed);
  const refusal = (cause: string): UsageError =>
    new UsageError({
      problem: `The SARIF log cannot be written to ${typed}.`,
      cause,
      fix: "Name a file, as in --sarif review.sarif.",
    });
  const existing = await stat(file).catch(() => undefined);
  if (existing?.isDirectory()) throw refusal("It is a folder.");
  // In `review --sarif plan.md` the document is taken for the log's name, and would be overwritten.
  if (/\.(md|mdx|markdown)$/i.test(typed)) throw refusal("That is the name of a Markdown document.");
  try {
    await mkdir(dirname(file), { recursive: true });
    await access(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw refusal(messageOf(error));
  }
  return (subjects) => writeFile(file, `${JSON.stringify(sarifLog(subjects, productVersion()), null, 2)}\n`);
}
