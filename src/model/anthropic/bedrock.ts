import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "../client.js";
import type { Send } from "../provider.js";
import { sendThrough } from "./messages.js";

export type BedrockCredentials =
  | { apiKey: string }
  | { apiKey: null; awsAccessKey: string; awsSecretKey: string; awsSessionToken: string | undefined };

/** Bedrock knows these older models only with a date and a version. */
const DATED_IDS = new Map([
  ["claude-haiku-4-5", "claude-haiku-4-5-20251001-v1:0"],
  ["claude-haiku-4-5-20251001", "claude-haiku-4-5-20251001-v1:0"],
]);

export function connectBedrock(awsRegion: string, baseURL: string, credentials: BedrockCredentials): Send {
  const options = { ...CLIENT_OPTIONS, awsRegion, baseURL };
  const client =
    credentials.apiKey === null
      ? new AnthropicBedrock({ ...options, ...credentials })
      : new AnthropicBedrock({ ...options, apiKey: credentials.apiKey });
  const send = sendThrough(withoutAmbientHeaders(client));
  // Bedrock serves current models only through an inference profile.
  const idOf = (model: string): string =>
    model.startsWith("claude-") ? `global.anthropic.${DATED_IDS.get(model) ?? model}` : model;
  return (call, progress, signal) => send({ ...call, model: idOf(call.model) }, progress, signal);
}
