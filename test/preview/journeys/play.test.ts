import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { readJourney } from "../../../src/preview/journeys/read.js";
import { captureOf, siteFor } from "../../support/capture.js";
import { htmlPage } from "../../support/site.js";

const journey = (source, file = "sign-in.yml") => readJourney(file, async () => Buffer.from(source));
const SIGN_IN = `title: Sign in
timeout: 1500
steps:
  - open: https://recorded.example/login
  - fill: Password
    with: \${PASSWORD}
  - click: Enter
  - see: Your orders
`;
const PASSWORD = "p@ss w0rd/7Qx&tulip";
const secret = (value = PASSWORD, mayGoTo = () => true) => [{ name: "PASSWORD", value, mayGoTo }];
const main = (body) => `<main>${body}</main>`;

/** A site whose server signs people in. Its settings page can be reached only from behind the sign-in. */
function club({ button = "Enter", settings = "<p>Your name and address.</p>", home = main("<h1>Club</h1>") } = {}) {
  const behind = (body) => (request, response) =>
    request.headers.cookie?.includes("session=1")
      ? response.writeHead(200, { "content-type": "text/html" }).end(htmlPage(main(body)))
      : response.writeHead(302, { location: "/login" }).end();
  return siteFor({
    "/": home ?? behind("<h1>Club</h1>"),
    "/login": main(`<h1>Members</h1><form method="post" action="/session">
      <label>Password <input type="password" name="password"></label><button>${button}</button></form>`),
    "/session": async (request, response) => {
      const isRight = new URLSearchParams(await text(request)).get("password") === PASSWORD;
      response
        .writeHead(303, isRight ? { location: "/orders", "set-cookie": "session=1; HttpOnly" } : { location: "/login" })
        .end();
    },
    "/orders": behind(`<h1>Your orders</h1><a href="/settings">Settings</a>
      <button onclick="fetch('/cancel', { method: 'POST' })">Pause deliveries</button>`),
    "/settings": behind(`<h1>Settings</h1>${settings}`),
  });
}
const writes = (site) => [...new Set(site.requests.filter(({ method }) => method === "POST").map(({ path }) => path))];
const critical = ({ findings }) => findings.filter(({ severity, existing }) => severity === "critical" && !existing);
const against = (preview, baseline, journeys, baselineWrites = true) =>
  captureOf(preview.url, { baseline: { location: baseline.url }, journeys, settings: { baselineWrites } });

it("opens a site that is all behind its sign-in to discovery on both builds, which sends no write", async () => {
  const faint = '<p style="color: #eee">Your name and address.</p>';
  const [preview, baseline] = await Promise.all([club({ home: null, settings: faint }), club({ home: null })]);
  const evidence = await against(preview, baseline, { files: [await journey(SIGN_IN)], secrets: secret() });
  expect(critical(evidence)).toMatchObject([
    { rule: "text-unreadable", steps: ['Sign in as the journey "Sign in" does.', "Open /settings."] },
  ]);
  expect(evidence).toMatchObject({ signedIn: true, partial: false, journeys: [{ outcome: "passed" }] });
  expect([writes(preview), writes(baseline)]).toEqual([["/session"], ["/session"]]);
});

it("blames the preview for a step that the baseline passes, and the journey for one that neither does", async () => {
  const [preview, baseline] = await Promise.all([club({ button: "Go on" }), club()]);
  const stale = await journey("timeout: 300\nsteps:\n- open: /\n- click: Basket", "stale.yml");
  const files = [await journey(SIGN_IN), stale, await journey("- tap: Basket", "typo.yml")];
  const evidence = await against(preview, baseline, { files, secrets: secret() });
  expect(critical(evidence)).toMatchObject([
    {
      rule: "journey-failed",
      evidence: expect.stringMatching(/sign-in.yml fails. Step 3 \(Click "Enter"\).*On the baseline it works/),
      steps: ["Open /login.", 'Fill in "Password".', 'Click "Enter".'],
      evidencePath: expect.stringMatching(/journey.*jpg$/),
    },
  ]);
  expect(evidence.journeys).toMatchObject([
    { outcome: "failed" },
    { outcome: "broken", problem: { cause: expect.stringContaining('Step 2 (Click "Basket")') } },
    { outcome: "broken", problem: { problem: "typo.yml has a mistake in step 1." } },
  ]);
});

it("writes to a baseline URL only with the setting, and blocks nothing that it could not compare", async () => {
  const unnamed = { settings: '<button style="width: 48px; height: 48px"></button>' };
  const [preview, baseline] = await Promise.all([club(unnamed), club(unnamed)]);
  const journeys = { files: [await journey(SIGN_IN)], secrets: secret(), hosts: ["127.0.0.1"] };
  const evidence = await against(preview, baseline, journeys, false);
  expect([writes(preview), writes(baseline), critical(evidence)]).toEqual([["/session"], [], []]);
  expect(evidence.findings).toContainEqual(expect.objectContaining({ rule: "axe/button-name", severity: "high" }));
  expect(evidence.notes.join()).toMatch(/stopped on the baseline.*Step 3.*preview.baseline-writes/);
});

it("writes to the hosts that were named and to no other, and types a secret only where it may go", async () => {
  const [named, other] = await Promise.all([siteFor({ "/": main("<label>Password <input></label>") }), siteFor({})]);
  const post = (url) => `fetch('${url}/save', { method: 'POST', mode: 'no-cors' });`;
  const site = await siteFor({
    "/": main(`<h1>Notes</h1><button onclick="${post("") + post(named.url) + post(other.url)}">Save</button>`),
  });
  const steps = `- open: /\n- click: Save\n- open: ${named.url}/\n- fill: Password\n  with: \${PASSWORD}`;
  const secrets = secret(PASSWORD, (url) => url.startsWith(site.url));
  const journeys = { files: [await journey(steps)], secrets, hosts: [new URL(named.url).host] };
  const evidence = await captureOf(site.url, { journeys });
  expect([writes(site), writes(named), other.requests]).toEqual([["/save"], ["/save"], []]);
  expect(critical(evidence)[0].evidence).toContain(`The secret PASSWORD may not go to ${new URL(named.url).host}.`);
});

