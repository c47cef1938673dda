import type { z } from "zod";
import type { Config } from "../config/schema.js";
import type { Usage } from "../usage.js";
import type { Budget } from "./budget.js";

export type Block =
  { type: "text"; text: string } | { type: "image"; mediaType: "image/png" | "image/jpeg"; data: Uint8Array };

export interface Prompt<Reply> {
  /** A persona's id or a step's name. It picks the model through `model.roles`. */
  role: string;
  /** A model's name, where the caller and not the role decides. */
  model?: string;
  system: string;
  /**
   * Material that parallel calls have in common. Calls with the same model, system, shared blocks and schema
   * wait for the first one's first token and then read it from the cache, so callers simply start them together.
   */
  shared: Block[];
  own: Block[];
  schema: z.ZodType<Reply>;
  effort?: "low" | "medium" | "high";
  maxTokens?: number;
  /** The cap on each attempt, in place of the host's. */
  timeoutSeconds?: number;
  /** Told each reply as it was written, also one that then fails to parse. */
  onText?: (text: string) => void;
  /** Told the fallback model's name when the reply is that model's. */
  onFallback?: (model: string) => void;
  signal?: AbortSignal;
}

export interface Model {
  /** Retries what can be retried, then throws a `ModelError`. */
  ask<Reply>(prompt: Prompt<Reply>): Promise<Reply>;
  /** All that was billed so far, failed and aborted calls included. */
  usage(): Usage;
  /** Plain sentences that the output must show: a fallback model that stepped in, a list that was cut. */
  notes(): string[];
}

/** The providers that the host has keys for. */
export interface Models {
  open(options: { settings: Config["model"]; budget: Budget; signal?: AbortSignal }): Model;
}

/** Adds each model that is opened to `opened`, so that a host can tell what one run was billed. */
export function watched(models: Models, opened: Model[]): Models {
  return {
    ...models,
    open(options) {
      const model = models.open(options);
      opened.push(model);
      return model;
    },
  };
}
