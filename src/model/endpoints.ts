import { CallFailure } from "./failure.js";
import type { Provider, Send } from "./provider.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** An unset secret reaches a workflow as an empty string, and a pasted one often ends in a line break. */
export function variable(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

interface Endpoint extends Pick<Provider, "name" | "keyVariable" | "urlVariable"> {
  key: string | undefined;
  url: string;
}

function check({ key = "", url, keyVariable, urlVariable }: Endpoint): void {
  if (/[^ -~]/.test(key)) throw new CallFailure("setup", `${keyVariable} holds a character that no key has`);
  if (!/^https?:\/\/[^@/]+(\/|$)/i.test(url) || !URL.canParse(url)) {
    throw new CallFailure("setup", `${urlVariable} must be an http or https address with no user name in it`);
  }
}

function providerAt(endpoint: Endpoint, load: () => Promise<Send>): Provider {
  const { name, key, keyVariable, urlVariable } = endpoint;
  let send: Promise<Send> | undefined;
  return {
    name,
    keyVariable,
    urlVariable,
    secrets: key ? [key] : [],
    connect: async () => {
      check(endpoint);
      send ??= load();
      return send;
    },
  };
}

function anthropic(env: Environment): Provider[] {
  const [keyVariable, urlVariable] = ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"];
  const key = variable(env, keyVariable);
  if (!key) return [];
  const url = variable(env, urlVariable) ?? "https://api.anthropic.com";
  const load = async (): Promise<Send> => (await import("./anthropic.js")).connectAnthropic(key, url);
  return [providerAt({ name: "anthropic", keyVariable, urlVariable, key, url }, load)];
}

/** The providers that the host's variables set up, in order of preference for a name with no prefix. */
export function providersOf(env: Environment): Provider[] {
  return anthropic(env);
}
