import { z } from "zod";
import { ProblemError, sentencesOf } from "../problem.js";
import { clip } from "../text/clip.js";
import type { Block } from "./model.js";
import type { ToolCall, ToolResult } from "./provider.js";

/** Something that a model may ask code to do before it answers. A `ProblemError` from `run` is shown to the model. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  run(input: Input): Promise<string>;
}

/** How much one conversation may use its tools. When any of these runs out, the model's next turn must answer. */
export interface Allowance {
  /** The number of replies that may call tools. */
  turns: number;
  calls: number;
  /** The size of all results together. */
  bytes: number;
  /** A share of the time that the host allows for one request. */
  timeShare: number;
  /** A share of the money that is left in the budget when the conversation starts. */
  budgetShare: number;
}

export interface Toolbox {
  tools: readonly Tool[];
  allowance: Allowance;
  /** The material for a model that cannot use tools. Without it, such a model fails with the kind "no-tools". */
  instead?(): Promise<Block[]>;
}

/** Parses a call's arguments. Returns undefined if they are anything but a whole JSON object. */
export function argumentsOf(json: string): object | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function parsedInput(tool: Tool, json: string): unknown {
  const given = argumentsOf(json || "{}");
  if (!given) {
    const cause = "The arguments are not a JSON object.";
    throw new ProblemError({ problem: "Nothing was run.", cause, fix: "Call it again." });
  }
  // Many models send null for an argument that they mean to leave out.
  const parsed = tool.input.safeParse(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
  if (parsed.success) return parsed.data;
  const cause = clip(z.prettifyError(parsed.error).replace(/\s+/g, " "), 400);
  throw new ProblemError({ problem: "The arguments do not fit.", cause, fix: "Correct them and call it again." });
}

/** Runs one call. A bad call is the model's to correct, so it becomes an error in the result and ends nothing. */
export async function runTool(tools: readonly Tool[], { id, name, json }: ToolCall): Promise<ToolResult> {
  const tool = tools.find((each) => each.name === name);
  if (!tool) return { id, isError: true, text: `There is no such tool. Use ${tools.map((t) => t.name).join(", ")}.` };
  try {
    return { id, isError: false, text: await tool.run(parsedInput(tool, json)) };
  } catch (error) {
    if (error instanceof ProblemError) return { id, isError: true, text: sentencesOf(error.details) };
    throw error;
  }
}
