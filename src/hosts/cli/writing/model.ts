import type { Config } from "../../../config/schema.js";
import type { Model } from "../../../model/model.js";
import { ProblemError } from "../../../problem.js";
import type { Cli } from "../cli.js";

/** Opens the model for a command that can do nothing without one. */
export async function requireModel(cli: Cli, config: Config, command: string): Promise<Model> {
  const model = await cli.openModel(config);
  if (model) return model;
  throw new ProblemError({
    problem: `\`design-gate ${command}\` needs a model, so nothing was changed.`,
    cause: cli.flags.model ? "No model key is set." : "--no-model was given.",
    fix: cli.flags.model ? "Set ANTHROPIC_API_KEY." : "Leave out --no-model.",
  });
}
