import type { Environment } from "../environment.js";
import { CallFailure } from "./failure.js";
import type { Provider, Send } from "./provider.js";
import { variable } from "./variables.js";

// Every credential and address comes from the host's variables. No SDK is left to search for its own.

interface Endpoint extends Pick<Provider, "name" | "keyVariable" | "urlVariable"> {
  secrets: (string | undefined)[];
  url: string;
}

/** Rejects a malformed key or address with a message that names the variable and does not quote its value. */
function validateEndpoint({ secrets, url, keyVariable, urlVariable }: Endpoint): void {
  if (/[^ -~]/.test(secrets.join("")))
    throw new CallFailure("setup", `${keyVariable} holds a character that no key has`);
  if (!/^https?:\/\/[^@/]+(\/|$)/i.test(url) || !URL.canParse(url)) {
    throw new CallFailure("setup", `${urlVariable} must be an http or https address with no user name in it`);
  }
}

/** The endpoint is checked and its SDK loaded only on a call, so a wrong setting fails only the calls that use it. */
function providerAt(endpoint: Endpoint, load: () => Promise<Send>): Provider {
  const { name, keyVariable, urlVariable } = endpoint;
  let send: Promise<Send> | undefined;
  return {
    name,
    keyVariable,
    urlVariable,
    secrets: endpoint.secrets.filter((secret) => secret !== undefined),
    connect: async () => {
      validateEndpoint(endpoint);
      send ??= load();
      return send;
    },
  };
}

/** A key comes first, then a bearer token, then keyless sign-in. */
function anthropic(env: Environment): Provider | undefined {
  const ways = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_FEDERATION_RULE_ID"];
  const keyVariable = ways.find((name) => variable(env, name));
  if (!keyVariable) return undefined;
  const [apiKey, authToken] = ways.map((name) => variable(env, name));
  const urlVariable = "ANTHROPIC_BASE_URL";
  const url = variable(env, urlVariable) ?? "https://api.anthropic.com";
  const provider: Provider = providerAt(
    { name: "anthropic", keyVariable, urlVariable, secrets: [apiKey ?? authToken], url },
    async () => {
      const { connectAnthropic } = await import("./anthropic/messages.js");
      if (apiKey || authToken)
        return connectAnthropic(apiKey ? { apiKey } : { authToken }, url, variable(env, "ANTHROPIC_WORKSPACE_ID"));
      // A federated token is bound to its workspace at the swap, and takes no header for one.
      const { federated } = await import("./anthropic/federation.js");
      return connectAnthropic({ credentials: federated(env, url, (token) => provider.secrets.push(token)) }, url);
    },
  );
  return provider;
}

/** Only Design Gate's own variable turns Bedrock on, since a host may hold AWS credentials for other purposes. */
function bedrock(env: Environment): Provider | undefined {
  const region = variable(env, "DESIGN_GATE_BEDROCK_REGION");
  if (!region) return undefined;
  const keyVariable = "AWS_BEARER_TOKEN_BEDROCK (or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY)";
  const urlVariable = "ANTHROPIC_BEDROCK_BASE_URL";
  const url = variable(env, urlVariable) ?? `https://bedrock-runtime.${region}.amazonaws.com`;
  const names = ["AWS_BEARER_TOKEN_BEDROCK", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
  const secrets = names.map((name) => variable(env, name));
  const [apiKey, awsAccessKey, awsSecretKey, awsSessionToken] = secrets;
  const keyPair = awsAccessKey && awsSecretKey && { apiKey: null, awsAccessKey, awsSecretKey, awsSessionToken };
  const credentials = apiKey ? { apiKey } : keyPair;
  return providerAt({ name: "bedrock", keyVariable, urlVariable, secrets, url }, async () => {
    if (!credentials) throw new CallFailure("setup", `${keyVariable} is not set`);
    return (await import("./anthropic/bedrock.js")).connectBedrock(region, url, credentials);
  });
}

function vertexUrl(region: string): string {
  if (region === "global") return "https://aiplatform.googleapis.com/v1";
  if (region === "us" || region === "eu") return `https://aiplatform.${region}.rep.googleapis.com/v1`;
  return `https://${region}-aiplatform.googleapis.com/v1`;
}

function vertex(env: Environment): Provider | undefined {
  const projectId = variable(env, "DESIGN_GATE_VERTEX_PROJECT");
  if (!projectId) return undefined;
  const keyVariable = "GOOGLE_APPLICATION_CREDENTIALS (or GOOGLE_OAUTH_ACCESS_TOKEN)";
  const urlVariable = "ANTHROPIC_VERTEX_BASE_URL";
  const region = variable(env, "DESIGN_GATE_VERTEX_REGION") ?? "global";
  const url = variable(env, urlVariable) ?? vertexUrl(region);
  const token = variable(env, "GOOGLE_OAUTH_ACCESS_TOKEN");
  const file = variable(env, "GOOGLE_APPLICATION_CREDENTIALS");
  const credentials = token ? { token } : file && { file };
  return providerAt({ name: "vertex", keyVariable, urlVariable, secrets: [token], url }, async () => {
    if (!credentials) throw new CallFailure("setup", `${keyVariable} is not set`);
    return (await import("./anthropic/vertex.js")).connectVertex({ projectId, region, baseURL: url }, credentials);
  });
}

/** An address is enough to set up such a provider, because local servers need no key. */
function openAiCompatible(
  env: Environment,
  name: string,
  keyVariable: string,
  urlVariable: string,
): Provider | undefined {
  const key = variable(env, keyVariable);
  const url = variable(env, urlVariable) ?? (key && name === "openai" ? "https://api.openai.com/v1" : undefined);
  if (!url) return undefined;
  return providerAt({ name, keyVariable, urlVariable, secrets: [key], url }, async () =>
    (await import("./openai/chat.js")).connectOpenAi(key, url),
  );
}

/** DESIGN_GATE_ENDPOINT_GEMINI_URL and its optional _KEY serve the models named `gemini/…`. */
function namedEndpoint(env: Environment, urlVariable: string): Provider | undefined {
  const name = /^DESIGN_GATE_ENDPOINT_(\w+)_URL$/.exec(urlVariable)?.[1];
  return name ? openAiCompatible(env, providerName(name), urlVariable.replace(/URL$/, "KEY"), urlVariable) : undefined;
}

/** Normalises a provider's name, so that `MY_HOST` in a variable matches `my-host/` in the name of a model. */
export function providerName(written: string): string {
  return written.toLowerCase().replaceAll("_", "-");
}

/** Lists the providers that the host has set up, in order of preference for a model whose name has no prefix. */
export function providersOf(env: Environment): Provider[] {
  return [
    anthropic(env),
    bedrock(env),
    vertex(env),
    openAiCompatible(env, "openai", "OPENAI_API_KEY", "OPENAI_BASE_URL"),
    ...Object.keys(env).map((name) => namedEndpoint(env, name)),
  ].filter((provider) => provider !== undefined);
}
