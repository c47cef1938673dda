import type { z } from "zod";
import type { Block } from "./model.js";
import type { Tool } from "./tools.js";

export interface ToolCall {
  id: string;
  name: string;
  /** The arguments as the model wrote them, which may not be valid JSON. */
  json: string;
}

export interface ToolResult {
  id: string;
  text: string;
  isError: boolean;
}

/** One earlier exchange of a conversation: the model called tools, and code answered. */
export interface Turn {
  /** The model's message in its provider's own form. It goes back unchanged, with its thinking and signatures. */
  message: unknown;
  results: ToolResult[];
  /** What code says to the model after the results. */
  note: string;
}

/** What a model wrote in one reply. */
export interface Answer extends Pick<Turn, "message"> {
  text: string;
  calls: ToolCall[];
  /** A sentence that the output must show about how the reply was got. */
  note?: string;
}

/** A call is one request to one model, in a form that belongs to no vendor. */
export interface Call {
  model: string;
  system: string;
  shared: Block[];
  own: Block[];
  schema: z.ZodType;
  effort: "low" | "medium" | "high" | undefined;
  maxTokens: number;
  tools: readonly Tool[];
  turns: readonly Turn[];
  /** The tools stay declared, because earlier turns used them, but the model may not call them. */
  mustAnswer: boolean;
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

/** Makes one attempt. It returns the reply or throws a `CallFailure`. */
export type Send = (call: Call, progress: Progress, signal: AbortSignal) => Promise<Answer>;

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
