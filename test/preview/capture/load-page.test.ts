import { afterAll, beforeAll, expect, test } from "vitest";
import type { Viewport } from "../../../src/findings/finding.js";
import { madeUpAddress } from "../../../src/preview/capture/browser/app-shell.js";
import { launch } from "../../../src/preview/capture/browser/launch.js";
import { photographPage } from "../../../src/preview/capture/browser/pictures.js";
import { openTab } from "../../../src/preview/capture/browser/tab.js";
import { loadPage } from "../../../src/preview/capture/load-page.js";
import { siteOf } from "../../../src/preview/capture/site-probes.js";
import { openTarget } from "../../../src/preview/capture/target/open-target.js";
import { htmlPage, type Routes, startSite } from "../../support/site.js";

let chromium, site, elsewhere, tab;

async function newTab(viewport: Viewport = "desktop") {
  return openTab(chromium, viewport, (await openTarget({ location: site.url }, ["consent=given"])).access, 30_000);
}

beforeAll(async () => {
  [chromium, site, elsewhere] = await Promise.all([
    launch({ env: process.env, offline: true }),
    startSite({}),
    startSite({}),
  ]);
  tab = await newTab();
});

afterAll(async () => {
  await chromium.close();
  site.close();
  elsewhere.close();
});

function serveAndLoad(routes: Routes, settings = {}, path = "/", using = tab): Promise<any> {
  Object.assign(site.routes, routes);
  site.requests.length = 0;
  return loadPage(chromium, using, site.url + path, { hide: [], click: [], ignore: [], ...settings }, false);
}

const answer =
  (status: number, headers: object, body = "") =>
  (_, response) =>
    response.writeHead(status, headers).end(body);
const HTML = { "content-type": "text/html" };
const text = () => tab.page.locator("body").innerText();

test.each([
  ["basic auth", answer(401, { "www-authenticate": "Basic" }), /login wall \(HTTP 401\)/],
  ["a redirect to a sign-in page", answer(302, { location: "/login?token=abc" }), /login wall at http:.*\/login\.$/],
  [
    "a redirect to single sign-on",
    (_, response) => response.writeHead(302, { location: `${elsewhere.url}/sso-api` }).end(),
    /login wall at .*sso-api/,
  ],
  ["a password page", '<h1>This site is password protected</h1><input type="password">', /shows a login wall/],
  [
    "a redirect to another site",
    (_, response) => response.writeHead(302, { location: elsewhere.url }).end(),
    /redirects to another site/,
  ],
  ["a server error", answer(502, HTML, "<h1>Oops</h1>"), /error page \(HTTP 502\)/],
  ["a host's error page", "<h1>Deployment has failed</h1>", /error page \("Deployment has failed"\)/],
  ["JSON", answer(200, { "content-type": "application/json" }, "{}"), /application\/json, not an HTML page/],
  ["a download", answer(200, { "content-type": "application/zip" }, "PK"), /application\/zip, not an HTML page/],
  ["a redirect loop", answer(302, { location: "/" }), /redirects in a loop/],
])("does not take %s for the site", async (_, route, cause) => {
  const { obstacle } = await serveAndLoad({ "/": route, "/login": '<h1>Welcome</h1><input type="password">' });
  expect(obstacle.cause).toMatch(cause);
  expect(obstacle.fix).not.toBe("");
  expect(elsewhere.requests).toEqual([]);
});

test("gives up on a page that stays empty, hangs or crashes", async () => {
  const impatient = await newTab();
  await serveAndLoad({ "/": "<h1>Warm</h1>" }, {}, "/", impatient);
  impatient.stepMs = 1500;
  expect((await serveAndLoad({ "/": '<div id="root"></div>' }, {}, "/", impatient)).obstacle.cause).toBe(
    "The page is empty.",
  );
  impatient.page.setDefaultTimeout(1000);
  expect((await serveAndLoad({ "/": "<script>for(;;);</script>" }, {}, "/", impatient)).obstacle.cause).toMatch(/hung/);
  await impatient.close();

  const doomed = await newTab();
  await serveAndLoad({ "/": "<h1>Title</h1>" }, {}, "/", doomed);
  doomed.cdp.send("Page.crash").catch(() => {});
  await doomed.page.waitForEvent("crash");
  await expect(doomed.step("outline")).rejects.toThrow(/crashed/);
  await doomed.close();
});

test("reviews a sign-in page that was asked for, and a long page about errors", async () => {
  expect(await serveAndLoad({ "/login": '<h1>Sign in</h1><input type="password">' }, {}, "/login")).not.toHaveProperty(
    "obstacle",
  );
  expect(
    await serveAndLoad({ "/": `<h1>Bad gateway, explained</h1><p>${"Words. ".repeat(200)}</p>` }),
  ).not.toHaveProperty("obstacle");
});

