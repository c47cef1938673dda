import type { z } from "zod";
import type { Block } from "./model.js";

/** A call is one request to one model, in a form that belongs to no vendor. */
export interface Call {
  model: string;
  system: string;
  shared: Block[];
  own: Block[];
  schema: z.ZodType;
  effort: "low" | "medium" | "high" | undefined;
  maxTokens: number;
}

/** The four counts do not overlap: `input` leaves out the tokens that were written to the cache or read from it. */
export interface Tokens {
  input: number;
  cacheWrite: number;
  cacheRead: number;
  output: number;
}

/** A provider reports its progress while a call runs, so that a call which breaks off is still billed. */
export interface Progress {
  wrote(text: string): void;
  counted(tokens: Partial<Tokens>): void;
}

/** Makes one attempt. It returns the reply's text or throws a `CallFailure`. */
export type Send = (call: Call, progress: Progress, signal: AbortSignal) => Promise<string>;

export interface Provider {
  /** The prefix that picks this provider in a model's name, such as `openai` in `openai/gpt-5`. */
  name: string;
  /** The names of the variables that hold the key and the address. Error messages tell people to check them. */
  keyVariable: string;
  urlVariable: string;
  /** Values that must never appear in a message. */
  secrets: string[];
  /** Loads the provider's SDK on first use, so that a run which calls no model does not spend time loading it. */
  connect(): Promise<Send>;
}
