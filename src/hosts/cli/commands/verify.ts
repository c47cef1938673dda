import { realpath } from "node:fs/promises";
import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { filesOf } from "../../../design/feature/files.js";
import { featureAround } from "../../../design/layouts/layouts.js";
import { readDocument } from "../../../design/subjects.js";
import { implementationVerdict } from "../../../gate/implementations/verdict.js";
import { changedCode } from "../../../implementation/diff.js";
import type { ImplementationRequest } from "../../../implementation/request.js";
import { UsageError } from "../../../problem.js";
import { jsonReport } from "../../../report/json.js";
import { hanging, usageLine } from "../../../report/terminal.js";
import { implementationReport } from "../../../report/terminal-implementation.js";
import { readBranch } from "../../../repository/branch.js";
import { type LocalRepository, openLocalRepository, pathWithin } from "../../../repository/local.js";
import { type Cli, EXIT } from "../cli.js";
import { localCodebase } from "../codebase.js";
import { missingFile } from "../missing-file.js";
import { loadProject } from "../project.js";
import { verifyInRounds } from "../rounds/implementation.js";
import { openStore } from "../rounds/store.js";
import { requireModel } from "../writing/model.js";

const EXIT_BY_STATE = {
  approved: EXIT.ok,
  awaiting_approval: EXIT.ok,
  needs_revision: EXIT.blocked,
  incomplete: EXIT.failed,
};

const NEXT =
  "Next: change the code or the design, then verify again. `design-gate dismiss ID REASON` closes a gap that is wrong.";

export function define(command: Command): void {
  command
    .argument("<design>", "the design document, or a feature's folder")
    .option("--base <ref>", "check what changed since this branch, tag or commit")
    .option("--fresh", "check every promise again, whatever earlier runs found");
}

async function readDesign(
  cli: Cli,
  project: LocalRepository,
  typed: string,
): Promise<{ name: string; design: ImplementationRequest["design"] }> {
  const file = await realpath(resolve(cli.cwd, typed)).catch(() => undefined);
  const inside = file && pathWithin(project.root, file);
  const path = inside && (featureAround(inside)?.path ?? inside);
  const text = path && (await readDocument(project, path));
  if (path && text?.trim()) return { name: path, design: filesOf(path, text) };
  const problem = `${typed} cannot be the design.`;
  const fix = "Give the path of the design, as in `design-gate verify docs/plans/export-design.md`.";
  if (!file) throw missingFile(cli, typed, problem, fix);
  const cause = "It is empty, or it is neither a document nor a feature's folder of this repository.";
  throw new UsageError({ problem, cause, fix });
}

export async function run(
  cli: Cli,
  [typed = ""]: string[],
  options: { base?: string; fresh?: boolean },
): Promise<number> {
  const startedAt = performance.now();
  const project = await openLocalRepository(cli.cwd, cli.env);
  if (!project.git) {
    throw new UsageError({
      problem: "There is no change to check.",
      cause: `${project.root} is not in a git repository.`,
      fix: "Run the command in a checkout of the project.",
    });
  }
  const { config } = await loadProject(cli.env, project);
  const { name, design } = await readDesign(cli, project, typed);
  const branch = await readBranch(project.git, options.base);
  const codebase = await localCodebase(project, branch);
  const model = await requireModel(cli, config, "verify");
  if (branch.base) cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
  if (changedCode(codebase).length === 0)
    cli.note("No code has changed, so the design is held to the repository as it is.");

  const request = { design, description: branch.description, config, codebase, model, onProgress: cli.progress.update };
  const kept = { store: await openStore(cli, project), path: name, fresh: options.fresh };
  const { review, history } = await verifyInRounds(cli, request, kept).finally(cli.progress.finish);
  const { state } = implementationVerdict(review);
  if (cli.flags.json) {
    cli.printJson(
      jsonReport(
        [{ kind: "implementation", name, state, tags: [], problem: review.failure, review, history }],
        model.usage(),
      ),
    );
  } else {
    const pathOf = (path: string): string => relative(cli.cwd, resolve(project.root, path));
    cli.print(`${implementationReport(name, review, { ...cli, pathOf }, history)}\n`);
    if (state === "needs_revision") cli.print(hanging("", NEXT, cli));
    cli.print(cli.colors.dim(usageLine(model.usage(), (performance.now() - startedAt) / 1000)));
  }
  return EXIT_BY_STATE[state];
}
