import type { Environment } from "../environment.js";
import { ModelError } from "./failure.js";
import type { Price } from "./prices.js";

const MAX_TIMEOUT_SECONDS = 86_400;

/**
 * Reads a variable, trimmed, and treats an empty one as unset. An unset secret reaches a workflow as an empty string,
 * and a pasted secret often ends in a line break.
 */
export function variable(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function malformed(cause: string, example: string): never {
  throw new ModelError("setup", {
    problem: "No model can be called.",
    cause,
    fix: `Set it to a value such as ${example}, or unset it.`,
  });
}

export function timeoutOf(env: Environment): number | undefined {
  const written = variable(env, "DESIGN_GATE_MODEL_TIMEOUT");
  if (written === undefined) return undefined;
  const seconds = Number(written);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  const cause = `DESIGN_GATE_MODEL_TIMEOUT is not a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}.`;
  return malformed(cause, "300");
}

/** Prices belong to the host, because a repository that could set them could escape its budget. */
export function pricesOf(env: Environment): Map<string, Price> {
  const entries = (variable(env, "DESIGN_GATE_MODEL_PRICES") ?? "").split(/[,\n]/).filter((entry) => entry.trim());
  return new Map(
    entries.map((entry, index) => {
      const [, name, numbers] = /^([^=]+)=((?:\d+(?:\.\d+)?(?:\/|$)){2,3})$/.exec(entry.replace(/\s/g, "")) ?? [];
      const [input = 0, output = 0, cacheRead = input] = numbers?.split("/").filter(Boolean).map(Number) ?? [];
      if (name) return [name, { input, output, cacheRead }];
      const cause = `Entry ${index + 1} of DESIGN_GATE_MODEL_PRICES is not MODEL=INPUT/OUTPUT or MODEL=INPUT/OUTPUT/CACHED.`;
      return malformed(cause, "ollama/qwen3=0/0");
    }),
  );
}
