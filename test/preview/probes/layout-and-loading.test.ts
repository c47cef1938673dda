import { afterAll, describe, expect, test } from "vitest";
import { deadFragment } from "../../../src/preview/probes/driven/clicks/dead-fragment.js";
import { motion } from "../../../src/preview/probes/driven/motion/probe.js";
import { textClippedOnZoom } from "../../../src/preview/probes/driven/text-clipped-on-zoom/probe.js";
import { deadLink } from "../../../src/preview/probes/static/dead-link.js";
import { layoutShift } from "../../../src/preview/probes/static/layout-shift.js";
import { pageError } from "../../../src/preview/probes/static/page-error.js";
import { pageTitle } from "../../../src/preview/probes/static/page-title.js";
import { primaryAction } from "../../../src/preview/probes/static/primary-action.js";
import { targetSize } from "../../../src/preview/probes/static/target-size.js";
import { AXE, closeBrowser, runProbe } from "../../support/probe.js";
import { foundBy, inShadow, PROSE, rendered } from "../../support/probe-cases.js";
import { htmlPage } from "../../support/site.js";

afterAll(closeBrowser);

const FILLED = "display:inline-block;background:#03c;color:#fff;padding:14px";

describe("target-size", () => {
  const icons = (first, second, gap) =>
    `<div style="display:flex;gap:${gap}px;margin:30px">${[first, second].map((id) => `<button id="${id}" style="width:16px;height:16px;padding:0"></button>`).join("")}</div>`;

  test("finds small targets that crowd each other", async () => {
    const rows =
      '<a id="up" href="/a" style="display:block;height:18px">Fares</a><a id="down" href="/b" style="display:block;height:18px">Routes</a>';
    expect(
      await foundBy(targetSize, rendered(icons("cut", "copy", 2)) + inShadow(icons("on", "off", 7)) + rows, {
        viewport: "mobile",
      }),
    ).toEqual([
      "crowded #copy",
      "crowded #cut",
      "crowded #shadow >>> #off",
      "crowded #shadow >>> #on",
      "tightRows #down",
      "tightRows #up",
    ]);
  });

  test("keeps the exceptions for spacing, sentences, browser defaults and equivalents", async () => {
    const html = `${icons("cut", "copy", 8)}<p style="width:90px">See <a href="/a">fares</a> and also <a href="/b">routes</a> or <a href="/c">maps</a></p>
      <p style="margin:0"><span>Since May</span> <a href="/d">1</a><a href="/e">2</a></p>
      <p><input type="checkbox"><input type="checkbox"></p>
      <div style="display:flex"><a href="/x" style="width:12px">x</a><a href="/y" style="width:12px">y</a></div>
      <p><a href="/x" style="${FILLED}">Ex</a><a href="/y" style="${FILLED}">Why</a></p>`;
    expect(await foundBy(targetSize, html)).toEqual([]);
  });

  test("reports a desktop's tight rows once, as a minor fault, and its tiny targets one by one", async () => {
    const rows = ["bay", "cove", "quay"].map(
      (id) => `<a id="${id}" href="/${id}" style="display:block;height:20px">Stop ${id}</a>`,
    );
    expect(await foundBy(targetSize, rows.join("") + icons("cut", "copy", 2))).toEqual([
      "crowded #copy",
      "crowded #cut",
      "tightForMouse #bay",
    ]);
  });

  test("reports a phone's tight list at its first row", async () => {
    const rows = ["bay", "cove", "quay"].map((id) => `<li><a id="${id}" href="/${id}">Stop ${id}</a></li>`);
    const { hits } = await runProbe(targetSize, `<ul>${rows.join("")}</ul>`, { viewport: "mobile" });
    expect(hits).toMatchObject([
      { fault: "tightRows", selector: "#bay", detail: expect.stringContaining("first of 3") },
    ]);
  });

  test("does not measure a button whose icon font is missing", async () => {
    const html = icons("cut", "copy", 2).replace("></button>", '><i class="fa fa-cut"></i></button>');
    expect(await foundBy(targetSize, html)).toEqual(["crowded #copy"]);
  });

  test("counts a pseudo-element that takes the tap, and takes no icon for the main action", async () => {
    const html = `<style>form button { position: relative; height: 30px; margin: 20px; background: #03c }
      form button::before { content: ""; position: absolute; inset: -10px } #deaf::before { pointer-events: none }</style>
      <button aria-label="Map" style="width:22px;height:22px;background:#03c"></button>
      <form><button id="wide">Book</button><button id="deaf">Book</button></form>`;
    expect(await foundBy(targetSize, html, { viewport: "mobile", deep: true })).toEqual(["smallAction #deaf"]);
  });

  test("advises 44 px for main actions, on a phone in a deep review only", async () => {
    const form = (id, height) =>
      `<form><button id="${id}" style="background:#03c;height:${height}px;margin:20px">Book now</button></form>`;
    const html = form("low", 32) + form("tall", 44);
    expect(await foundBy(targetSize, html, { viewport: "mobile", deep: true })).toEqual(["smallAction #low"]);
    expect(await foundBy(targetSize, html, { viewport: "mobile" })).toEqual([]);
    expect(await foundBy(targetSize, html, { deep: true })).toEqual([]);
  });
});

