import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { siteFor } from "../../support/capture.js";
import { tempFolder } from "../../support/cli.js";
import { scriptedPanel } from "../../support/personas.js";
import { htmlPage } from "../../support/site.js";
import { useStories } from "../../support/story.js";

const stories = useStories();
const FILE = ".github/design-gate/journeys/order.yml";
const order = (button) => `timeout: 500\nsteps:\n- open: /\n- click: ${button}\n- see: Thank you\n`;
const shop = (button) =>
  tempFolder({
    "index.html": htmlPage(
      `<main><h1>Shop</h1><button onclick="said.textContent = 'Thank you'">${button}</button><p id="said"></p></main>`,
    ),
  });

it.each([
  [
    "needs_revision",
    "edits to need a secret",
    { [FILE]: `${order("Order")}- open: /\${CODE}` },
    /A journey cannot be finished.*only from the default branch/s,
  ],
  ["incomplete", "edits", { [FILE]: order("Order") }, /passes only as this pull request has edited it.*\/approve/s],
])("is %s when a pull request breaks a journey that it %s", async (state, _, edit, words) => {
  const { pull, act, summary } = await stories.open({
    baseFiles: { [FILE]: order("Buy") },
    files: { "site/a.js": "1", ...edit },
    reply: false,
  });
  const inputs = {
    "preview-dir": shop("Order"),
    "baseline-dir": shop("Buy"),
    "journey-secrets": "CODE=tulip-7Qx-birch",
  };
  expect((await act(pull.opened, { inputs })).outputs.state).toBe(state);
  expect(summary()).toMatch(words);
});

const [CODE, SESSION] = ["tulip-7Qx-birch", "s3ss10n-of-a-member-4Kd"];
async function door(options) {
  const site = await siteFor({
    "/": '<main><h1>Door</h1><form action="/in"><label>Code <input name="q"></label></form></main>',
    "/in": (request, response) =>
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(
          htmlPage(
            `<main><h1>In</h1><p>${request.url} ${request.headers.cookie}</p><img src="/${request.url}.png"></main>`,
          ),
        ),
  });
  const baseFiles = { [FILE]: `- open: /\n- fill: Code\n  with: \${{ secrets.CODE }}\n- press: Enter\n- see: In` };
  const story = await stories.open({
    baseFiles,
    files: { "site/a.js": "1" },
    config: "preview:\n  personas: [ia, trust]\n",
    reply: scriptedPanel({ findings: { ia: [], trust: [] } }),
    ...options,
  });
  const state = JSON.stringify({ cookies: [{ name: "session", value: SESSION, domain: "127.0.0.1" }] });
  const inputs = { "preview-url": site.url, "journey-secrets": `CODE=${CODE}`, "preview-storage-state": state };
  return { ...story, site, inputs };
}

it("gives the host's secrets to the preview, and to no prompt, post, report or log", async () => {
  const { pull, act, site, inputs, model, summary } = await door();
  const out = tempFolder();
  const { log } = await act(pull.opened, { inputs, env: { RUNNER_TEMP: out } });
  expect(site.requests.find(({ path }) => path === "/in").headers.cookie).toContain(SESSION);
  expect(JSON.stringify(model.requests)).toContain("[masked credential]");
  const files = readdirSync(join(out, "design-gate"), { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  const written = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  const shown = log.replace(/^::add-mask::.*/gm, "");
  expect([JSON.stringify(model.requests), summary(), pull.reviews.at(-1).body, shown, ...written].join()).not.toMatch(
    /tulip|s3ss10n/,
  );
  expect(summary()).not.toContain("![");
});

it("gives none of them to a fork's preview, even when a maintainer asks for the review", async () => {
  const { pull, act, site, inputs, summary } = await door({ fork: true });
  await act(pull.comment("will", `/review ${site.url}`), { inputs });
  expect(site.requests.length).toBeGreaterThan(0);
  expect(site.requests.filter(({ path, headers }) => path === "/in" || headers.cookie)).toEqual([]);
  expect(summary()).toMatch(/order.yml was not played. It needs the secret CODE/);
});
