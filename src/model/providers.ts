import PQueue from "p-queue";
import type { Environment } from "../environment.js";
import { providerName, providersOf } from "./endpoints.js";
import { ModelError } from "./failure.js";
import type { Models } from "./model.js";
import { type ModelHost, openModel } from "./open.js";
import { listedPrice } from "./prices.js";
import type { Provider } from "./provider.js";
import { pricesOf, timeoutOf } from "./variables.js";

const CLAUDE_PROVIDERS = ["anthropic", "bedrock", "vertex"];

export interface ModelOptions {
  /** The most calls that may run at once, over all the models that are opened from these providers. */
  maxConcurrentCalls?: number;
  /** The wait before the first retry, if the provider asks for none. It doubles with each retry. */
  backoffMs?: number;
}

/**
 * Finds the provider for a model's name. A name such as `ollama/qwen3` says which provider it wants. A name with no
 * prefix goes to the first provider that is set up, but a Claude model never goes to OpenAI's endpoint.
 */
function routeOf(providers: Provider[], name: string): ReturnType<ModelHost["route"]> | undefined {
  const [, prefix, model = name] = /^([\w-]+)\/(.+)$/.exec(name) ?? [];
  const forPlainNames = name.includes("claude") ? CLAUDE_PROVIDERS : [...CLAUDE_PROVIDERS, "openai"];
  const wanted = prefix ? [providerName(prefix)] : forPlainNames;
  const provider = providers.find((candidate) => wanted.includes(candidate.name));
  return provider && { provider, model };
}

function noProvider(providers: Provider[], name: string): never {
  const names = providers.map((provider) => provider.name);
  throw new ModelError("setup", {
    problem: `The model ${name} cannot be used.`,
    cause: `No provider for it is set up where Design Gate runs, only: ${names.join(", ")}.`,
    fix: `Set its provider's key (ANTHROPIC_API_KEY for Claude), or name a model as ${names[0]}/NAME under \`model\` in .github/design-gate.yml.`,
  });
}

/**
 * Returns undefined if no provider is set up. It never throws: a wrong variable fails only the calls that need it, so
 * that `/approve` keeps working.
 */
export function modelsFromEnvironment(env: Environment, options: ModelOptions = {}): Models | undefined {
  const providers = providersOf(env);
  if (providers.length === 0) return undefined;
  const host: ModelHost = {
    route: (name) => routeOf(providers, name) ?? noProvider(providers, name),
    timeoutSeconds: () => timeoutOf(env),
    priceOf: (name) => pricesOf(env).get(name) ?? listedPrice(name),
    backoffMs: options.backoffMs ?? 500,
    queue: new PQueue({ concurrency: options.maxConcurrentCalls ?? Number.POSITIVE_INFINITY }),
  };
  return { open: (request) => openModel(host, request) };
}