describe("text-clipped-on-zoom", () => {
  const box = (id, style, text = PROSE) => `<div id="${id}" style="width:400px;${style}">${text}</div>`;

  test("finds boxes that cut their text off or let it run over other text", async () => {
    const html = `${box("low", "height:60px;overflow:hidden;font-size:14px;transition:all 1s")}
      ${rendered(box("narrow", "width:120px;white-space:nowrap;overflow:hidden", "Book a ticket"))}
      ${inShadow(box("capped", "max-height:60px;overflow:hidden"))}${box("spills", "height:60px")}<p>${PROSE}</p>
      <div style="display:flex;margin-top:200px">${box("label", "width:130px;white-space:nowrap", "Monthly revenue")}<div>Twelve thousand</div></div>`;
    expect(await foundBy(textClippedOnZoom, html)).toEqual([
      "cutOff #low",
      "cutOff #narrow",
      "cutOff #shadow >>> #capped",
      "overlaps #label",
      "overlaps #spills",
    ]);
  });

  test("tells a sentence that is cut off from an excerpt that offers the rest", async () => {
    const line = (id, after) =>
      `<div>${box(id, "white-space:nowrap;overflow:hidden", `<b>Note</b> <i>well</i> ${PROSE}`)}${after}</div>`;
    const html =
      line("link", '<a href="/fares">Fares</a>') +
      line("button", "<button>Book</button>") +
      line("excerpt", '<a href="/all">Read on</a>');
    expect(await foundBy(textClippedOnZoom, html)).toEqual(["cutOff #button", "cutOff #link"]);
  });

  test("leaves a stage that is scaled to the window alone", async () => {
    const stage = (style) =>
      `<div id="stage" style="position:absolute;inset:0;height:60px;overflow:hidden">${box("slide", style)}</div>`;
    expect(await foundBy(textClippedOnZoom, stage("transform:scale(0.9)"))).toEqual([]);
    expect(await foundBy(textClippedOnZoom, stage(""))).toEqual(["cutOff #stage"]);
  });

  test("finds a box that is fixed on a phone only, and leaves a long headline there alone", async () => {
    const html = `<style>@media (width < 500px) { #fixed { max-height: 70px; overflow: clip } }</style>
      <div style="overflow:hidden"><h1>Mediterranean</h1><p id="fixed">${PROSE}</p></div>`;
    expect(await foundBy(textClippedOnZoom, html)).toEqual([]);
    expect(await foundBy(textClippedOnZoom, html, { viewport: "mobile" })).toEqual(["cutOff #fixed"]);
  });

  test("accepts boxes that grow, scroll or shorten on purpose, and leaves the page as it was", async () => {
    const html = `${box("a", "min-height:60px;overflow:hidden")}${box("b", "height:60px;overflow:auto")}
      ${box("c", "width:25rem;height:4rem;overflow:hidden")}${box("d", "font-size:14px;line-height:18px;width:30em;height:4em;overflow:hidden")}
      ${box("h", "height:60px;overflow:auto", box("i", "height:200px;overflow:auto"))}<p>${PROSE}</p>
      ${box("e", "white-space:nowrap;overflow:hidden;text-overflow:ellipsis", "The harbour office opens at nine and closes")}
      ${box("f", "height:0;overflow:hidden")}${box("g", "height:40px;overflow:hidden", PROSE.repeat(4))}<button>Show more</button><p style="font-size:12px">${PROSE}</p>`;
    const checked = {
      ...textClippedOnZoom,
      async run(session) {
        const look = () =>
          session.page.evaluate(() => [document.body.offsetHeight, document.querySelectorAll("[style]").length]);
        const before = await look();
        const result = await textClippedOnZoom.run(session);
        expect(await look()).toEqual(before);
        return result;
      },
    };
    expect(await foundBy(checked, html)).toEqual([]);
  });
});

