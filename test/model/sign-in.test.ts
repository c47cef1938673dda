import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { tempFolder } from "../support/cli.js";
import { listen, sendJson } from "../support/messages/listen.js";
import { modelAt, startModel } from "../support/messages/open.js";
import { fault } from "../support/messages/server.js";
import { failureOf, GOOD, prompt } from "./prompt.js";

it("signs in with a bearer token alone, and masks it", async () => {
  const { server } = await startModel({ reply: () => GOOD });
  const { model } = modelAt({ ...server.env, ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: server.key });
  expect(await model.ask(prompt())).toEqual(GOOD);
  server.reply = () => fault("bad-key", { message: `Bad ${server.key}` });
  expect((await failureOf(model.ask(prompt()))).message).toMatch(/Bad \*\*\*.*ANTHROPIC_AUTH_TOKEN/);
});

it("sends the workspace, and names its variable to a key that needs one", async () => {
  const missing = fault("too-long", { message: "The anthropic-workspace-id header is required" });
  const { model, server } = await startModel({
    reply: ({ headers }) => (headers["anthropic-workspace-id"] === "wrkspc_1" ? GOOD : missing),
  });
  expect((await failureOf(model.ask(prompt()))).details.fix).toContain("ANTHROPIC_WORKSPACE_ID");
  expect(await modelAt({ ...server.env, ANTHROPIC_WORKSPACE_ID: "wrkspc_1" }).model.ask(prompt())).toEqual(GOOD);
});

describe("keyless sign-in", () => {
  async function start(status = 200) {
    const { server } = await startModel({ reply: () => GOOD });
    const swaps = [];
    const front = await listen(async ({ path, body, headers }, response) => {
      if (path === "/identity") {
        const audience = new URL(response.req.url, front.url).searchParams.get("audience");
        return sendJson(response, 200, { value: `identity of ${headers.authorization} for ${audience}` });
      }
      if (path === "/v1/oauth/token") {
        swaps.push(body);
        return sendJson(response, status, { access_token: server.key, expires_in: 3600, error: body.assertion });
      }
      expect(headers["anthropic-workspace-id"]).toBeUndefined();
      const sent = { authorization: headers.authorization, "anthropic-version": "2023-06-01" };
      const answer = await fetch(server.url + path, { method: "POST", headers: sent, body: JSON.stringify(body) });
      response.writeHead(answer.status, { "content-type": "text/event-stream" }).end(await answer.text());
    });
    onTestFinished(() => front.close());
    const env = {
      ANTHROPIC_BASE_URL: front.url,
      ANTHROPIC_FEDERATION_RULE_ID: "fdrl_1",
      ANTHROPIC_ORGANIZATION_ID: "org-1",
      ANTHROPIC_WORKSPACE_ID: "wrkspc_1",
      ACTIONS_ID_TOKEN_REQUEST_URL: `${front.url}/identity?api-version=2`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: "job",
    };
    return { swaps, open: (more = {}) => modelAt({ ...env, ...more }).model };
  }

  it("swaps the job's identity once for all calls, with the workspace", async () => {
    const { swaps, open } = await start();
    const model = open();
    expect(await Promise.all([model.ask(prompt()), model.ask(prompt())])).toEqual([GOOD, GOOD]);
    const assertion = "identity of Bearer job for https://api.anthropic.com";
    expect(swaps).toMatchObject([{ assertion, federation_rule_id: "fdrl_1", workspace_id: "wrkspc_1" }]);
  });

  it("takes an identity from a file", async () => {
    const { swaps, open } = await start();
    await open({ ANTHROPIC_IDENTITY_TOKEN_FILE: join(tempFolder({ token: "from-a-file\n" }), "token") }).ask(prompt());
    expect(swaps[0].assertion).toBe("from-a-file");
  });

  it.each([
    ["ACTIONS_ID_TOKEN_REQUEST_URL", "id-token: write"],
    ["ANTHROPIC_ORGANIZATION_ID", "ANTHROPIC_ORGANIZATION_ID"],
  ])("without %s names %s", async (missing, named) => {
    const error = await failureOf((await start()).open({ [missing]: "" }).ask(prompt()));
    expect([error.kind, error.message]).toEqual(["setup", expect.stringContaining(named)]);
  });

  it("reports a refused swap without the identity", async () => {
    const error = await failureOf((await start(401)).open().ask(prompt()));
    expect([error.kind, error.message.includes("identity of")]).toEqual(["bad-key", false]);
  });
});
