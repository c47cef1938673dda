import { expect, test } from "vitest";
import { pageLocations } from "../../../src/findings/finding.js";
import type { Evidence } from "../../../src/preview/evidence.js";
import { captureOf } from "../../support/capture.js";
import { tempFolder } from "../../support/cli.js";
import { htmlPage } from "../../support/site.js";

const STYLE = `<style>body{font:16px/1.5 sans-serif}.box{display:flex;padding:8px;background:#eee}.error{color:#b00}
.card{position:relative}.cover{position:absolute;inset:0;background:#fff}</style>`;
const show = (id: string) => `onclick="document.getElementById('${id}').hidden=false"`;
const form = (onSubmit: string) =>
  `<form novalidate onsubmit="event.preventDefault();${onSubmit}"><p><label>Email <input type="email"></label>
  <span id="wrong" class="error" hidden>Enter your email</span></p><button>Send</button></form>`;
const wizard = (label: string) =>
  `<form id="one" onsubmit="event.preventDefault();this.hidden=true;two.hidden=false"><label>Postcode <input required pattern="[0-9]{5}"></label>
  <button>Next</button></form><form id="two" hidden><h2>Delivery</h2>${label}<input id="day" placeholder="Monday"></form>`;
const boxes = (name: string) => [1, 2, 3, 4, 5].map((n) => `<div class="${name}">Box ${n}</div>`).join("");
const slides = (...names: string[]) =>
  `<div style="display:flex;overflow:hidden;width:200px">${names.map((name) => `<p style="flex:0 0 200px">${name}</p>`).join("")}</div>`;
const dark = (colour: string) =>
  `<style>@media (prefers-color-scheme:dark){body{background:#111;color:${colour}}}</style><p>Night</p>`;

const layer = (css: string, content: string) =>
  `<style>.card::after{content:"";position:absolute;${css}}</style><div class="card">${content}</div>`;
const modal = (onClose: string) =>
  `<button onclick="veil.hidden=ask.hidden=false">Share</button><div id="veil" class="cover" style="position:fixed" hidden></div>
  <div id="ask" role="dialog" style="position:fixed;top:50%" hidden><button onclick="${onClose}">Close</button></div>`;
const numbers = (overflow: string) =>
  `<button ${show("n")}>Winter</button><div id="n" style="overflow:${overflow}" hidden>
  <table width="700"><tr><td>7:15<td>8:15<td>9:15<td>10:15</table></div>`;
const longWizard = (last: string) => `<form id="f" onsubmit="event.preventDefault();go(1)"></form><script>
  let at = 0;
  function go(by) {
    const name = ["Name", "Town", "Street", "Ship", "Cabin", "Meal"][(at += by)];
    f.innerHTML = name ? "<label>" + name + " <input required></label><button>Next</button>" : '${last}';
    if (name && at) f.innerHTML += '<button type="button" onclick="go(-1)">Back</button>';
  }
  go(0)</script>`;
const flyout = (name: string, css: string, attributes = "") =>
  `<style>nav ul{display:none;position:absolute;margin:0;background:#fff}${css}</style>
  <nav style="position:relative"><button ${attributes}>${name}</button><ul><li><a href="/">Boats</a><li><a href="/">Buses</a></ul></nav>`;
const ON_HOVER = "nav:hover ul{display:block}";
const TWO = "<p>One thing</p><p>Another</p>";

type Edits = Record<string, [before: string, after: string, ...expected: string[]]>;

/** Each edit is a page of its own, so that one capture covers them all. */
function compareEdits(edits: Edits, options = {}) {
  const folder = (side: 0 | 1) =>
    tempFolder(
      Object.fromEntries([
        ["index.html", htmlPage("<main><h1>Home</h1></main>")],
        ...Object.entries(edits).map(([name, edit]) => [
          `${name}.html`,
          htmlPage(`${STYLE}<header>Site</header><main>${edit[side] && `<h1>Page</h1>${edit[side]}`}</main>`, name),
        ]),
      ]),
    );
  return captureOf(folder(1), { baseline: { location: folder(0) }, ...options });
}

function blockersOf({ findings }: Evidence) {
  return findings
    .filter(({ severity, existing }) => severity === "critical" && !existing)
    .flatMap((finding) =>
      pageLocations(finding).map(({ route, state }) => [route, finding.rule, state].filter(Boolean).join(" ")),
    );
}

