import { readFile } from "node:fs/promises";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import { type AuthClient, GoogleAuth, OAuth2Client } from "google-auth-library";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "../client.js";
import { CallFailure } from "../failure.js";
import type { Send } from "../provider.js";
import { sendThrough } from "./messages.js";

export type VertexCredentials = { token: string } | { file: string };

async function authClientOf(credentials: VertexCredentials): Promise<AuthClient> {
  if ("token" in credentials) return new OAuth2Client({ credentials: { access_token: credentials.token } });
  try {
    const auth = new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
    return auth.fromJSON(JSON.parse(await readFile(credentials.file, "utf8")));
  } catch {
    // The error itself would quote the file, or a key pasted in place of its path.
    throw new CallFailure("setup", "GOOGLE_APPLICATION_CREDENTIALS is not the path of a Google credentials file");
  }
}

export async function connectVertex(
  place: { projectId: string; region: string; baseURL: string },
  credentials: VertexCredentials,
): Promise<Send> {
  const authClient = await authClientOf(credentials);
  return sendThrough(withoutAmbientHeaders(new AnthropicVertex({ ...CLIENT_OPTIONS, ...place, authClient })));
}
