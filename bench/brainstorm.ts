// The nine originals against three loopback endpoints with known delays. The SDKs are loaded before the clock starts.
import "../src/model/anthropic/messages.js";
import "../src/model/openai/chat.js";
import { brainstorm } from "../src/authoring/brainstorm/run.js";
import { configSchema } from "../src/config/schema.js";
import { createBudget } from "../src/model/budget.js";
import { modelsFromEnvironment } from "../src/model/providers.js";
import { scriptedBrainstorm } from "../test/support/brainstorm.js";
import { startChat } from "../test/support/messages/chat.js";
import { startMessages } from "../test/support/messages/server.js";

const LATENCIES_MS = [2000, 3000, 4000];
const ALLOWANCE_MS = 1000;

const reply = scriptedBrainstorm();
const anthropic = await startMessages({ reply, firstTokenMs: 1000, writingMs: LATENCIES_MS[0] - 1000 });
const openai = await startChat({ reply, latencyMs: LATENCIES_MS[1] });
const local = await startChat({ reply, latencyMs: LATENCIES_MS[2] });
const settings = configSchema.parse({
  model: { brainstorm: ["claude-sonnet-5-5", "openai/gpt-5", "local/gpt-5"] },
}).model;
const models = modelsFromEnvironment({ ...anthropic.env, ...openai.env, ...local.envAs("LOCAL") });

const startedAt = performance.now();
const { originals } = await brainstorm({
  model: models.open({ settings, budget: createBudget(5) }),
  settings,
  options: { prompt: "A better first run", passes: 1, effort: "medium" },
  packet: [{ type: "text", text: "A line of the current state.\n".repeat(700) }],
  pick: async () => [],
});
const tookMs = performance.now() - startedAt;
await Promise.all([anthropic.close(), openai.close(), local.close()]);

const slowestMs = Math.max(...LATENCIES_MS);
const sumMs = 3 * LATENCIES_MS.reduce((sum, ms) => sum + ms);
const met = originals.length === 9 && tookMs <= slowestMs + ALLOWANCE_MS;
console.log(
  `${originals.length} originals in ${(tookMs / 1000).toFixed(2)} s (slowest call ${slowestMs / 1000} s, sum ${sumMs / 1000} s; ` +
    `target: at most ${(slowestMs + ALLOWANCE_MS) / 1000} s)${met ? "" : "  MISSED"}`,
);
if (!met) process.exitCode = 1;
