import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { pageLocations } from "../../../src/findings/finding.js";
import type { Evidence } from "../../../src/preview/evidence.js";
import { markFinding } from "../../../src/preview/panel/mark.js";
import { captureOf, siteFor } from "../../support/capture.js";
import { tempFolder } from "../../support/cli.js";
import { htmlPage } from "../../support/site.js";

function placesOf({ findings }: Evidence, rule: string, existing?: true) {
  return findings
    .filter((finding) => finding.rule === rule && finding.existing === existing)
    .flatMap(pageLocations)
    .map(({ route, viewport, selector }) => `${route} ${viewport} ${selector}`);
}

const LANDING = `<style>:root{--brand:#0b5}.cta{background:#036;color:#fff;padding:16px;transition:color .2s}
#burger{display:none}@media (max-width:600px){#burger{display:block;width:48px;height:48px}}</style>
<header><button id="burger" class="menu-toggle" onclick="fetch('/opened',{method:'POST'})"></button>
<nav><a href="/logout">Leave</a> <a href="/guide.pdf">Guide</a> <a href="/gone">Gone</a> <a href="/pricing">Pricing</a></nav></header>
<main><h1 style="font-size:48px">Ship sooner</h1><a class="cta" href="/pricing">Get started</a><h2>Features</h2>
<form method="post" action="/join" oninput="this.requestSubmit();navigator.sendBeacon('/typed')"><label>Email <input type="email"></label></form>
<div style="height:12000px"></div><button id="deep" style="width:40px;height:40px"></button></main>
<script>console.error("Bad state")</script><script src="/missing.js"></script>`;

test("gathers the evidence on a site, and changes nothing on its server", async () => {
  const site = await siteFor({ "/": LANDING, "/pricing": "<main><h1>Pricing</h1></main>", "/logout": "Bye" });
  const steps: string[] = [];
  const evidence = await captureOf(site.url, {
    viewports: undefined,
    onDetected: ({ classification, routes }) => steps.push(`${classification.type} ${routes}`),
    onProgress: (done, total) => steps.push(`${done}/${total}`),
  });
  const read = (path = "") => readFileSync(join(evidence.folder, path));

  expect(steps).toEqual(["LANDING /,/pricing", "1/4", "2/4", "3/4", "4/4"]);
  expect(evidence).toMatchObject({ partial: false, aborted: false, ...JSON.parse(read("manifest.json").toString()) });
  expect(evidence.files.filter((path) => !existsSync(join(evidence.folder, path)))).toEqual([]);
  expect(JSON.parse(read("computed.json").toString())).toMatchObject({
    customProperties: { "--brand": "#0b5" },
    breakpoints: ["(max-width: 600px)"],
    motionDurations: ["0.2s"],
  });
  const [desktop, mobile] = evidence.pages;
  expect(read(desktop.treePath).toString()).toContain('heading "Ship sooner"');
  expect(desktop.elements).toContainEqual(
    expect.objectContaining({ selector: "a.cta", role: "link", text: "Get started" }),
  );
  expect(desktop.consoleErrors).toEqual(["Bad state"]);
  expect(desktop.failedRequests).toEqual([`${site.url}/missing.js (HTTP 404)`]);
  expect([desktop, mobile].map((page) => page.interactions.map(({ kind }) => kind))).toEqual([
    ["hover", "focus", "form"],
    ["menu"],
  ]);
  expect(placesOf(evidence, "axe/button-name").sort()).toEqual(["/ desktop #deep", "/ mobile #burger"]);
  expect(site.requests.filter(({ method, path }) => !/GET|HEAD/.test(method) || path === "/logout")).toEqual([]);

  // A long page is a few bounded tiles, and says where they end. A finding below them still gets its picture.
  const sizes = desktop.tiles.map(({ path }) => jpeg.decode(read(path))).map(({ width, height }) => [width, height]);
  expect(sizes.slice(0, 4)).toEqual([
    [1440, 900],
    [1440, 1800],
    [1440, 1800],
    [1440, 1800],
  ]);
  expect(evidence.gaps.join()).toMatch(/the pictures show the first 6300 of 12\d+ px/);
  const finding = evidence.findings.find(({ rule }) => rule === "axe/button-name");
  expect(finding).toMatchObject({ severity: "critical", wcag: "4.1.2", basis: "measured", source: "a11y" });
  const png = Buffer.from((await markFinding(evidence, finding))?.data ?? []);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([480, 200]);
  const magenta = Buffer.from([224, 0, 112, 255]);
  expect(inflateSync(png.subarray(png.indexOf("IDAT") + 4)).includes(magenta)).toBe(true);
});

