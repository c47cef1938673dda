import { expect, it, onTestFinished } from "vitest";
import { htmlPage, startSite } from "../support/site.js";
import { expectSettled, startWorld } from "./world.js";

it("reviews a preview on an allowed host with the operator's header, and keeps the browser from every other", async () => {
  const world = await startWorld();
  const reached = [];
  const internal = await startSite({
    "/": (request, response) => response.end(String(reached.push(request.url))),
    "/logo.png": (request, response) => response.end(String(reached.push(request.url))),
  });
  const page = htmlPage(
    `<h1>Shop</h1><p>Fine things, sent to your door.</p><img src="${new URL("/logo.png", internal.url)}">`,
  );
  const preview = await startSite({
    "/": (request, response) =>
      response
        .writeHead(request.headers["x-bypass"] === "sesame" ? 200 : 401, { "content-type": "text/html" })
        .end(page),
  });
  onTestFinished(() => Promise.all([world.close(), internal.close(), preview.close()]));
  const { host } = new URL(preview.url);
  const app = await world.start({
    ANTHROPIC_API_KEY: "",
    DESIGN_GATE_OFFLINE: "1",
    DESIGN_GATE_PRIVATE_HOSTS: host,
    DESIGN_GATE_PREVIEW_HEADERS: `acme/shop ${host} x-bypass: sesame`,
    // Chromium has no sandbox as root, nor where user namespaces are off, as on many CI machines.
    DESIGN_GATE_SANDBOX: process.env.TEST_SANDBOX ?? "off",
  });
  const repo = world.github.createRepo({ files: { ".github/design-gate.yml": "preview:\n  fail-on: critical\n" } });
  const [allowed, refused] = ["a", "b"].map((name) => repo.openPull({ files: { [`${name}.html`]: "<p>" } }));

  await app.deliver(repo.postCheck(allowed.head, { app: "github-actions", name: "lint" }));
  await app.deliver(repo.postStatus(allowed.head, { context: "ci/tests" }));
  expect(await app.metric('design_gate_deliveries_total{result="ignored"}')).toBe(2);

  await app.deliver(repo.deploy(allowed.head, { url: preview.url }));
  await app.deliver(repo.postStatus(refused.head, { context: "netlify/shop/deploy-preview", targetUrl: internal.url }));
  await app.idle();
  expectSettled(repo, allowed, "failure", 1);
  expect(allowed.check.summary).toMatch(/alt/i);
  expectSettled(repo, refused, "action_required", 1);
  expect(refused.check.summary).toContain("private, loopback or link-local");
  expect([reached, app.log.join().includes("sesame")]).toEqual([[], false]);
});