it("sends a socket's messages only to a host that was named", async () => {
  const heard = [];
  const listen = async (name) => {
    const server = createServer().on("upgrade", ({ headers }, socket) => {
      const key = `${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
      const accept = `Sec-WebSocket-Accept: ${createHash("sha1").update(key).digest("base64")}`;
      socket.write(`HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n${accept}\r\n\r\n`);
      // A frame that starts with this byte holds text.
      socket.on("data", ([first]) => first === 0x81 && heard.push(name)).on("error", () => {});
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    return `127.0.0.1:${server.address().port}`;
  };
  const [named, other] = [await listen("named"), await listen("other")];
  const site = await siteFor({
    "/": main(`<h1>Chat</h1><button onclick="for (const each of sockets) each.send('hello')">Send</button>
      <script>sockets = ["${other}", "${named}"].map((host) => new WebSocket("ws://" + host))</script>`),
  });
  const steps = "- open: /\n- until: sockets.every((each) => each.readyState === 1)\n- click: Send";
  const { journeys } = await captureOf(site.url, { journeys: { files: [await journey(steps)], hosts: [named] } });
  expect([journeys[0].outcome, heard]).toEqual(["passed", ["named"]]);
});

it("keeps a secret that a page echoes, throws and puts in its address out of every file and picture", async () => {
  const echo = `<h1>Welcome</h1><p id="echo"></p><input aria-label="Again" size="40"><a id="link">More</a><script>
    const typed = new URLSearchParams(location.search).get("q");
    document.title = echo.textContent = document.querySelector("input").value = typed;
    link.href = "/for/" + encodeURIComponent(typed);
    throw new Error("x".repeat(280) + typed);</script>`;
  const site = await siteFor({
    "/": main('<h1>Door</h1><form action="/echo"><label>Code <input name="q"></label></form>'),
    "/echo": main(echo),
  });
  const steps = `- open: /\n- fill: Code\n  with: \${PASSWORD}\n- press: Enter\n- see: Welcome\n- open: /echo?q=\${PASSWORD}`;
  const pictures = [];
  for (const value of [PASSWORD, "Z9!k m2Lv/3Hw&birch"]) {
    const evidence = await captureOf(site.url, { journeys: { files: [await journey(steps)], secrets: secret(value) } });
    expect(evidence.journeys).toMatchObject([{ outcome: "passed" }]);
    const shown = evidence.pages.find(({ state }) => state?.name.endsWith("step 4"));
    expect(shown.elements.map((each) => each.text)).toContain("[masked credential]");
    const names = readdirSync(evidence.folder, { recursive: true });
    const texts = names
      .filter((name) => /\.(json|txt)$/.test(name))
      .map((name) => readFileSync(join(evidence.folder, name)));
    expect([JSON.stringify(evidence), ...names, ...texts].join()).not.toMatch(/w0rd|tulip|m2Lv|birch/i);
    pictures.push(readFileSync(join(evidence.folder, shown.tiles[0].path)));
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

it("plays a Recorder export, with its chains, frames, keys and assertions", async () => {
  const site = await siteFor({
    "/": main(`<h1>Order</h1><x-size></x-size><iframe title="Note" srcdoc="<input id=note>"></iframe>
      <form action="/done"><input name="name" aria-label="Name"></form><script>
      document.querySelector("x-size").attachShadow({ mode: "open" }).innerHTML =
        "<select aria-label=Size><option value=s>Small<option value=l>Large</select>";</script>`),
    "/done": main('<h1 data-state="sent">Thank you</h1><button style="width: 48px; height: 48px"></button>'),
  });
  const steps = [
    { type: "setViewport", width: 400, height: 800 },
    { type: "navigate", url: "http://localhost:5173/", assertedEvents: [{ type: "navigation" }] },
    { type: "change", selectors: [["#gone"], ["x-size", "select"]], value: "l" },
    { type: "waitForElement", selectors: ["pierce/select"], properties: { value: "l" } },
    { type: "change", selectors: ['xpath///*[@id="note"]'], frame: [0], value: "Gift" },
    { type: "waitForExpression", expression: "frames[0].note.value === 'Gift'" },
    { type: "click", target: "main", selectors: [['aria/Name[role="textbox"]']], offsetX: 1, offsetY: 1 },
    { type: "change", selectors: [["aria/Name"]], value: "Ada" },
    { type: "keyDown", key: "Enter", assertedEvents: [{ type: "navigation" }] },
    { type: "keyUp", key: "Enter" },
    { type: "waitForElement", selectors: ["text/Thank"], attributes: { "data-state": "sent" } },
    { type: "waitForElement", selectors: ["form"], visible: false },
  ];
  const files = [await journey(JSON.stringify({ title: "Order", steps }), "order.json")];
  const evidence = await captureOf(site.url, { journeys: { files } });
  expect(evidence).toMatchObject({ signedIn: false, journeys: [{ outcome: "passed" }] });
  expect(evidence.findings.find(({ rule }) => rule === "axe/button-name")).toMatchObject({
    steps: expect.arrayContaining(['Fill in "Name".', "Press Enter."]),
    locations: [{ viewport: "mobile", state: 'Journey "Order", step 12' }],
  });
});
