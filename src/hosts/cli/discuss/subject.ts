// Works out what `discuss` is about: a topic, the documents that were named, or those that the branch changes.
import { statSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { Config } from "../../../config/schema.js";
import { isCycleName, storable } from "../../../decisions/decision.js";
import type { InterviewQuestion } from "../../../decisions/question.js";
import { filesOf, isProse } from "../../../design/feature/files.js";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../../design/subjects.js";
import { ProblemError, UsageError } from "../../../problem.js";
import type { LocalRepository } from "../../../repository/local.js";
import { clip } from "../../../text/clip.js";
import type { Cli } from "../cli.js";
import { isOnDisk, refuseMistypedFile } from "../file-or-words.js";
import { type DocumentFile, defaultDocuments, namedDocuments, textOf } from "../review/document-files.js";
import { openQuestionsOf } from "../rounds/answers.js";
import { keptFinder } from "../rounds/subjects.js";

export interface Subject {
  name: string;
  /** The reviewers' open questions about the documents. */
  questions: InterviewQuestion[];
  /** The text of each document, or the topic. */
  designs: string[];
  /** A subject that a person names is a cycle of its own, so that it is asked for its own scope and success. */
  cycle?: string;
}

const MAX_CYCLE_NAME = 80;

function cycleOf(name: string): string | undefined {
  const cycle = clip(storable(name.replaceAll("*", "")).replace(/^[^\p{L}\p{N}]+/u, ""), MAX_CYCLE_NAME);
  return isCycleName(cycle) ? cycle : undefined;
}

async function subjectOf(cli: Cli, files: DocumentFile[]): Promise<Subject> {
  if (files.length > MAX_DOCUMENTS) throw new ProblemError(tooManyDocuments(files.length));
  const subject: Subject = { name: files.map(({ name }) => name).join(", "), questions: [], designs: [] };
  const findKept = keptFinder(cli);
  for (const file of files) {
    const text = await textOf(file);
    const parts = filesOf(file.path, text).filter((part) => !part.name || isProse(part));
    subject.designs.push(parts.map((part) => part.text).join("\n"));
    subject.questions.push(...openQuestionsOf(await findKept(file, text)));
  }
  return subject;
}

function topicOf(cli: Cli, words: string[]): Subject {
  const topic = words.join(" ").trim();
  // The shell has split these words, so one that has a folder or a document's ending was meant as a file.
  const paths = words.length > 1 ? words.filter((word) => /\.(md|mdx|markdown)$/i.test(word)) : [];
  for (const typed of [topic, ...paths]) refuseMistypedFile(cli, typed, "topic");
  if (topic) return { name: `the topic "${clip(topic, 200)}"`, questions: [], designs: [topic], cycle: cycleOf(topic) };
  throw new UsageError({
    problem: "There is nothing to discuss.",
    cause: "The topic is empty.",
    fix: 'Name a topic or a document, as in `design-gate discuss "a waiting list"`.',
  });
}

/** The interview needs no document, so a branch that cannot be compared or read leaves it without a subject. */
async function branchSubject(cli: Cli, home: LocalRepository, config: Config): Promise<Subject | undefined> {
  try {
    const files = home.git ? await defaultDocuments({ ...cli, note: () => {} }, home, config) : [];
    return files.length > 0 ? await subjectOf(cli, files) : undefined;
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

export async function readSubject(
  cli: Cli,
  home: LocalRepository,
  config: Config,
  words: string[],
): Promise<Subject | undefined> {
  if (words.length === 0) return branchSubject(cli, home, config);
  const names = isOnDisk(cli, words.join(" ")) ? [words.join(" ")] : words;
  if (!names.every((name) => isOnDisk(cli, name))) return topicOf(cli, words);
  // A plain word such as "billing" is a topic, even where a folder of code has that name.
  const mayBeTopic = names.every((name) => /^[^./\\]+$/.test(name) && statSync(resolve(cli.cwd, name)).isDirectory());
  const files = await namedDocuments(cli, home, names).catch((error: unknown) => {
    if (mayBeTopic && error instanceof UsageError) return undefined;
    throw error;
  });
  if (!files) return topicOf(cli, words);
  const cycle = cycleOf(files.map(({ path }) => posix.basename(path).replace(/\.\w+$/, "")).join(", "));
  return { ...(await subjectOf(cli, files)), cycle };
}