test("waits for a client-rendered page, though its network never idles", async () => {
  await serveAndLoad({
    "/": `<script>setInterval(() => fetch("/poll"), 50);
      setTimeout(async () => { document.body.innerHTML = await (await fetch("/query", { method: "POST" })).text() }, 900)</script>`,
    "/poll": answer(200, {}),
    "/query": (_, response) => setTimeout(() => response.end("<h1>Drawn</h1>"), 100),
  });
  expect(await text()).toBe("Drawn");
});

test("says so when a page never settles", async () => {
  const page =
    "<h1>0</h1><script>(function tick() { document.body.title = Math.random(); requestAnimationFrame(tick) })()</script>";
  expect((await serveAndLoad({ "/": page })).notes).toEqual([expect.stringContaining("did not stop changing")]);
});

test("waits for the ready selector", async () => {
  const page =
    '<p>Shell</p><script>let n = 0; setInterval(() => { if (++n === 6) document.body.innerHTML = "<h1>Ready</h1>" }, 100)</script>';
  expect((await serveAndLoad({ "/": page }, { readySelector: "h1" })).outline.heading).toBe("Ready");
});

test("loads each route of a hash-routed app afresh, with nothing stored by the one before", async () => {
  const app =
    '<script>document.write(location.hash + " " + localStorage.length + " " + document.cookie); localStorage.seen = document.cookie = "seen=1"</script>';
  expect((await serveAndLoad({ "/": app }, {}, "/#/a")).outline.text).toBe("#/a 0 consent=given");
  expect((await serveAndLoad({}, {}, "/#/b")).outline.text).toBe("#/b 0 consent=given");
});

test("runs axe and hides overlays under a strict Content-Security-Policy", async () => {
  const policy = { ...HTML, "content-security-policy": "default-src 'none'; require-trusted-types-for 'script'" };
  await serveAndLoad({
    "/": answer(
      200,
      policy,
      htmlPage("<main><h1>Title</h1><button></button></main><vercel-live-feedback>Toolbar</vercel-live-feedback>"),
    ),
  });
  await tab.step("readPage", { route: "/", viewport: "desktop", appType: "HYBRID", root: "/", ignoredSelectors: [] });
  await tab.loadAxe();
  expect((await tab.call("runAxe")).map(({ id }) => id)).toEqual(["button-name"]);
  expect(await text()).not.toContain("Toolbar");
});

test("clears away consent banners and host toolbars, and sends nothing in doing so", async () => {
  const { notes } = await serveAndLoad(
    {
      "/": `<h1>Title</h1><div id="onetrust-consent-sdk">Vendor</div><div data-netlify-deploy-id="1">Drawer</div><div class="chat">Chat</div>
        <button id="accept" onclick="fetch('/consent', { method: 'POST' }); this.remove()">Accept</button>`,
    },
    { hide: [".chat"], click: ["#accept", "#absent"] },
  );
  expect(await text()).toBe("Title");
  expect(notes).toEqual([expect.stringContaining("#onetrust-consent-sdk")]);
  expect(site.requests.map(({ path }) => path)).not.toContain("/consent");
});

test("names a selector in the settings that is not one", async () => {
  await expect(serveAndLoad({ "/": "<h1>Title</h1>" }, { hide: ["div["] })).rejects.toThrow(
    "div[ is not a CSS selector",
  );
});

test("gets past dialogs, pop-ups and endless scroll, and brings in lazy images", async () => {
  await serveAndLoad({
    "/": `<h1>Feed</h1><div style="height:5000px"></div><img alt="" loading="lazy" src="/late.svg" width="9" height="9"><p id="end">End</p>
      <script>alert("Hi"); confirm("Sure?"); open("/popup"); onbeforeunload = () => "Stay";
      new IntersectionObserver(([seen]) => seen.isIntersecting && end.insertAdjacentHTML("beforebegin", '<p style="height:2000px">More</p>')).observe(end)</script>`,
    "/late.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
  });
  expect(await text()).toMatch(/^Feed\s+More\s+End$/);
  expect(site.requests.map(({ path }) => path).filter((path) => /late|popup/.test(path))).toEqual(["/late.svg"]);
});

test("blocks writes and navigation once the page is loaded, also from frames and workers", async () => {
  await serveAndLoad({
    "/": `<h1>Title</h1><iframe title="Frame" src="/frame"></iframe><form method="post" action="/form"></form>
      <form target="_blank" action="/blank"></form><a href="${elsewhere.url}">Away</a>`,
    "/frame": "Frame",
    "/worker.js": 'fetch("/worker", { method: "POST" }).catch(() => postMessage("refused"))',
  });
  site.requests.length = 0;
  await tab.page.evaluate(async () => {
    fetch("/item", { method: "DELETE" });
    fetch("/items/1/delete");
    navigator.sendBeacon("/beacon");
    for (const form of document.forms) form.submit();
    document.links[0].click();
    await frames[0].fetch("/framed", { method: "POST" }).catch(() => {});
    await new Promise((resolve) => new Worker("/worker.js").addEventListener("message", resolve));
  });
  expect(site.requests.map(({ path }) => path).filter((path) => path !== "/favicon.ico")).toEqual(["/worker.js"]);
  expect(elsewhere.requests).toEqual([]);
  expect(tab.page.url()).toBe(`${site.url}/`);
});