describe("motion", () => {
  const KEYFRAMES = "<style>@keyframes slide{to{transform:translateX(300px)}}@keyframes blink{50%{opacity:0}}</style>";
  const moving = (id, animation = "slide 2s infinite") => `<p id="${id}" style="animation:${animation}">Ferry news</p>`;
  const gif = (id, frames) => {
    const frame = "21f904000a0000002c0000000001000100000202440100";
    const bytes = `47494638396101000100800000000000ffffff21ff0b4e45545343415045322e300301000000${frame.repeat(frames)}3b`;
    return `<img id="${id}" width="200" height="100" alt="" src="data:image/gif;base64,${Buffer.from(bytes, "hex").toString("base64")}">`;
  };
  const carousel = (
    condition,
  ) => `<div id="slides"><p>Bay</p><p hidden>Cove</p><p hidden>Quay</p></div><script>let shown = 0;
    if (${condition}) setInterval(() => { shown++; [...slides.children].forEach((slide, i) => { slide.hidden = i !== shown % 3; }); }, 3000)</script>`;

  test("finds what moves on and on with no way to pause it", async () => {
    const html = `${KEYFRAMES}${moving("ticker")}<marquee>Sale</marquee>${gif("loop", 2)}<video autoplay loop muted></video>${carousel(true)}
      ${rendered(moving("flash", "blink 1s infinite"))}${inShadow(KEYFRAMES + moving("inner"))}`;
    expect(await foundBy(motion, html)).toEqual([
      "noPause #flash",
      "noPause #loop",
      "noPause #shadow >>> #inner",
      "noPause #slides",
      "noPause #ticker",
      "noPause marquee",
      "noPause video",
    ]);
  });

  test("asks only for reduced motion of an animation that is brief or can be paused", async () => {
    const html = `${KEYFRAMES}${moving("ticker")}${moving("entrance", "slide 2s")}<marquee>Sale</marquee><button>Pause</button>`;
    expect(await foundBy(motion, html)).toEqual(["ignoresPreference #entrance", "ignoresPreference #ticker"]);
  });

  test("accepts spinners, clocks, still pictures and whatever honours reduced motion", async () => {
    const html = `${KEYFRAMES}<style>@media (prefers-reduced-motion:reduce){#calm{animation:none!important}}</style>${moving("calm")}
      <div role="progressbar">${moving("bar")}</div>${moving("fade", "blink 1s")}${gif("still", 1)}<video autoplay loop muted controls></video>
      ${carousel('!matchMedia("(prefers-reduced-motion: reduce)").matches')}
      <p id="tween">Hello</p><script>(function draw(time) { tween.style.translate = time / 10 + "px"; requestAnimationFrame(draw); })(0)</script>
      <p id="clock">0</p><script>setInterval(() => { clock.textContent++; }, 1000)</script>`;
    expect(await foundBy(motion, html)).toEqual([]);
  });
});

