// `design-gate init` writes the workflows and a config that fit the project, and with `--agent` a skill for coding agents.
// It never overwrites what someone else wrote.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { CONFIG_PATHS, readConfigFile } from "../../../config/load.js";
import { DEFAULT_CONFIG } from "../../../config/schema.js";
import { layoutsIn } from "../../../design/layouts/layouts.js";
import { messageOf, ProblemError, UsageError } from "../../../problem.js";
import { STATUS_CONTEXT } from "../../../pull-request/publish/check.js";
import { SCHEMA_VERSION } from "../../../report/json.js";
import { openLocalRepository } from "../../../repository/local.js";
import { plain } from "../../../text/escape.js";
import { type Cli, EXIT } from "../cli.js";
import { detectDesignGlobs, detectHost } from "../init/detect.js";
import { ACTION_PLACEHOLDER, configFor, sweepFor, workflowFor } from "../init/files.js";
import { installSkill, type SkillFile, skillLine } from "../init/skill.js";

const WORKFLOW_PATHS = [".github/workflows/design-gate.yml", ".github/workflows/design-gate.yaml"];
const SWEEP_PATHS = WORKFLOW_PATHS.map((path) => path.replace("design-gate", "design-gate-sweep"));
const AGENTS_NEED = "Where coding agents run, install the design-gate command and set a model key.";

export function define(command: Command): void {
  command
    .option("--action <owner/repo@ref>", "where the workflow gets Design Gate from", ACTION_PLACEHOLDER)
    .option("--agent", "install a skill that has coding agents review and fix a design before its pull request");
}

/** Writes the first of the paths, unless one of them exists. */
async function create(
  root: string,
  paths: readonly string[],
  text: string,
): Promise<{ path: string; written: boolean }> {
  const [path = ""] = paths;
  const existing = paths.find((each) => existsSync(join(root, each)));
  if (existing) return { path: existing, written: false };
  try {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: "wx" });
    return { path, written: true };
  } catch (error) {
    throw new ProblemError({
      problem: `${path} could not be written.`,
      cause: messageOf(error),
      fix: "Check that .github is a folder that you may write to.",
    });
  }
}

/** A second `init --action` changes no workflow, so it must say what is still to be done in them. */
async function actionStep(root: string, action: string): Promise<string | undefined> {
  const paths = [...WORKFLOW_PATHS, ...SWEEP_PATHS];
  const texts = await Promise.all(paths.map((path) => readFile(join(root, path), "utf8").catch(() => undefined)));
  const isNamed = !action.startsWith("OWNER/");
  const unfit = paths.filter((_, at) =>
    isNamed ? texts[at]?.includes(action) === false : texts[at]?.includes(" OWNER/"),
  );
  if (unfit.length === 0) return undefined;
  const edit = isNamed
    ? `write \`uses: ${action}\` yourself, since init changes no file that exists`
    : "replace OWNER with the account that holds Design Gate";
  return `In ${unfit.join(" and ")}, ${edit}.`;
}

function reportSkill(cli: Cli, skill: readonly SkillFile[]): number {
  if (cli.flags.json) cli.printJson({ schema_version: SCHEMA_VERSION, files: skill });
  else {
    for (const file of skill) cli.print(skillLine(file));
    if (skill.some(({ written }) => written)) cli.print(`\nNext: commit these files. ${AGENTS_NEED}`);
  }
  return EXIT.ok;
}

export async function run(
  cli: Cli,
  _: string[],
  { action = ACTION_PLACEHOLDER, agent }: { action?: string; agent?: boolean },
): Promise<number> {
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
    throw new UsageError({
      problem: "--action was not understood.",
      cause: "It is not OWNER/REPO@REF.",
      fix: "Write it as --action acme/design-gate@main.",
    });
  }
  const project = await openLocalRepository(cli.cwd, cli.env);
  const paths = (await project.list()).files.map(({ path }) => path);
  const skill = agent ? await installSkill(project.root) : [];
  // A project that is set up may lack a workflow or a config on purpose, as it does with the App.
  const isSetUp = [...CONFIG_PATHS, ...WORKFLOW_PATHS].some((path) => existsSync(join(project.root, path)));
  if (agent && isSetUp) return reportSkill(cli, skill);
  const host = detectHost(paths);
  const layouts = layoutsIn(paths);
  const globs = detectDesignGlobs(paths, layouts);
  const workflow = await create(project.root, WORKFLOW_PATHS, workflowFor(host, action));
  const config = await create(project.root, CONFIG_PATHS, configFor(host, globs, layouts));
  const files = [workflow, config];
  // A workflow that was there already may have its own schedule, and its own inputs that a sweep would need.
  if (workflow.written) files.push(await create(project.root, SWEEP_PATHS, sweepFor(action)));

  if (cli.flags.json) {
    cli.printJson({
      schema_version: SCHEMA_VERSION,
      preview_host: host?.name ?? null,
      design_globs: globs,
      design_layouts: layouts,
      files: [...files, ...skill],
      required_check: STATUS_CONTEXT,
    });
    return EXIT.ok;
  }
  // A config that is faulty, or that extends another, does not tell by itself which layouts are reviewed.
  const own = (await readConfigFile(project).catch(() => undefined))?.config;
  const unset = own && !own.extends ? layouts.filter((id) => !own.design.layouts.includes(id)) : [];
  const steps = [
    await actionStep(project.root, action),
    workflow.written &&
      "If that copy of Design Gate is private, share it under its Settings > Actions > General > Access. It then serves only its owner's private repositories.",
    host?.triggers.length === 0 &&
      `${host.name} starts no workflow when a preview is live, so the sweep finds it, within two hours. To be quicker, run the gate after the deploy step, with preview-url.`,
    unset.length > 0 &&
      `To have the layouts that were found reviewed, ${config.path} needs \`layouts: [${layouts.join(", ")}]\` under \`design:\`.`,
    "Add the repository secret ANTHROPIC_API_KEY. Without it, only the measured checks run.",
    agent && AGENTS_NEED,
    "Merge these files into the default branch.",
    `In the branch's protection rule or ruleset, require the status check ${cli.colors.bold(STATUS_CONTEXT)}.`,
  ].filter((step) => typeof step === "string");
  cli.print(
    plain(
      `Preview host: ${host ? `${host.name} (${host.foundIn})` : "none found, so the workflow reviews documents only"}`,
    ),
  );
  const designs = [...DEFAULT_CONFIG.design.paths, ...globs, ...layouts.map((id) => `the ${id} layout`)];
  cli.print(plain(`Design documents: ${config.written ? designs.join(", ") : `those that ${config.path} names`}\n`));
  for (const { path, written } of files) cli.print(written ? `Wrote ${path}` : `Left ${path} as it is`);
  for (const file of skill) cli.print(skillLine(file));
  cli.print(`\nNext:\n${steps.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
  return EXIT.ok;
}
