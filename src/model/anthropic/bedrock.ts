import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import { sendThrough } from "./anthropic.js";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "./client.js";
import type { Send } from "./provider.js";

export type BedrockCredentials =
  | { apiKey: string }
  | { apiKey: null; awsAccessKey: string; awsSecretKey: string; awsSessionToken: string | undefined };

export function connectBedrock(awsRegion: string, baseURL: string, credentials: BedrockCredentials): Send {
  const options = { ...CLIENT_OPTIONS, awsRegion, baseURL };
  const client =
    credentials.apiKey === null
      ? new AnthropicBedrock({ ...options, ...credentials })
      : new AnthropicBedrock({ ...options, apiKey: credentials.apiKey });
  const send = sendThrough(withoutAmbientHeaders(client));
  // Bedrock serves current models only through an inference profile.
  const idOf = (model: string): string => (model.startsWith("claude-") ? `global.anthropic.${model}` : model);
  return (call, progress, signal) => send({ ...call, model: idOf(call.model) }, progress, signal);
}
