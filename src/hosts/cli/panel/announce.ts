import type { Config } from "../../../config/schema.js";
import { estimateCostUsd } from "../../../preview/panel/estimate.js";
import type { PreviewRequest } from "../../../preview/review-request.js";
import { counted } from "../../../text/counted.js";
import { plain } from "../../../text/escape.js";
import type { Cli } from "../cli.js";

const CAPTURING = "Capturing and measuring";

/** The callbacks that tell the user what kind of site was found and how far the review has come. */
export function progressCallbacks(cli: Cli): Pick<PreviewRequest, "onDetected" | "onCaptured" | "onPersona"> {
  return {
    onDetected({ url, classification, routes, personas, expectedSeconds }) {
      const { type, confidence, inconclusive, scores } = classification;
      const scored = Object.entries(scores).map(([name, score]) => `${name} ${score.toFixed(2)}`);
      const who = personas.length > 0 ? personas.join(", ") : "the measured checks only";
      const lines = [
        `DETECTED: ${url} (${type}, confidence ${confidence.toFixed(2)})`,
        ...(inconclusive ? [`The signals are inconclusive, so it counts as HYBRID: ${scored.join(", ")}.`] : []),
        `Reviewing ${counted(routes.length, "route")} with ${who}. Expected duration: about ${Math.ceil(expectedSeconds)} s.`,
      ];
      cli.warn(plain(lines.join("\n")));
      cli.progress.update(CAPTURING, "running");
    },
    onCaptured: () => cli.progress.update(CAPTURING, "done"),
    onPersona: ({ wave, persona, status }) => cli.progress.update(`${persona} ${wave}`, status),
  };
}

/**
 * Shows the cost of a deep review and asks whether to go on. With `--yes`, or without a terminal, the answer is yes.
 */
export async function confirmDeep(cli: Cli, personas: string[], config: Config): Promise<boolean> {
  if (!cli.isInteractive || cli.flags.yes) return true;
  const { confirm } = await import("@clack/prompts");
  const cost = estimateCostUsd(personas, config.model).toFixed(2);
  const message = `A deep review runs ${counted(personas.length, "persona")} and costs about $${cost} for five routes. Go on?`;
  return (await confirm({ message, output: process.stderr })) === true;
}
