// Signs in without a key. An identity token from the place where Design Gate runs is swapped for a short-lived one.
import { readFile } from "node:fs/promises";
import { oidcFederationProvider } from "@anthropic-ai/sdk/lib/credentials/oidc-federation";
import { type AccessTokenProvider, WorkloadIdentityError } from "@anthropic-ai/sdk/lib/credentials/types";
import { z } from "zod";
import type { Environment } from "../../environment.js";
import { rootMessage } from "../classify.js";
import { CallFailure } from "../failure.js";
import { variable } from "../variables.js";

/** This is the audience that Anthropic's federation rules expect, whichever gateway the calls go through. */
const AUDIENCE = "https://api.anthropic.com";
const TIMEOUT_MS = 30_000;

const fetchBriefly: typeof fetch = (url, init) =>
  fetch(url, { redirect: "error", ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });

/** The token is read anew for each swap, because an issuer rotates its file and a token may be good only once. */
async function identityToken(env: Environment): Promise<string> {
  const file = variable(env, "ANTHROPIC_IDENTITY_TOKEN_FILE");
  if (file) {
    const text = await readFile(file, "utf8").catch(() => {
      throw new CallFailure("setup", "ANTHROPIC_IDENTITY_TOKEN_FILE is not the path of a readable file");
    });
    return text.trim();
  }
  const address = variable(env, "ACTIONS_ID_TOKEN_REQUEST_URL");
  if (!address) {
    const needs = "`id-token: write` in the workflow's permissions, or ANTHROPIC_IDENTITY_TOKEN_FILE";
    throw new CallFailure("setup", `signing in by ANTHROPIC_FEDERATION_RULE_ID needs ${needs}`);
  }
  const url = new URL(address);
  url.searchParams.set("audience", AUDIENCE);
  const headers = { authorization: `Bearer ${variable(env, "ACTIONS_ID_TOKEN_REQUEST_TOKEN")}` };
  const response = await fetchBriefly(url, { headers });
  if (response.ok) return z.object({ value: z.string() }).parse(await response.json()).value;
  throw new CallFailure("unreachable", `GitHub answered ${response.status} to the request for an identity token`);
}

function failureOf(error: unknown): CallFailure {
  if (error instanceof CallFailure) return error;
  const status = error instanceof WorkloadIdentityError ? error.statusCode : null;
  return new CallFailure(status && status < 500 && status !== 429 ? "bad-key" : "unreachable", rootMessage(error));
}

/** `onSecret` receives each token, so that no message shows it. */
export function federated(env: Environment, baseURL: string, onSecret: (token: string) => void): AccessTokenProvider {
  const federationRuleId = variable(env, "ANTHROPIC_FEDERATION_RULE_ID") ?? "";
  const organizationId = variable(env, "ANTHROPIC_ORGANIZATION_ID");
  if (!organizationId) throw new CallFailure("setup", "ANTHROPIC_FEDERATION_RULE_ID needs ANTHROPIC_ORGANIZATION_ID");
  const swap = oidcFederationProvider({
    federationRuleId,
    organizationId,
    serviceAccountId: variable(env, "ANTHROPIC_SERVICE_ACCOUNT_ID"),
    workspaceId: variable(env, "ANTHROPIC_WORKSPACE_ID"),
    baseURL: baseURL.replace(/\/$/, ""),
    fetch: fetchBriefly,
    async identityTokenProvider() {
      const token = await identityToken(env);
      onSecret(token);
      return token;
    },
  });
  return async () => {
    try {
      const access = await swap();
      onSecret(access.token);
      return access;
    } catch (error) {
      throw failureOf(error);
    }
  };
}
