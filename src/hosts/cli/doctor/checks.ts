// The checks of `design-gate doctor`. Each one tries a part of the set-up for real, as a review would use it.

import { z } from "zod";
import { CONFIG_PATHS } from "../../../config/load.js";
import type { Config } from "../../../config/schema.js";
import { layerName, type Settings } from "../../../config/settings.js";
import { selectReviewers } from "../../../design/reviewers.js";
import { createBudget } from "../../../model/budget.js";
import { providersOf } from "../../../model/endpoints.js";
import { modelsFromEnvironment } from "../../../model/providers.js";
import { loadPersonas } from "../../../personas/load.js";
import { selectPersonas } from "../../../personas/select.js";
import { launch } from "../../../preview/capture/browser/launch.js";
import { ProblemError } from "../../../problem.js";
import { counted } from "../../../text/counted.js";
import type { Cli } from "../cli.js";
import { connectOrigin, originOf } from "../origin.js";
import type { Project } from "../project.js";
import { checkRulings } from "./rulings.js";
import { checkWorkflows } from "./workflow.js";

export interface CheckContext {
  cli: Cli;
  project: Project;
  /** This rejects if the config is broken. */
  settings: Promise<Settings>;
  /** The project's config, or the defaults if it is broken, so that the other checks can still run. */
  config: Config;
}

/**
 * A check returns a `fix` when something optional is missing, which is a warning. It throws a `ProblemError` when
 * something is set up and does not work.
 */
export type DoctorCheck = (context: CheckContext) => Promise<{ detail: string; fix?: string }>;

const config: DoctorCheck = async ({ project, settings }) => {
  const { config, extended } = await settings;
  const chain = extended.length > 0 ? ` It extends ${extended.map(layerName).join(", which extends ")}.` : "";
  const path = (await project.list()).files.find((file) => CONFIG_PATHS.includes(file.path))?.path;
  return {
    detail: path
      ? `${path} is valid, in mode ${config.mode}.${chain}`
      : "There is no config file, so the defaults apply.",
  };
};

const personas: DoctorCheck = async ({ project, config }) => {
  const reviewers = await selectReviewers(config, project);
  const available = await loadPersonas("preview", project);
  selectPersonas(
    available,
    available.map(({ id }) => id),
    config.preview.personas,
  );
  await loadPersonas("lenses", project);
  return {
    detail: `Reviewers: ${reviewers.map(({ id }) => id).join(", ")}. ${counted(available.length, "preview persona")}.`,
  };
};

const browser: DoctorCheck = async ({ cli, config }) => {
  if (!config.preview.enabled) return { detail: "Not needed: previews are turned off." };
  const chromium = await launch({ env: cli.env, offline: true });
  const version = chromium.browser.version();
  await chromium.close();
  return { detail: `Chromium ${version} starts.` };
};

const key: DoctorCheck = async ({ cli }) => {
  const names = providersOf(cli.env).map(({ name }) => name);
  if (names.length > 0) return { detail: `Set for ${names.join(", ")}.` };
  return { detail: "No model key is set, so only the measured checks run.", fix: "Set ANTHROPIC_API_KEY." };
};

/**
 * Makes one tiny call to each configured model, since only a call reveals a retired model, a bad key or spent credit.
 */
const model: DoctorCheck = async ({ cli, config }) => {
  const models = modelsFromEnvironment(cli.env);
  if (!models) return { detail: "Not tried, since there is no key.", fix: "Set a key, and run this again." };
  if (!cli.flags.model) return { detail: "Not tried.", fix: "Run this again without --no-model." };
  const { default: usual, roles, fallback, brainstorm } = config.model;
  const names = [...new Set([usual, ...Object.values(roles), ...brainstorm, ...(fallback ? [fallback] : [])])];
  // The fallback is turned off, because it would hide the failure of the model that is being tried.
  const caller = models.open({ settings: { ...config.model, fallback: undefined }, budget: createBudget(1) });
  const prompt = {
    role: "doctor",
    system: "This is a connection test.",
    shared: [],
    schema: z.object({ ok: z.boolean() }),
    timeoutSeconds: 60,
  };
  await Promise.all(
    names.map((name) => caller.ask({ ...prompt, model: name, own: [{ type: "text", text: "Set ok to true." }] })),
  );
  return { detail: `${names.join(", ")} answered.` };
};

const token: DoctorCheck = async ({ cli, project }) => {
  const github = await connectOrigin(cli.env, await originOf(project));
  if (typeof github === "string") {
    return {
      detail: `Not tried. ${github}`,
      fix: "Only `review --pr`, `stats`, issues as sources and private shared settings need one. For those, set GITHUB_TOKEN in a clone of the repository.",
    };
  }
  const [login, { owner, name }] = [await github.self(), github.repository];
  await github.listOpenPulls().catch((error: unknown) => {
    const cause = error instanceof ProblemError ? error.details.cause : String(error);
    throw new ProblemError({
      problem: `${login} cannot read ${owner}/${name}.`,
      cause,
      fix: "Give the token read access to that repository's contents and pull requests.",
    });
  });
  return { detail: `${login} can read the pull requests of ${owner}/${name}.` };
};

const workflow: DoctorCheck = ({ project, config }) => checkWorkflows(project, config);

const rulings: DoctorCheck = ({ project }) => checkRulings(project);

export const DOCTOR_CHECKS: Record<string, DoctorCheck> = {
  config,
  personas,
  browser,
  key,
  model,
  token,
  workflow,
  rulings,
};