const BROKEN: Edits = {
  dark: [dark("#eee"), dark("#222"), "text-unreadable Dark mode"],
  throws: ["<p>Text</p>", "<p>Text</p><script>missing.call()</script>", "page-crash"],
  blank: ["<p>Text</p>", "", "page-blank"],
  unstyled: [boxes("box"), boxes("renamed"), "styles-lost"],
  dead: [
    `<button ${show("a")}>Details</button><p id="a" hidden>More</p>`,
    "<button>Details</button>",
    'control-dead Pressed "Details"',
  ],
  link: ['<a href="/">Start</a>', '<a href="/strat">Start</a>', "control-dead"],
  covered: [
    '<p class="card"><button>Buy</button></p>',
    '<p class="card"><button>Buy</button><i class="cover"></i></p>',
    "content-covered",
  ],
  sheen: [layer("", "<button>Cancel</button>"), layer("inset:0", "<button>Cancel</button>"), "content-covered"],
  painted: [layer("", TWO), layer("inset:0;background:#fff", TWO), "content-covered"],
  inert: ["<p><button>Buy</button></p>", "<p inert><button>Buy</button></p>", "out-of-reach"],
  backdrop: [
    modal("veil.hidden=ask.hidden=true"),
    modal("ask.hidden=true"),
    'content-covered Pressed "Share", then pressed "Close"',
  ],
  hover: [flyout("Travel", ON_HOVER), flyout("Travel", ""), 'control-dead Pointed at "Travel"'],
  clipped: [
    flyout("Help", ON_HOVER),
    flyout("Help", `${ON_HOVER}nav{overflow:hidden}`),
    'content-cut-off Pointed at "Help"',
  ],
  unmounted: [TWO, "<div></div>", "page-blank"],
  waiting: [TWO, "<p>Loading…</p>", "page-blank"],
  overlap: [
    "<p>First line</p><p>Second line</p>",
    '<p>First line</p><p style="margin-top:-40px">Second line</p>',
    "content-covered",
  ],
  cut: [
    "<p>One<br>Two<br>Three</p>",
    '<p style="height:24px;overflow:hidden">One<br>Two<br>Three</p>',
    "content-cut-off",
  ],
  sideways: [
    "<p><button>Go</button></p>",
    '<p style="width:2000px;text-align:right"><button>Go</button></p>',
    "out-of-reach",
  ],
  unnamed: ['<button aria-label="Close">×</button>', "<button>×</button>", "name-lost"],
  silent: [form("wrong.hidden=!!this[0].value"), form(""), 'error-message-lost Pressed "Send" with nothing filled in'],
  wizard: [wizard('<label for="day">Day</label>'), wizard(""), 'name-lost Filled in the form and pressed "Next"'],
  faint: ["<p>Price</p>", '<p style="color:#fff">Price</p>', "text-unreadable"],
};

test("stops each kind of regression, and gives the steps that reach it", async () => {
  const evidence = await compareEdits(BROKEN, { changedPaths: ["dark.html"] });
  const expected = Object.entries(BROKEN).map(([name, [, , found]]) => `/${name}.html ${found}`);
  expect([...new Set(blockersOf(evidence))].sort()).toEqual(expected.sort());
  expect(evidence.findings.find(({ rule }) => rule === "error-message-lost")?.steps).toEqual([
    "Open /silent.html.",
    'Press "Send" without filling in the form.',
  ]);
  expect(evidence.partial).toBe(false);
}, 240_000);

test("says in a sentence that a control lost its name", async () => {
  const button = (more: string) => `<button ${more} style="width:40px;height:40px"></button>`;
  const { baseline } = await compareEdits({ icon: [button('aria-label="Close"'), button("")] });
  expect(baseline?.changes.map(({ description }) => description)).toEqual([
    expect.stringContaining('The button "Close" lost its name'),
  ]);
}, 60_000);

test("follows a long wizard to its end, and spends no cap on going back", async () => {
  const edits: Edits = { long: [longWizard("<p>Booked</p>"), longWizard('<p style="color:#fff">Booked</p>')] };
  const evidence = await compareEdits(edits, { routes: ["/long.html"] });
  expect(evidence.findings.find(({ rule }) => rule === "text-unreadable")?.steps).toHaveLength(7);
  expect(evidence.baseline?.coverage.leftOut).toEqual([]);
}, 240_000);