describe("dead-link", () => {
  const answer = (status) => (_, response) => response.writeHead(status).end();

  test("finds links that fail and fragments that name nothing", async () => {
    const html = `<a id="gone" href="/gone">A</a><a id="part" href="#nowhere">B</a><a id="far" href="/fares#child">C</a>
      ${rendered('<a id="broken" href="/broken">D</a>')}${inShadow('<a href="/gone#top">E</a>')}`;
    const options = { files: { "/broken": answer(500), "/fares": "<h1>Fares</h1>" }, routes: ["/", "/fares"] };
    const { found, requests } = await runProbe(deadLink, html, options);
    expect(found.sort()).toEqual([
      "fails #broken",
      "fails #gone",
      "fails #shadow >>> a",
      "noFragment #far",
      "noFragment #part",
    ]);
    expect(requests.filter(({ path, method }) => path === "/gone" && method === "GET")).toHaveLength(1);
  });

  test("follows a fragment to learn whether a script that watches the history routes it", async () => {
    const page = (script) =>
      `<a id="a" href="#bay">Bay</a> <a id="b" href="#cove">Cove</a><p id="shown">bay</p><script>onpopstate = () => { ${script} }</script>`;
    const router = page('if (location.hash === "#cove") shown.innerHTML = "cove"');
    expect([...(await foundBy(deadLink, router)), ...(await foundBy(deadFragment, router))]).toEqual([]);
    expect(await foundBy(deadFragment, page(""))).toEqual(["noFragment #a", "noFragment #b"]);
  });

  test("accepts guarded pages, routes and scripted fragments, and asks for nothing that may act", async () => {
    const html = `<h1 id="café">Hi</h1><a href="#café">A</a><a href="#top">B</a><a href="#/inbox">C</a><a href="#menu" onclick="return false">D</a>
      <a href="/private">E</a><a href="/logout">F</a><a href="/posts/1" data-method="delete">G</a><a href="mailto:a@example.com">H</a>`;
    const { found, requests } = await runProbe(deadLink, html, { files: { "/private": answer(401) } });
    expect(found).toEqual([]);
    expect(requests.filter(({ path }) => /logout|posts/.test(path))).toEqual([]);
  });
});

describe("page-error", () => {
  test("finds uncaught errors and the site's own files that fail, each under its own identity", async () => {
    const html = `<link rel="stylesheet" href="/a.css"><h1>Fares</h1><script>start()</script><script>Promise.reject(new Error("no fares"))</script>
      ${rendered('<img id="map" src="/map.png" alt="Map">')}${inShadow('<img src="/boat.png" alt="Boat">')}`;
    const { found, hits } = await runProbe(pageError, html);
    expect(found.sort()).toEqual([
      "asset #map",
      "asset #shadow >>> img",
      "code body",
      "uncaught body",
      "uncaught body",
    ]);
    expect(new Set(hits.map((hit) => hit.at.element)).size).toBe(5);
  });

  test("ignores handled errors and failed calls to an API", async () => {
    const html =
      '<h1>Fares</h1><script>try { start() } catch (error) { console.error(error) } fetch("/api/me")</script>';
    expect(await foundBy(pageError, html)).toEqual([]);
  });

  test("does not blame the page for a script of another origin that was not let through", async () => {
    const data = { page: { selector: "body" }, brokenImages: [], scriptHosts: ["cdn.example"] };
    const uncaught = ["ReferenceError: $ is not defined", "Error: no fares"];
    const page = {
      route: "/",
      viewport: "desktop",
      url: "https://site.example/",
      data,
      uncaught,
      failed: [],
      refused: ["cdn.example"],
    };
    const notes = [];
    const hits = await pageError.conclude([page], { note: (text) => notes.push(text) });
    expect(hits.map((hit) => hit.detail)).toEqual(["Error: no fares"]);
    expect(notes).toHaveLength(1);
  });
});

