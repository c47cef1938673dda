import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { modelsFromEnvironment } from "../../src/model/providers.js";
import { tempFolder, writeFiles } from "../support/cli.js";
import { startClouds } from "../support/messages/clouds.js";
import { inTurn, modelAt, startModel } from "../support/messages/open.js";
import { fault } from "../support/messages/server.js";
import { failureOf, GOOD, prompt } from "./prompt.js";

async function start(reply = () => GOOD as unknown) {
  const clouds = await startClouds((await startModel({ reply })).server);
  onTestFinished(() => clouds.close());
  const bedrock = { DESIGN_GATE_BEDROCK_REGION: "eu-west-1", ANTHROPIC_BEDROCK_BASE_URL: clouds.url };
  const vertex = { DESIGN_GATE_VERTEX_PROJECT: "shop", ANTHROPIC_VERTEX_BASE_URL: `${clouds.url}/v1` };
  return { ...clouds, bedrock, vertex };
}

const KEY_PAIR = { AWS_ACCESS_KEY_ID: "made-up-id", AWS_SECRET_ACCESS_KEY: "made-up-secret" };

it("uses no cloud just because its credentials are about", () => {
  expect(modelsFromEnvironment({ ...KEY_PAIR, AWS_REGION: "x", GOOGLE_OAUTH_ACCESS_TOKEN: "x" })).toBeUndefined();
});

describe("Bedrock", () => {
  it("serves the default model with a signed request, through a rate limit", async () => {
    const { bedrock, received } = await start(inTurn(fault("rate-limit"), GOOD));
    const { model } = modelAt({ ...bedrock, ...KEY_PAIR });
    expect(await model.ask(prompt())).toEqual(GOOD);
    expect(received[1].path).toBe("/model/global.anthropic.claude-sonnet-5-5/invoke-with-response-stream");
    expect(received[1].headers.authorization).toMatch(
      /^AWS4-HMAC-SHA256 Credential=made-up-id\/\d+\/eu-west-1\/bedrock/,
    );
    expect(model.usage().outputTokens).toBe(9);
  });

  it("takes an API key and a regional profile, at the listed price", async () => {
    const { bedrock, received } = await start();
    const { model } = modelAt({ ...bedrock, AWS_BEARER_TOKEN_BEDROCK: "made-up-key" });
    expect(await model.ask(prompt({ model: "bedrock/eu.anthropic.claude-opus-5-5" }))).toEqual(GOOD);
    expect(received[0].path).toContain("/eu.anthropic.claude-opus-5-5/");
    expect(received[0].headers.authorization).toBe("Bearer made-up-key");
    expect(model.notes()).toEqual([]);
  });
});

describe("Vertex", () => {
  it("serves the default model with an access token", async () => {
    const { vertex, received } = await start();
    const { model } = modelAt({ ...vertex, GOOGLE_OAUTH_ACCESS_TOKEN: "made-up-token" });
    expect(await model.ask(prompt())).toEqual(GOOD);
    expect(received[0].path).toContain("/projects/shop/locations/global/publishers/anthropic/models/claude-sonnet-5-5");
    expect(received[0].headers.authorization).toBe("Bearer made-up-token");
  });

  it("exchanges a workload identity from a credentials file", async () => {
    const { vertex, received, url } = await start();
    const folder = tempFolder({ identity: "made-up-identity" });
    const credentials = {
      type: "external_account",
      audience: "test",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      token_url: `${url}/token`,
      credential_source: { file: join(folder, "identity") },
    };
    writeFiles(folder, { "credentials.json": JSON.stringify(credentials) });
    const { model } = modelAt({ ...vertex, GOOGLE_APPLICATION_CREDENTIALS: join(folder, "credentials.json") });
    expect(await model.ask(prompt())).toEqual(GOOD);
    expect(received[0].headers.authorization).toBe("Bearer exchanged-token");
  });

  it("does not quote a key that was pasted in place of its path", async () => {
    const { vertex } = await start();
    const { model } = modelAt({ ...vertex, GOOGLE_APPLICATION_CREDENTIALS: '{"private_key":"hunter2"}' });
    const error = await failureOf(model.ask(prompt()));
    expect(error.kind).toBe("setup");
    expect(error.message).not.toContain("hunter2");
  });
});

it.each([
  ["claude-haiku-4-5", "claude-haiku-4-5-20251001-v1:0"],
  ["claude-haiku-5-5", "claude-haiku-5-5"],
])("asks Bedrock for %s by the id %s", async (name, id) => {
  const { bedrock, received } = await start();
  await modelAt({ ...bedrock, ...KEY_PAIR }).model.ask(prompt({ model: name }));
  expect(decodeURIComponent(received[0].path)).toContain(`/global.anthropic.${id}/`);
});

it.each([
  "Organization Policy constraint constraints/vertexai.allowedPartnerModelFeatures violated",
  "output_config.format: Extra inputs are not permitted",
])("states the schema in the prompt after %j, and names the policy", async (message) => {
  const reply = ({ body, fields }) => (body.output_config?.format ? fault("no-tools", { message }) : fields[0] && GOOD);
  const { vertex, received } = await start(reply as never);
  const { model } = modelAt({ ...vertex, GOOGLE_OAUTH_ACCESS_TOKEN: "made-up-token" });
  expect([await model.ask(prompt()), await model.ask(prompt()), received.length]).toEqual([GOOD, GOOD, 3]);
  expect(model.notes()).toEqual([expect.stringContaining("allowedPartnerModelFeatures")]);
});
