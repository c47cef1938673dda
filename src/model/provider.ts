import type { z } from "zod";
import type { Block } from "./model.js";

/** One request to one model. */
export interface Call {
  model: string;
  system: string;
  shared: Block[];
  own: Block[];
  schema: z.ZodType;
  effort: "low" | "medium" | "high" | undefined;
  maxTokens: number;
}

/** The four counts do not overlap. */
export interface Tokens {
  input: number;
  cacheWrite: number;
  cacheRead: number;
  output: number;
}

/** What a provider reports while a call runs, so that a call which breaks off is still counted. */
export interface Progress {
  wrote(text: string): void;
  counted(tokens: Partial<Tokens>): void;
}

/** Makes one attempt. It returns the reply's text or throws a `CallFailure`. */
export type Send = (call: Call, progress: Progress, signal: AbortSignal) => Promise<string>;

export interface Provider {
  /** The prefix that picks it in a model's name, such as `openai` in `openai/gpt-5`. */
  name: string;
  /** The host's variables, named in messages. */
  keyVariable: string;
  urlVariable: string;
  /** Values that must never appear in a message. */
  secrets: string[];
  /** Loads the SDK, which runs without a model call never pay for. */
  connect(): Promise<Send>;
}