describe("layout-shift", () => {
  const late = (
    style,
  ) => `<div id="slot" style="${style}"></div><main style="height:800px;background:#eee">${PROSE}</main><script>
    new PerformanceObserver(() => fetch("/offer").then(() => { slot.innerHTML = '<div style="height:400px">Offer</div>'; }))
      .observe({ type: "paint", buffered: true }); fetch("/held")</script>`;
  /** Keeps the page loading until it has been painted once. */
  const files = () => {
    let release;
    const painted = new Promise((resolve) => {
      release = resolve;
    });
    return {
      "/held": (_, response) => painted.then(() => response.end()),
      "/offer": (_, response) => {
        response.end();
        release();
      },
    };
  };

  test("names what a late banner pushes down", async () => {
    expect(await foundBy(layoutShift, late(""), { files: files() })).toEqual(["jumps main"]);
  });

  test("accepts a late banner whose room was kept", async () => {
    expect(await foundBy(layoutShift, late("height:400px"), { files: files() })).toEqual([]);
  });
});

test("page-title finds shared and placeholder titles, and not a page with two addresses", async () => {
  const files = {
    "/index.html": htmlPage("<h1>Home</h1>", "Home"),
    "/fares": htmlPage("<h1>Fares</h1>", "Ferries"),
    "/routes": htmlPage('<h1>Routes</h1><script>document.title = "Ferries"</script>', "Routes"),
    "/new": htmlPage("<h1>New</h1>", "Vite + React"),
  };
  const { hits } = await runProbe(pageTitle, files["/index.html"], { files, routes: ["/", ...Object.keys(files)] });
  expect(hits.map((hit) => `${hit.fault} ${hit.route}`)).toEqual([
    "shared /fares",
    "shared /routes",
    "placeholder /new",
  ]);
});

describe("primary-action", () => {
  const button = (id, style = FILLED) => `<a id="${id}" href="/${id}" style="${style}">${id}</a>`;
  const landing = { appType: "LANDING" };
  const buried = `<nav><a href="/about">About</a></nav><h1 style="height:1200px">Ferries</h1>${button("book")}`;

  test("finds a landing page whose action is below the first screen, and excuses an app or a form", async () => {
    expect(await foundBy(primaryAction, buried, landing)).toEqual(["missing h1"]);
    expect(await foundBy(primaryAction, buried, { appType: "APP_UI" })).toEqual([]);
    expect(await foundBy(primaryAction, `<label>Name <input></label>${buried}`, landing)).toEqual([]);
  });

  test("finds three equally loud buttons", async () => {
    const html = `<h1>Ferries</h1>${button("book")}${rendered(button("join"))}${inShadow(button("call"))}`;
    expect(await foundBy(primaryAction, html, landing)).toEqual([
      "competing #book",
      "competing #join",
      "competing #shadow >>> #call",
    ]);
  });

  test("accepts one filled button among outlines, and a button on each card", async () => {
    const outlines = ["map", "call"].map((id) => button(id, "border:1px solid;padding:14px")).join("");
    const cards = ["day", "week", "year"].map((id) => `<div><h2>${id}</h2>${button(id)}</div>`).join("");
    expect(await foundBy(primaryAction, `<h1>Ferries</h1>${button("book")}${outlines}${cards}`, landing)).toEqual([]);
  });
});

