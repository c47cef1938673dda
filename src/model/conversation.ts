// The tool loop, written once for every provider. The history is only ever added to: a provider signs the model's
// thinking over all that came before it, and its prompt cache needs the same prefix. So the loop is ended with words,
// and tools are switched off only for a model that ignores them.
import type { Budget } from "./budget.js";
import type { Call, ToolCall, ToolResult, Turn } from "./provider.js";
import { runTool, type Toolbox } from "./tools.js";

/** What one request came to: either the final reply, or calls to tools and the message that held them. */
export type Step<Reply> = { reply: Reply } | { calls: ToolCall[]; message: unknown };

export interface Meter {
  /** The time that the host allows for one request. */
  requestSeconds: number;
  budget: Budget;
  /** What this conversation has cost so far. */
  spentUsd(): number;
}

const NO_TOOLS: Toolbox = { tools: [], allowance: { turns: 0, calls: 0, bytes: 0, timeShare: 0, budgetShare: 0 } };
const USED_UP = "Your look-ups are used up. Call no more tools, and give your answer now, from what you have seen.";

export async function converse<Reply>(
  first: Call,
  { tools, allowance }: Toolbox = NO_TOOLS,
  meter: Meter,
  request: (call: Call) => Promise<Step<Reply>>,
): Promise<Reply> {
  const deadline = Date.now() + allowance.timeShare * meter.requestSeconds * 1000;
  const allowedUsd = allowance.budgetShare * meter.budget.remainingUsd();
  const left = { turns: allowance.turns, calls: allowance.calls, bytes: allowance.bytes };
  const mayRun = (): boolean => left.turns > 0 && left.calls > 0 && left.bytes > 0 && Date.now() < deadline;
  const remaining = (): string =>
    `Tool calls left: ${left.calls}, in at most ${left.turns} more replies, with ${Math.ceil(left.bytes / 1000)} KB of results. Make independent calls together in one reply.`;

  const opening: Call =
    tools.length === 0 ? first : { ...first, tools, own: [...first.own, { type: "text", text: remaining() }] };
  const turns: Turn[] = [];
  let isClosing = false;
  let mustAnswer = false;
  for (;;) {
    const step: Step<Reply> = await request({ ...opening, turns: [...turns], mustAnswer });
    if ("reply" in step) return step.reply;
    mustAnswer = isClosing;
    const results: ToolResult[] = [];
    for (const call of step.calls) {
      const result =
        !isClosing && mayRun() ? await runTool(tools, call) : { id: call.id, isError: true, text: USED_UP };
      left.calls -= 1;
      left.bytes -= Buffer.byteLength(result.text);
      results.push(result);
    }
    left.turns -= 1;
    isClosing ||= !mayRun() || meter.spentUsd() >= allowedUsd || meter.budget.remainingUsd() <= 0;
    turns.push({ message: step.message, results, note: isClosing ? USED_UP : remaining() });
  }
}
