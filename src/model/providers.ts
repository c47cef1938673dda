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
  /** A limit on calls in flight, across every model opened from these providers. */
  maxConcurrentCalls?: number;
  /** The first wait before a retry, where the provider names none. It doubles each time. */
  backoffMs?: number;
}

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

/** Never throws: a wrong variable fails the calls that need it, so that `/approve` keeps working. */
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