describe("axe", () => {
  const main = (html) => `<main><h1>Ferries</h1>${html}</main>`;

  test.each(["<style>html { color-scheme: only dark }</style>", '<meta name="color-scheme" content="dark">'])(
    "measures contrast against the dark canvas of %s",
    async (scheme) => {
      const html = scheme + main('<p style="color:#bbb">Pale words</p><p id="dim" style="color:#333">Dim words</p>');
      expect(await foundBy(AXE, html)).toEqual(["color-contrast #dim"]);
      expect(await foundBy(AXE, html.replace("dark", "light dark").replace("only ", ""))).toEqual([
        "color-contrast main > p:nth-child(2)",
      ]);
    },
  );

  test("asks no name of a stop that passes the focus on, and does of one that keeps it", async () => {
    const stop = (id, more = "") =>
      `<i id="${id}" role="button" tabindex="0" style="position:fixed;width:1px;height:1px" ${more}></i>`;
    const html = main(`${stop("guard", 'onfocus="book.focus()"')}<button id="book">Book</button>${stop("mute")}`);
    expect(await foundBy(AXE, html)).toEqual(["aria-command-name #mute"]);
  });

  test("asks no contrast of a control that a class switches off, and does of one that still works", async () => {
    const button = (more) => `<button class="btn disabled" ${more}>Send</button>`;
    const html = `<style>button { color: #aaa; background: #fff }</style>${button('style="pointer-events:none"')}${button('id="live"')}`;
    expect(await foundBy(AXE, main(html))).toEqual(["color-contrast #live"]);
  });

  test("takes words in CSS content for a name, but not a glyph or words with empty alt text", async () => {
    const html = `<style>summary::after { content: "Collapse" } #glyph::after { content: "\\f00d" } #mute::after { content: "Close" / "" }</style>
      <details><summary></summary>Fares</details><button id="glyph"></button><button id="mute"></button>`;
    expect(await foundBy(AXE, main(html))).toEqual(["button-name #glyph", "button-name #mute"]);
  });

  test("passes over an empty anchor in a list, but not over other strays", async () => {
    const html = `<dl><a id="a"> </a><dt>Bay</dt><dd>North</dd></dl><ul><a id="b"></a><li>Bay</li></ul>
      <dl id="terms"><a id="c"></a><dt>Bay</dt></dl><ul id="items"><a id="d"></a><p>Cove</p><li>Bay</li></ul>`;
    expect(await foundBy(AXE, main(html))).toEqual(["definition-list #terms", "list #items"]);
  });

  test("names a mistake once, though it breaks several rules", async () => {
    const items = "<li>Bay</li><li>Cove</li>";
    const html = `<header id="top">Harbour</header><header>Ferries</header>
      ${main(`<ul role="menu">${items}</ul><div>${items.replace("<li", '<li id="loose"')}</div>`)}`;
    expect(await foundBy(AXE, html)).toEqual([
      "aria-required-children ul",
      "landmark-no-duplicate-banner #top",
      "listitem #loose",
    ]);
  });

  test("leaves out what breaks a rule by its letter only, and keeps its harmful look-alike", async () => {
    const table = (id, cells) =>
      `<table id="${id}"><tr><th colspan="2">Stops</th></tr><tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr></table>`;
    const html = main(`<button aria-label="Sort"><svg width="40" height="20"><text y="15">12</text></svg></button>
      <button id="renamed" aria-label="Sort">Order</button>
      <p><a href="/a" accesskey="a">Bay</a></p><p><a href="/a" accesskey="a">Bay</a></p>
      <p><a id="clash" href="/b" accesskey="b">Cove</a></p><p><a href="/c" accesskey="b">Quay</a></p>
      ${table("bar", ['<a href="/a">Back</a>', '<a href="/b">On</a>'])}${table("data", ["Bay", "Cove"])}`);
    expect(await foundBy(AXE, html)).toEqual([
      "accesskeys #clash",
      "label-content-name-mismatch #renamed",
      "table-fake-caption #data",
    ]);
  });

  test("leaves separators, a table of contents and a floating button alone", async () => {
    const html = `${main(`<p style="color:#ddd"><a href="/a">Bay</a> | <a href="/b">Cove</a></p><p id="pale" style="color:#ddd">Bay | Cove</p>
      <dl><dt><a href="/a">Bay</a></dt></dl><dl id="bare"><dt>Bay</dt></dl>`)}<a href="/help" style="position:fixed;bottom:0">Help</a>`;
    expect(await foundBy(AXE, html)).toEqual(["color-contrast #pale", "definition-list #bare"]);
  });

  test("reports a missing main landmark once, and stray content only beside one", async () => {
    expect(await foundBy(AXE, "<h1>Ferries</h1><nav>Menu</nav><p>Fares</p>")).toEqual(["landmark-one-main html"]);
    expect(await foundBy(AXE, `${main("")}<p>Fares</p>`)).toEqual(["region p"]);
  });
});
