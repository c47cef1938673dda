import { join } from "node:path";
import picocolors from "picocolors";
import { type Fix, fixDocument } from "../../../authoring/fix/fix.js";
import { patchOf } from "../../../authoring/fix/patch.js";
import { readSaved, type SavedDesign, textOf } from "../../../authoring/fix/saved.js";
import { readDecisions } from "../../../decisions/read.js";
import { blockersOf } from "../../../findings/blockers.js";
import type { Finding } from "../../../findings/finding.js";
import { fixedByDefault } from "../../../findings/fixable.js";
import type { Model } from "../../../model/model.js";
import { type Problem, ProblemError, problemOf, UsageError } from "../../../problem.js";
import { hanging, inline, problemLines } from "../../../report/terminal.js";
import { plain } from "../../../text/escape.js";
import { maskSecrets } from "../../../text/secrets.js";
import type { Cli } from "../cli.js";
import { localCodebase } from "../codebase.js";
import type { DocumentFile } from "../review/document-files.js";
import type { ReviewSetup } from "../review/review-file.js";
import { reviewFiles } from "../review/review-files.js";
import type { Chosen } from "./only.js";
import { replaceFiles } from "./save.js";

/** One document's entry in the output of `--json`. */
export interface FixResult extends Omit<Fix, "changes"> {
  name: string;
  patch?: string;
  applied: boolean;
  /** The ids of the blockers that no applied edit addresses. */
  blockers: string[];
  error?: Problem;
}

type FixSetup = ReviewSetup & {
  model: Model;
  confirm(message: string): Promise<boolean>;
  /** The command that reviews the document again. */
  recheck(file: DocumentFile): string;
};

/** Shows the patch, and what it does about each finding that blocks, was addressed or needs a person. */
function proposal(cli: Cli, findings: readonly Finding[], fix: Fix, patch = ""): string {
  const { bold, dim, green, red, cyan, yellow } = cli.colors;
  const paints: Record<string, (text: string) => string> = { "+": green, "-": red, "@": cyan };
  const diff = plain(patch)
    .split("\n")
    .map((line) => paints[line.charAt(0)]?.(line) ?? line);
  const outcomes = findings.flatMap(({ id, title, severity, blocking }) => {
    const how = fix.addressed.find((each) => each.id === id)?.how;
    const question = fix.questions.find((each) => each.id === id)?.text;
    if (!how && !question && !blocking) return [];
    const outcome = question ? yellow(`For you to decide: ${inline(question)}`) : inline(how ?? "Not addressed.");
    return [hanging("- ", `${bold(inline(title))} ${dim(severity)}`, cli), hanging("  ", outcome, cli)];
  });
  return [...(patch ? diff : []), ...outcomes].join("\n");
}

/** Chooses what a fix takes on when nobody names findings. A round that still stands is not paid for again. */
async function chooseByReview(cli: Cli, file: DocumentFile, setup: FixSetup): Promise<Chosen> {
  const [{ review, problem, history } = {}] = await reviewFiles(cli, [file], setup);
  const failure = problem ?? review?.reviewers.find((reviewer) => reviewer.failure)?.failure;
  if (failure) throw new ProblemError(failure);
  if (history?.reused)
    cli.note(`${inline(file.name)} is unchanged, so the findings of round ${history.round} are used.`);
  const open = review?.findings ?? [];
  return { open, findings: fixedByDefault(open) };
}

/** Asks for a fix of these findings, and saves nothing. */
async function propose(
  cli: Cli,
  file: DocumentFile,
  setup: FixSetup,
  findings: Finding[],
  saved?: SavedDesign,
): Promise<Fix> {
  const { path, head, project, config } = file;
  if (findings.length === 0 || !saved) return { changes: [], addressed: [], questions: [] };
  cli.progress.update("fix", "running");
  const description = file.branch?.description ?? "";
  const source = await setup.findSource({ ...file, path: saved.files[0]?.path ?? path }, textOf(saved), description);
  const decisions = await readDecisions(project);
  const codebase = await localCodebase(head, file.branch);
  const request = {
    ...setup,
    source,
    description,
    decisions,
    config,
    codebase,
    trusted: project,
    path,
    saved,
    findings,
  };
  const fix = await fixDocument(request).catch((error: unknown) => {
    cli.progress.update("fix", "failed");
    throw error;
  });
  cli.progress.update("fix", "done");
  return fix;
}

/**
 * Shows a revision of the document for the `only` findings, or else for those of its review, and saves it once
 * confirmed. A failure is returned in the result, so that the other documents go on.
 */
export async function fixFile(cli: Cli, file: DocumentFile, setup: FixSetup, only?: Chosen): Promise<FixResult> {
  const { name, path, head } = file;
  const say = (text: string): void => (cli.flags.json || text === "" ? undefined : cli.print(text));
  try {
    const saved = await readSaved(head, path);
    const { open, findings } = only ?? (await chooseByReview(cli, file, setup));
    const fix = await propose(cli, file, setup, findings, saved).finally(cli.progress.finish);
    const { changes, addressed, questions } = fix;
    const patches = changes.map((each) => patchOf(each.path, maskSecrets(each.before), maskSecrets(each.after)));
    const patch = patches.join("") || undefined;
    say(proposal(cli, open, fix, patch));
    const applied = patch !== undefined && (await setup.confirm(`Apply this to ${inline(name)}?`));
    const replacements = (saved?.files ?? []).flatMap(({ path: at, content: expected }) =>
      changes
        .filter((each) => each.path === at)
        .map(({ content }) => ({ path: join(head.root, at), expected, content })),
    );
    if (applied) await replaceFiles(replacements);
    const unchanged = patch ? "not changed; --yes applies a fix without asking." : "no edit to make.";
    say(`${inline(name)}: ${applied ? `revised. Check it with \`${setup.recheck(file)}\`.` : unchanged}`);
    const left = blockersOf(open).filter(({ id }) => !(applied && addressed.some((each) => each.id === id)));
    return { name, patch, applied, addressed, questions, blockers: left.map(({ id }) => id) };
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const error = problemOf(cause, `${name} was not changed.`);
    cli.warn(
      [
        `${inline(name)}: not changed.`,
        ...problemLines(error, { ...cli, colors: picocolors.createColors(false) }),
      ].join("\n"),
    );
    return { name, applied: false, addressed: [], questions: [], blockers: [], error };
  }
}
