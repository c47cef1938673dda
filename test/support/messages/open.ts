import { onTestFinished } from "vitest";
import { type Config, DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { createBudget } from "../../../src/model/budget.js";
import { modelsFromEnvironment } from "../../../src/model/providers.js";
import { type MessagesOptions, startMessages } from "./server.js";

interface OpenOptions {
  settings?: Partial<Config["model"]>;
  budgetUsd?: number;
  signal?: AbortSignal;
  maxConcurrentCalls?: number;
  env?: Record<string, string>;
}

/** The real client on the given variables, with next to no back-off. */
export function modelAt(env, { settings, budgetUsd = 5, signal, maxConcurrentCalls, ...options }: OpenOptions = {}) {
  const models = modelsFromEnvironment({ ...env, ...options.env }, { backoffMs: 1, maxConcurrentCalls });
  if (!models) throw new Error("These variables set up no provider.");
  const budget = createBudget(budgetUsd);
  return { models, budget, model: models.open({ settings: { ...DEFAULT_CONFIG.model, ...settings }, budget, signal }) };
}

/** A loopback endpoint that closes with the test, and the real client opened on it. */
export async function startModel(options: MessagesOptions & OpenOptions) {
  const server = await startMessages(options);
  onTestFinished(() => server.close());
  return { server, ...modelAt(server.env, options) };
}

/** A `reply` that gives these answers in turn, and then keeps giving the last. */
export function inTurn(...answers: unknown[]) {
  return () => (answers.length > 1 ? answers.shift() : answers[0]);
}
