// Implements `review --pr`, a dry run of the gate on a real pull request.
import type { Subject } from "../../../gate/gate.js";
import { passes } from "../../../gate/state.js";
import type { GitHub } from "../../../github/github.js";
import { type Model, watched } from "../../../model/model.js";
import { modelsFromEnvironment } from "../../../model/providers.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { type DryRunPosts, dryRun } from "../../../pull-request/publish/dry-run.js";
import { jsonReport } from "../../../report/json.js";
import type { ReportedSubject } from "../../../report/subject.js";
import { documentTags } from "../../../report/subject.js";
import { inline, stateLabel, usageLine } from "../../../report/terminal.js";
import { plain } from "../../../text/escape.js";
import { totalUsage } from "../../../usage.js";
import { type Cli, EXIT } from "../cli.js";
import { connectRepository } from "../github.js";
import { exitCodeOf } from "./outcome.js";

const PULL = /^(?:https:\/\/github\.com\/)?(\w[\w-]*)\/(\.?[\w-][\w.-]*)(?:#|\/pull\/)([1-9]\d{0,8})(?:\/\w*)?$/;

function connect({ env }: Cli, typed: string): { github: GitHub; number: number } {
  const [, owner, repo, number] = PULL.exec(typed.trim()) ?? [];
  if (!owner || !repo) {
    throw new UsageError({
      problem: `"${typed}" names no pull request.`,
      cause: "--pr takes OWNER/REPO#NUMBER, or an address on github.com.",
      fix: "Write it as --pr octo-org/shop#12.",
    });
  }
  return { github: connectRepository(env, owner, repo, "The pull request cannot be read."), number: Number(number) };
}

function reported(subject: Subject): ReportedSubject {
  const { name, state, problem } = subject;
  switch (subject.kind) {
    case "design":
      return { kind: "design", name, state, problem, tags: documentTags(subject.review), review: subject.review };
    case "preview":
      return { kind: "preview", name, state, problem, tags: subject.review?.tags ?? [], review: subject.review };
    case "implementation":
      return { kind: "implementation", name, state, problem, tags: [], review: subject.review };
  }
}

function printPosts(cli: Cli, { comments, reviews, check }: DryRunPosts, summary: string): void {
  const post = (title: string, body: string): void =>
    cli.print(`${cli.colors.bold(`── ${inline(title)}`)}\n\n${plain(body).trim()}\n`);
  for (const review of reviews) {
    post("Review", review.body);
    for (const { path, line, body } of review.comments) post(`Inline comment on ${path}:${line}`, body);
  }
  for (const comment of comments) post("Comment", comment);
  if (comments.length === 0) post("No new comment. The summary stands as", summary);
  if (check) cli.print(`Check "${check.name}": ${check.conclusion ?? "in progress"}, ${inline(check.title)}`);
}

/** Does what the bot would do now, and prints its posts instead of making them. */
export async function dryRunPull(cli: Cli, typed: string): Promise<{ subjects: ReportedSubject[]; exitCode: number }> {
  const startedAt = performance.now();
  const { github, number } = connect(cli, typed);
  const opened: Model[] = [];
  const models = cli.flags.model ? modelsFromEnvironment(cli.env) : undefined;
  const host = {
    github,
    models: models && watched(models, opened),
    secret: cli.env.DESIGN_GATE_STATE_SECRET,
    log: cli.note,
  };
  const { state, gate, summary, failure, wouldPost } = await dryRun(host, number);
  if (failure) throw failure;
  if (!state || !gate)
    throw new ProblemError({
      problem: `${typed} was not reviewed.`,
      cause: "It is closed.",
      fix: "Name an open pull request.",
    });

  const subjects = gate.subjects.map(reported);
  const usage = totalUsage(opened.map((model) => model.usage()));
  if (cli.flags.json) {
    const { comments, reviews } = wouldPost;
    cli.printJson({
      ...jsonReport(subjects, usage, state),
      error: gate.problems[0],
      would_post: { summary, comments, reviews },
    });
  } else {
    printPosts(cli, wouldPost, summary);
    cli.print(`${inline(typed)}: ${stateLabel(state, cli)}. This was a dry run: nothing was posted.`);
    cli.print(cli.colors.dim(usageLine(usage, (performance.now() - startedAt) / 1000)));
  }
  if (passes(state) || state === "awaiting_approval") return { subjects, exitCode: EXIT.ok };
  // The pull request can be held while every subject passes, as it is by a broken config or by `/defer`.
  return { subjects, exitCode: exitCodeOf(subjects) || (state === "incomplete" ? EXIT.failed : EXIT.blocked) };
}
