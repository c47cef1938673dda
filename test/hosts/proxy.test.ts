import { once } from "node:events";
import { createServer, request } from "node:http";
import { getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterEach, expect, it, onTestFinished } from "vitest";
import { obeyProxyVariables } from "../../src/hosts/proxy.js";
import { listen } from "../support/messages/listen.js";
import { useStories } from "../support/story.js";

const stories = useStories();
const direct = getGlobalDispatcher();
afterEach(() => setGlobalDispatcher(direct));

/** A proxy that forwards to loopback servers only, and remembers what it was asked for. */
async function startProxy() {
  const seen = [];
  const server = await listen(async ({ method, headers, body }, response) => {
    const url = new URL(response.req.url);
    expect(url.hostname).toBe("127.0.0.1");
    seen.push({ origin: url.origin });
    const { "content-length": _, ...sent } = headers;
    request(url, { method, headers: sent }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    ).end(JSON.stringify(body));
  });
  onTestFinished(() => server.close());
  return { ...server, seen };
}

it("sends the Action's calls to GitHub and to the model through the proxy", async () => {
  const proxy = await startProxy();
  const { act, pull, github, model } = await stories.open();
  const { outputs } = await act(pull.opened, { env: { HTTP_PROXY: proxy.url } });
  expect(outputs.state).toBe("awaiting_approval");
  expect(proxy.seen.map(({ origin }) => origin)).toEqual(expect.arrayContaining([github.url, model.url]));
});

it.each([
  [(url) => ({ http_proxy: url }), 1],
  [(url) => ({ http_proxy: "", HTTP_PROXY: url.replace("http://", "") }), 1],
  [(url) => ({ HTTP_PROXY: url, NO_PROXY: "127.0.0.1:1" }), 1],
  [(url) => ({ HTTP_PROXY: url, NO_PROXY: "a.test, 127.0.0.1" }), 0],
  [(url) => ({ HTTP_PROXY: url, no_proxy: "*" }), 0],
  [(url) => ({ HTTPS_PROXY: url }), 0],
])("with %s asks the proxy %i times for a plain address", async (envOf, times) => {
  const proxy = await startProxy();
  const site = await listen(async (_, response) => void response.end("here"));
  onTestFinished(() => site.close());
  await obeyProxyVariables(envOf(proxy.url));
  expect([await (await fetch(site.url)).text(), proxy.seen.length]).toEqual(["here", times]);
});

it("asks HTTPS_PROXY for a tunnel, with its password", async () => {
  const asked = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    asked.push([url, headers["proxy-authorization"]]);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const own = `127.0.0.1:${proxy.address().port}`;
  await obeyProxyVariables({ HTTPS_PROXY: `http://ada:a%40b@${own}` });
  await expect(fetch(`https://${own}`)).rejects.toThrow();
  expect(asked).toEqual([[own, `Basic ${btoa("ada:a@b")}`]]);
});

it("names a malformed proxy variable when the network is first used, without showing it", async () => {
  const site = await startProxy();
  await obeyProxyVariables({ HTTP_PROXY: "ftp://ada:hunter2@127.0.0.1" });
  const { cause } = await fetch(site.url).catch((error) => error);
  expect(cause.message).toMatch(/^(?!.*hunter2).*HTTP_PROXY/);
});
