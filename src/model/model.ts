// The interface through which the rest of the product asks a model. It hides the vendors, retries and billing.
import type { z } from "zod";
import type { Config } from "../config/schema.js";
import type { Usage } from "../usage.js";
import type { Budget } from "./budget.js";
import type { Toolbox } from "./tools.js";

export type ImageType = "image/png" | "image/jpeg" | "image/gif" | "image/webp";

/** If a model refuses images, it is asked again without the `optional` ones. */
export type Block =
  { type: "text"; text: string } | { type: "image"; mediaType: ImageType; data: Uint8Array; optional?: boolean };

export interface Prompt<Reply> {
  /** The id of a persona or the name of a step. The `model.roles` setting maps it to a model. */
  role: string;
  /** The name of a model to use in place of the one that the role would pick. */
  model?: string;
  system: string;
  /**
   * Material that parallel calls have in common. Calls with the same model, system, shared blocks and schema
   * wait for the first one's first token and then read it from the cache, so callers simply start them together.
   */
  shared: Block[];
  /** The material of this call alone. It is sent after the shared blocks. */
  own: Block[];
  schema: z.ZodType<Reply>;
  /** Tools that the model may use before it answers. They are part of the prefix that the cache shares. */
  toolbox?: Toolbox;
  /** This call finishes work that is already paid for, so it starts even if the budget is spent. */
  mayOverdraw?: boolean;
  /** By default it depends on the role. */
  effort?: "low" | "medium" | "high";
  maxTokens?: number;
  /** The time limit for each attempt. It overrides the limit that the host has set. */
  timeoutSeconds?: number;
  /** Receives the raw text of each reply, even of a reply that then fails to parse. */
  onText?: (text: string) => void;
  /** Receives the name of the fallback model if that model gave the reply. */
  onFallback?: (model: string) => void;
  signal?: AbortSignal;
}

export interface Model {
  /** Retries what can be retried, then throws a `ModelError`. */
  ask<Reply>(prompt: Prompt<Reply>): Promise<Reply>;
  /** Returns everything that has been billed so far, including failed and aborted calls. */
  usage(): Usage;
  /** Returns sentences that the output must show, such as that a fallback model answered or that a list was cut. */
  notes(): string[];
}

/** Opens models on the providers that the host has keys for. Each opened model counts its own usage. */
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
