import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { z } from "zod";
import { type InterviewQuestion, openQuestion } from "../../../decisions/question.js";
import { messageOf, ProblemError, UsageError } from "../../../problem.js";
import { tooLarge } from "../../../repository/too-large.js";
import { decodeText } from "../../../text/decode.js";
import type { Token } from "../../../tokens/token.js";
import type { Cli } from "../cli.js";

const MAX_FILE_BYTES = 5 * 1024 * 1024;

async function readNamedFile(cli: Cli, typed: string): Promise<Uint8Array> {
  const file = resolve(cli.cwd, typed);
  const problem = `${typed} could not be read.`;
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile())
    throw new UsageError({
      problem,
      cause: stats ? "It is not a file." : "There is no such file.",
      fix: "Check the path.",
    });
  if (stats.size > MAX_FILE_BYTES) throw tooLarge(typed, stats.size, MAX_FILE_BYTES);
  return readFile(file).catch((error: unknown) => {
    throw new ProblemError({ problem, cause: messageOf(error), fix: "Check the file's permissions." });
  });
}

/** Reads the design tokens in the file of `--from-handoff`. */
export async function readHandoff(cli: Cli, typed: string): Promise<Token[]> {
  const { readTokens } = await import("../../../tokens/read.js");
  return readTokens(await readNamedFile(cli, typed), typed);
}

const questionsSchema = z.array(z.object({ id: z.string(), text: z.string() })).default([]);
const reportSchema = z.object({ subjects: z.array(z.object({ questions: questionsSchema })) });

/** Reads the reviewers' questions from the file of `--from-review`, which holds the output of `review --json`. */
export async function readReviewerQuestions(cli: Cli, typed: string): Promise<InterviewQuestion[]> {
  const text = decodeText(await readNamedFile(cli, typed), typed);
  try {
    const { subjects } = reportSchema.parse(JSON.parse(text));
    return subjects.flatMap(({ questions }) => questions.map(({ id, text }) => openQuestion(text, id)));
  } catch {
    throw new ProblemError({
      problem: `${typed} holds no reviewers' questions.`,
      cause: "It is not the JSON report of a review.",
      fix: "Make one with `design-gate review --json > review.json`.",
    });
  }
}