test("a screenshot beyond the viewport keeps mobile emulation on, and leaves the page as it was", async () => {
  const phone = await newTab("mobile");
  await serveAndLoad(
    {
      "/": '<!doctype html><p style="height:5000px">Tall</p><script>onresize = () => document.title = "Resized"</script>',
    },
    {},
    "/",
    phone,
  );
  for await (const [, picture] of photographPage(phone, [{ x: 0, y: 2500, width: 980, height: 1800 }])) {
    expect(picture.length).toBeGreaterThan(0);
  }
  await phone.step("becomeQuiet", 0);
  expect(await phone.page.evaluate(() => [innerWidth, matchMedia("(hover: none)").matches, document.title])).toEqual([
    980,
    true,
    "",
  ]);
});

test.each([
  ["its own classes", "function Map() {} function Node() {} var Set = 1, Text = 2, JSON = {}; class Element {}"],
  ["its own names for the window's", "let scrollY = 'top'; const innerWidth = 0; function getComputedStyle() {}"],
  [
    "changed prototypes",
    `Array.prototype.toJSON = String.prototype.toJSON = () => "?"; Object.prototype.extend = function () {};
    Array.from = () => []; Array.prototype.entries = Array.prototype.flatMap = function () { return this }`,
  ],
])("measures a page with %s, and leaves them to it", async (_, script) => {
  const look = "String([Map, Node, Array.from, [].toJSON, Object.keys(Object.prototype)])";
  const loaded = await serveAndLoad({
    "/": `<main><h1>Title</h1><button></button></main><script>${script}; document.title = ${look}</script>`,
  });
  expect(loaded.outline.heading).toBe("Title");
  await tab.step("readPage", { route: "/", viewport: "desktop", appType: "HYBRID", root: "/", ignoredSelectors: [] });
  const { page, site } = await tab.call("runProbes", true);
  expect([...page, ...site].filter((outcome) => outcome && "error" in outcome)).toEqual([]);
  await tab.loadAxe();
  expect((await tab.call("runAxe")).map(({ id, places }) => [id, places[0].at.box.x])).toEqual([["button-name", 8]]);
  const kept = await tab.cdp.send("Runtime.evaluate", { expression: `document.title === ${look}` });
  expect(kept.result.value).toBe(true);
});

test("waits for a service worker, whose requests get the page's credentials and the page's guard", async () => {
  const { access } = await openTarget({ location: site.url, headers: { "x-pass": "given" } }, []);
  const own = await openTab(chromium, "desktop", access);
  const { outline } = await serveAndLoad(
    {
      "/": `<h1>Sailings</h1><script>navigator.serviceWorker.oncontrollerchange = async () =>
        document.body.append(await (await fetch("/next")).text()); navigator.serviceWorker.register("/sailings.js")</script>`,
      "/sailings.js": `onactivate = () => clients.claim();
        onfetch = (event) => event.request.url.endsWith("/next") &&
          event.respondWith(fetch("/hour", { method: "POST" }).then(async (hour) => new Response("At " + await hour.text()), () => new Response("Refused")))`,
      "/hour": answer(200, {}, "nine"),
    },
    {},
    "/",
    own,
  );
  expect(outline.text).toBe("Sailings At nine");
  expect(await own.page.evaluate(async () => (await fetch("/next")).text())).toBe("Refused");
  const sent = site.requests.filter(({ path }) => /sailings|hour/.test(path));
  expect(sent.map(({ path, headers }) => `${path} ${headers["x-pass"]}`)).toEqual([
    "/sailings.js given",
    "/hour given",
  ]);
  await own.close();
});

test("judges an app's shell that comes with status 404 by what it draws", async () => {
  const shell = answer(
    404,
    HTML,
    htmlPage(`<div id="app"></div><script>app.innerHTML = { "/fares": "<h1>Fares</h1>", "/old": "<h1>Not found</h1>" }[location.pathname]
      ?? "<h1>Hoppla</h1>Nichts unter " + location.pathname</script>`),
  );
  const paths = ["/fares", "/old", "/weg"].flatMap((path) => [
    path,
    madeUpAddress(site.url + path).slice(site.url.length),
  ]);
  const plain = answer(
    404,
    HTML,
    htmlPage("<h1>Oh dear</h1><p>We looked everywhere, and there is no such page.</p><script></script>"),
  );
  const routes = { ...Object.fromEntries(paths.map((path) => [path, shell])), "/plain": plain };
  expect((await serveAndLoad(routes, {}, "/fares")).outline.heading).toBe("Fares");
  expect(await text()).toBe("Fares");
  for (const path of ["/old", "/weg", "/plain"])
    expect((await serveAndLoad({}, {}, path)).obstacle.cause).toMatch("404");
  const { status } = siteOf(tab, site.url, "HYBRID", () => {});
  expect(await Promise.all(["/fares", "/weg", "/plain"].map((path) => status(site.url + path)))).toEqual([
    200, 404, 404,
  ]);
});