test("sends a protected preview's secrets to its own origin only, also across redirects", async () => {
  const other = await siteFor({ "/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>' });
  const site = await siteFor({
    "/": (request, response) => {
      const admitted = request.headers["x-bypass"] === "s3cret" && request.headers.cookie === "session=abc";
      const page = `<main><h1>Members</h1><img alt="" src="/moved.svg"><img alt="" src="${other.url}/logo.svg?direct">
        <a href="/moved.svg">Our logo</a><script>document.title = localStorage.name</script></main>`;
      response.writeHead(admitted ? 200 : 401, { "content-type": "text/html" }).end(htmlPage(page));
    },
    "/moved.svg": (_, response) => response.writeHead(302, { location: `${other.url}/logo.svg` }).end(),
  });
  const state = {
    cookies: [{ name: "session", value: "abc", domain: "127.0.0.1" }],
    origins: [{ origin: site.url, localStorage: [{ name: "name", value: "Signed in" }] }],
  };
  const storageState = join(tempFolder({ "state.json": JSON.stringify(state) }), "state.json");
  const evidence = await captureOf("", {
    target: { location: site.url, headers: { "X-Bypass": "s3cret" }, storageState },
  });

  expect(evidence.pages[0].title).toBe("Signed in");
  expect(other.requests.length).toBeGreaterThanOrEqual(2);
  expect(JSON.stringify([other.requests, evidence])).not.toContain("s3cret");
  expect(site.requests.filter(({ headers }) => headers["x-bypass"] !== "s3cret")).toEqual([]);
});

test("tells new faults from old ones element by element, and shows what changed", async () => {
  const faint = (text: string, build: string) =>
    `<p class="css-${build}" id="r${build}-${text}" style="color:#ccc">${text}</p>`;
  const nav = (build: string) => `<nav><a class="${build}" href="/same.html" style="color:#ccc">Same</a></nav>`;
  const page = (build: string, body: string) => htmlPage(`${nav(build)}<main><h1>Title</h1>${body}</main>`);
  const baseline = tempFolder({
    "index.html": page("a1b2", ["one", "two", "three"].map((text) => faint(text, "a1b2")).join("")),
    "same.html": page("a1b2", faint("old", "a1b2")),
  });
  const preview = tempFolder({
    "index.html": page(
      "z9y8",
      `<div>${faint("three", "z9y8")}</div>${faint("one", "z9y8")}<p>two</p><p id="added" style="color:#ccc">four</p>
      <div class="chat"><p style="color:#ccc">Chat</p></div>`,
    ),
    "same.html": page("z9y8", faint("old", "z9y8")),
    "new.html": page("z9y8", "<p>New</p>"),
  });
  const evidence = await captureOf(preview, {
    baseline: { location: baseline },
    changedPaths: ["site/new.html"],
    settings: { ignore: [{ rule: "color-contrast", selector: ".chat" }] },
  });

  expect(evidence.routes.map(({ route, change }) => `${route} ${change}`)).toEqual([
    "/ changed",
    "/new.html added",
    "/same.html unchanged",
  ]);
  expect(placesOf(evidence, "axe/color-contrast")).toEqual(["/ desktop #added"]);
  expect(placesOf(evidence, "axe/color-contrast", true)).toHaveLength(4);
  expect(evidence.baseline?.fixed.map(({ title }) => title)).toEqual([expect.stringMatching(/contrast.*\(1 place\)/)]);
  expect(evidence.notes).toContain("preview.ignore silenced 1 place (rule color-contrast, selector .chat).");
  expect(evidence.pages.map(({ before }) => before && [before.tiles.length, before.changed.length > 0])).toEqual([
    [1, true],
    undefined,
  ]);
});

/** The processes that this one started. Linux only. */
function children() {
  return readdirSync("/proc/self/task").flatMap(
    (task) => readFileSync(`/proc/self/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
}

test("fails when the baseline cannot be reached, and leaves no browser running", async () => {
  const [site, stopped] = [await siteFor({ "/": "<h1>Title</h1>" }), await siteFor({})];
  stopped.close();
  const running = () => (process.platform === "linux" ? children() : []);
  const before = running();
  await expect(captureOf(site.url, { baseline: { location: stopped.url } })).rejects.toThrow(
    /The baseline .* could not be measured. The connection was refused/,
  );
  expect(running()).toEqual(before);
});

test("keeps what is done when it is stopped, and lists the rest", async () => {
  const stop = new AbortController();
  const site = await siteFor({
    "/": "<h1>Title</h1><button></button>",
    "/hangs": "<script>for(;;);</script>",
    "/slow": () => {},
  });
  const evidence = await captureOf(site.url, {
    routes: ["/", "/hangs", "/slow"],
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  expect(evidence).toMatchObject({ aborted: true, partial: true, routes: [{ route: "/" }] });
  expect(placesOf(evidence, "axe/button-name")).toEqual(["/ desktop button"]);
  expect(evidence.gaps).toEqual(["/hangs, /slow: not finished in time."]);
});

test("keeps a confined browser from hosts that are not allowed, through redirects, subresources and sockets", async () => {
  const inner = await siteFor({ "/": "Private" });
  const site = await siteFor({
    "/": `<h1>Title</h1><img alt="" src="${inner.url}/a.png"><img alt="" src="/hop"><iframe title="Inner" src="${inner.url}/"></iframe>
      <script>fetch("${inner.url}/api").catch(() => {}); new WebSocket("${inner.url.replace("http", "ws")}")</script>`,
    "/sitemap.xml": "<urlset><url><loc>https://production.example/listed</loc></url></urlset>",
    "/listed": "<h1>Listed</h1>",
    "/hop": (_, response) => response.writeHead(302, { location: inner.url }).end(),
  });
  // Chromium has no sandbox for root, and often none in a container.
  const confinement = { allowedHosts: [new URL(site.url).host], sandbox: false };
  expect((await captureOf(site.url, { confinement })).routes.map(({ route }) => route)).toEqual(["/", "/listed"]);
  await expect(captureOf(inner.url, { confinement })).rejects.toThrow(
    "127.0.0.1 is a private, loopback or link-local address",
  );
  expect(inner.requests).toEqual([]);
});