test("opens a state on a phone too when it reveals nothing but numbers", async () => {
  const options = { routes: ["/times.html"], viewports: ["desktop", "mobile"] };
  const evidence = await compareEdits({ times: [numbers("auto"), numbers("visible")] }, options);
  expect(blockersOf(evidence)).toEqual(['/times.html out-of-reach Pressed "Winter"']);
}, 240_000);

const shuffled = (build: string) => `<ul id="list" class="${build}"></ul><p>${"<span id=now></span>"}</p><script>
  now.textContent = performance.timeOrigin;
  const order = () => crypto.getRandomValues(new Uint8Array(1))[0] - 128;
  list.innerHTML = [..."abcdefgh"].sort(order).map((name) => "<li>Item " + name).join("")</script>`;
const HARMLESS: Edits = {
  noise: [shuffled("a1"), shuffled("b2")],
  wrapped: ["<p>Text</p>", '<div class="x9"><p id="r4">Text</p></div>'],
  edited: [
    '<p style="color:#ddd">Old words</p><input name="q">',
    '<input name="q"><p style="color:#ddd">Quite other words</p>',
  ],
  renamed: [
    `<button ${show("a")}>Details</button><p id="a" hidden>More</p>`,
    `<button ${show("b")}>Show all</button><p id="b" hidden>More</p>`,
  ],
  reworded: [form("wrong.hidden=false"), form("wrong.hidden=false").replace("Enter your email", "We need an address")],
  carousel: [slides("One", "Two", "Three"), slides("Three", "One", "Two")],
  banner: [
    "<button>Buy</button>",
    '<button>Buy</button><div class="cover" style="position:fixed">Cookies <button>Accept</button></div>',
  ],
  sheen: [
    layer("", "<button>Buy</button>"),
    layer("inset:0;background:#fff1;pointer-events:none", "<button>Buy one</button>"),
  ],
  tinted: [layer("", TWO), layer("inset:0;background:linear-gradient(#fff0,#fff1)", `${TWO}<p>A third</p>`)],
  consent: [
    "<button>Buy</button>",
    '<div inert style="pointer-events:none"><button>Buy</button></div><div role="dialog">Cookies <button>Accept</button></div>',
  ],
  pressed: [
    flyout("Travel", ON_HOVER, `onclick="this.nextSibling.style.display='block'"`),
    flyout("Travel", "", `onclick="this.nextSibling.style.display='block'"`),
  ],
  retired: [TWO, "<h2>This offer has ended</h2>"],
  folded: [`<h2>Terms</h2>${TWO}`, `<h2><button ${show("t")}>Terms</button></h2><div id="t" hidden>${TWO}</div>`],
  restyled: ["<p>Sale</p><p>Help</p>", '<p style="color:#073;font-size:21px">Sale</p><p class="error">Help</p>'],
  removed: ['<p>Text</p><button class="box">Buy now</button>', "<p>Text</p>"],
};

test("blocks no harmless change, takes no noise for a change, and reports what disappeared", async () => {
  const tokens = [
    { name: "--green", value: "#005030" },
    { name: "--text-large", value: "1.25rem" },
  ];
  const evidence = await compareEdits(HARMLESS, { tokens: { tokens, notes: [] } });
  // The colour of `.error` is no token either, but the baseline shows it in a state of another page.
  const offToken = evidence.findings.filter(({ rule }) => rule === "off-token").flatMap(pageLocations);
  expect(offToken.filter(({ route }) => route === "/restyled.html").map(({ detail }) => detail)).toEqual([
    "The colour #007733 is no token. The nearest is --green, #005030. The text size 21px is no token. The nearest is --text-large, 1.25rem.",
  ]);
  expect(blockersOf(evidence)).toEqual([]);
  const unchanged = evidence.routes.filter(({ change }) => change === "unchanged").map(({ route }) => route);
  expect(unchanged.sort()).toEqual(["/", "/noise.html", "/pressed.html", "/wrapped.html"]);
  expect(evidence.findings[0]).toMatchObject({
    rule: "disappeared",
    severity: "high",
    locations: [{ route: "/removed.html" }],
  });
  expect(evidence.findings.filter(({ rule }) => rule === "axe/color-contrast").map(({ existing }) => existing)).toEqual(
    [true],
  );
  expect(evidence.baseline?.changes.find(({ route }) => route === "/renamed.html")).toMatchObject({
    description: '"Details" became "Show all".',
    before: [{}],
    after: [{}],
  });
}, 240_000);
