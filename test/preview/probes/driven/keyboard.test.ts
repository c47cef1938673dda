import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { afterAll, describe, expect, test } from "vitest";
import { deadLinkClick } from "../../../../src/preview/probes/driven/clicks/dead-link-click.js";
import { dialogFocus } from "../../../../src/preview/probes/driven/clicks/dialog-focus.js";
import { mouseOnlyControl } from "../../../../src/preview/probes/driven/clicks/mouse-only-control.js";
import { contextChange } from "../../../../src/preview/probes/driven/context-change/probe.js";
import { focusNotVisible } from "../../../../src/preview/probes/driven/focus-not-visible/probe.js";
import { focusOrder } from "../../../../src/preview/probes/driven/focus-order/probe.js";
import { hoverOnlyContent } from "../../../../src/preview/probes/driven/hover-only-content/probe.js";
import { keyboardTrap } from "../../../../src/preview/probes/driven/keyboard-trap/probe.js";
import { closeBrowser, runProbe } from "../../../support/probe.js";

afterAll(closeBrowser);

const found = async (...args: Parameters<typeof runProbe>) => (await runProbe(...args)).found.sort();
const shadow = (id, html) => `<div id="${id}"><template shadowrootmode="open">${html}</template></div>`;
const OUT = `<p id="out">0</p><script>const bump = () => { out.textContent++ }</script>`;
const NO_TAB = `onkeydown="if (event.keyCode === 9) event.preventDefault()"`;

describe("keyboard-trap", () => {
  test("tries a chord that is spelled out in words, and a field that takes many presses", async () => {
    const editor = (id, key) =>
      `<textarea id="${id}" onkeydown="if (event.altKey && event.shiftKey && event.code === '${key}') next.focus(); return event.key !== 'Tab'"></textarea>`;
    const html = `<p>Hold down Alt and Shift, then press the K key to move on.</p>${editor("explained", "KeyK")}${editor("untrue", "KeyJ")}
      <input onfocus="this.part = 0" onkeydown="return event.key !== 'Tab' || (!event.shiftKey && ++this.part > 30)"><a id="next" href="/a">A</a>`;
    expect(await found(keyboardTrap, html)).toEqual(["trapped #untrue"]);
  });

  test("finds traps by keydown, in a shadow root, round a group and by blur", async () => {
    const html = `<a href="/a">A</a><input id="keys" ${NO_TAB}>${shadow("host", `<button ${NO_TAB}>In</button>`)}
      <div onkeydown="if (event.key === 'Tab') { event.preventDefault(); (event.target === one ? two : one).focus() }">
      <input id="one"><input id="two"></div>
      <p>Press Ctrl+M to leave.</p><input id="blur" onblur="setTimeout(() => this.focus(), 10)"><a href="/b">B</a>`;
    expect(await found(keyboardTrap, html)).toEqual([
      "trapped #blur",
      "trapped #host >>> button",
      "trapped #keys",
      "trapped #one",
    ]);
  });

  test("accepts Escape, Shift+Tab, an explained key that works, and a consent dialog with a button", async () => {
    const html = `<textarea onkeydown="if (event.key === 'Escape') this.free = true; if (event.key === 'Tab' && !this.free) return false"></textarea>
      <textarea onkeydown="if (event.key === 'Tab' && !event.shiftKey) return false"></textarea>
      <p>Press Alt+Q to leave the editor.</p>
      <textarea onkeydown="if (event.altKey && event.key === 'q') next.focus(); if (event.key === 'Tab') return false"></textarea>
      <a id="next" href="/a">A</a><div role="dialog" ${NO_TAB}><button onclick="this.parentNode.remove()">Continue</button></div>`;
    expect(await found(keyboardTrap, html)).toEqual([]);
  });
});

describe("focus-not-visible", () => {
  test("finds removed, faint, unseen and dropped focus", async () => {
    const html = `<style>.bare:focus { outline: none } #white:focus { outline: 2px solid #fff }
      #faint:focus { outline: 0; background: #fdfdfd } #clear:focus { outline: 2px solid transparent }</style>
      <a id="bare" class="bare" href="/a">Bare</a> <a id="white" href="/a">White</a> <a id="faint" href="/a">Faint</a>
      <a id="clear" href="/a">Clear</a> <a id="drop" href="/a" onfocus="this.blur()">Drop</a>
      <nav style="position: fixed; left: 100%"><a id="away" href="/a">Away</a></nav>
      <input id="box" type="checkbox" style="position: absolute; opacity: 0"><label for="box">Agree</label>
      ${shadow("host", "<style>button { outline: 0 }</style><button>In</button>")}`;
    expect(await found(focusNotVisible, html)).toEqual([
      "dropped #drop",
      "hidden #away",
      "unmarked #bare",
      "unmarked #box",
      "unmarked #clear",
      "unmarked #faint",
      "unmarked #host >>> button",
      "unmarked #white",
    ]);
  });

  test("accepts every kind of replacement for the outline", async () => {
    const html = `<style>:focus { outline: none } .ring { transition: box-shadow 1s } .ring:focus-visible { box-shadow: 0 0 0 3px #0d6efd40 }
      .line { text-decoration: none } .line:focus { text-decoration: underline } .card:focus-within { background: oklch(0.8 0.1 200) }
      .after:focus::after { content: ">" } .skip { position: absolute; top: -50px } .skip:focus { top: 0 }
      .box { position: absolute; opacity: 0 } .box:focus + label { outline: 2px solid }</style>
      <a class="skip" href="#out">Skip</a><button class="ring">Ring</button> <a class="line" href="/a">Line</a> <input>
      <p class="card"><a href="/a">Card</a></p><a class="after" href="/a">After</a><span tabindex="0"></span>
      <input class="box" id="box" type="checkbox"><label for="box">Agree</label>
      <span><input type="checkbox" style="opacity: 0" onfocus="requestAnimationFrame(() => this.after('◉'))" onblur="this.nextSibling?.remove()"></span>
      <button onfocus="this.style.color = 'red'" onblur="this.style.color = ''">Script</button>
      <p style="position: relative"><i style="position: absolute; inset: 0; background: #000"></i>
      <a href="/a" style="position: relative; color: #fff" onfocus="this.style.outline = '2px solid #fff'" onblur="this.style.outline = ''">On dark</a></p>`;
    expect(await found(focusNotVisible, html)).toEqual([]);
  });

  test("finds a bar that hides the focus, unless scroll padding keeps it clear", async () => {
    const html = `<div id="bar" style="position: fixed; inset: auto 0 0; height: 150px; background: #eee">Cookies</div>
      ${'<p><a href="/a">Link</a></p>'.repeat(60)}<div style="height: 200px"></div>`;
    expect(await found(focusNotVisible, html)).toEqual(["covered #bar"]);
    expect(await found(focusNotVisible, `<style>html { scroll-padding-bottom: 160px }</style>${html}`)).toEqual([]);
  });
});

describe("focus-order", () => {
  const links = (style = "") =>
    ["One", "Two", "Three"].map((text) => `<a href="/a" style="${style}">${text}</a>`).join(" ");

  test("finds tabindex, floats, reversed rows and reordered fields", async () => {
    const html = `<p id="floats" style="overflow: hidden">${links("float: right")}</p>
      <p id="fields" style="display: flex; flex-direction: column"><input style="order: 2"><input></p>
      ${shadow("host", `<nav style="display: flex; flex-direction: row-reverse">${links()}</nav>`)}<a id="late" tabindex="1" href="/a">Late</a>`;
    expect(await found(focusOrder, html)).toEqual([
      "rearranged #fields",
      "rearranged #floats",
      "rearranged #host >>> nav",
      "tabindex #late",
    ]);
  });

  test("accepts columns, right-to-left rows, a swapped pair of buttons and a tabindex that changes nothing", async () => {
    const html = `<a tabindex="1" href="/a">First</a><div style="columns: 2">${links("display: block")}</div>
      <p dir="rtl" style="display: flex">${links()}</p><p style="display: flex; flex-wrap: wrap; width: 70px">${links()}</p>
      <p style="display: flex; flex-direction: row-reverse"><button>Save</button><button>Cancel</button></p>`;
    expect(await found(focusOrder, html)).toEqual([]);
  });
});

describe("mouse-only-control", () => {
  test("accepts a part of a clickable box whose link goes to the same place", async () => {
    const box = (id, href) =>
      `<div style="cursor: pointer" onclick="location = '/${id}'"><a href="${href}">Trip</a> <b id="${id}" class="btn">Book</b></div>`;
    expect(await found(mouseOnlyControl, box("same", "/same") + box("other", "/map"))).toEqual(["unreachable #other"]);
  });

  test("accepts what a delegated handler treats like the button beside it, and nothing else", async () => {
    const html = `<style>b { cursor: pointer }</style><p id="fold"><button>Fares</button><b>Open</b></p><p id="fares" hidden>Two pounds</p>
      <p id="count"><button>More</button><b id="fewer">Fewer</b></p><p id="seats">5</p>
      <script>addEventListener("click", ({ target }) => { if (fold.contains(target)) fares.toggleAttribute("hidden");
        if (count.contains(target)) seats.textContent -= target === fewer ? 1 : -1 })</script>`;
    expect(await found(mouseOnlyControl, html)).toEqual(["unreachable #fewer"]);
  });

  test("finds fake controls however they listen", async () => {
    const html = `${OUT}<div id="inline" onclick="bump()">Add</div><span id="heard">Add</span> <a id="bare" onclick="location = '/a'">Go</a>
      <p id="delegated" style="cursor: pointer">Add</p><div id="deaf" tabindex="0" role="button" onclick="bump()">Add</div>
      <a id="anchor" role="button" href="/a">Go</a> <p><button id="skipped" tabindex="-1" onclick="bump()">Add</button></p>
      <p><label id="label"><input type="checkbox" hidden> Agree</label></p>${shadow("host", '<b onclick="bump()">Add</b>')}
      <script>heard.addEventListener("click", bump); document.addEventListener("click", (event) => event.target === delegated && bump())</script>`;
    expect(await found(mouseOnlyControl, html)).toEqual([
      "no-keys #deaf",
      "no-space #anchor",
      "unreachable #bare",
      "unreachable #delegated",
      "unreachable #heard",
      "unreachable #host >>> b",
      "unreachable #inline",
      "unreachable #label",
      "unreachable #skipped",
    ]);
  });

  test("accepts what the keyboard can do another way, and what only looks clickable", async () => {
    const html = `${OUT}<div onclick="location = '/a'" style="cursor: pointer"><a href="/a">Card</a> text</div>
      <div role="button" tabindex="0" onclick="bump()" onkeyup="bump()">Add</div><p style="cursor: pointer">Nothing</p>
      <div role="tablist"><button role="tab">A</button><button role="tab" tabindex="-1" onclick="bump()">B</button></div>
      <p onclick="field.focus()">Name</p><p><input id="field"><button tabindex="-1" onclick="bump()">x</button></p>
      <label style="cursor: pointer"><input type="checkbox"> <span>Agree</span></label><button disabled>Off</button>
      <article><b onclick="location = '/b'">Picture</b><a href="/b">Title</a></article><a href="/b" tabindex="-1">Again</a>
      <p><select style="width: 2px"></select><span onclick="bump()">Five stars out of five</span></p>
      <button><span onclick="bump()">Inner</span></button><p onclick="real.click()">Upload</p><button id="real" onclick="bump()">Add</button>`;
    expect(await found(mouseOnlyControl, html)).toEqual([]);
  });

  test("reports every look-alike, and says when there are too many to try", async () => {
    const { found, notes } = await runProbe(mouseOnlyControl, OUT + '<p onclick="bump()">Add</p>'.repeat(90));
    expect(found).toHaveLength(80);
    expect(notes).toEqual(["mouse-only-control: sampled 80 of 90 clickable elements outside the Tab order"]);
  });

  test("finds a phone's menu button", async () => {
    const html = `<style>@media (min-width: 600px) { #menu { display: none } }</style><div id="menu" onclick="bump()">Menu</div>${OUT}`;
    expect(await found(mouseOnlyControl, html, { viewport: "mobile" })).toEqual(["unreachable #menu"]);
  });

  test("sends nothing that changes data, and does not leave the page", async () => {
    const html = `<div id="post" onclick="fetch('/save', { method: 'POST' })">Save</div><form method="post" action="/send">
      <div id="send" onclick="this.parentNode.submit()">Send</div></form><div id="erase" onclick="fetch('/x?id=1')">Delete</div>`;
    const { found, requests } = await runProbe(mouseOnlyControl, html);
    expect(found).toEqual(["unreachable #post", "unreachable #send", "unreachable #erase"]);
    expect(requests.map(({ path }) => path).filter((path) => path !== "/favicon.ico")).toEqual(["/"]);
  });
});

describe("hover-only-content", () => {
  const menu = (id, kind, head) =>
    `<li id="${id}" class="${kind}">${head}<ul><li><a href="/b">Shoes</a></li></ul></li>`;
  const STYLE = `<style>li ul, .tip + span { display: none } li:hover > ul, .within:focus-within ul, .open ul, .tip:hover + span, .tip:focus + span { display: block }
    [data-tip]:hover::after { content: attr(data-tip) }</style>`;

  test("finds menus and tooltips made by style or by script", async () => {
    const html = `${STYLE}<ul>${menu("menu", "plain", '<a href="/a">Shop</a>')}</ul><b id="tip" class="tip">?</b><span>Help text</span>
      <p><b id="pseudo" data-tip="More help">?</b></p>
      <p><a id="script" href="/a" onmouseover="note.hidden = false" onmouseout="note.hidden = true">Fees</a><i id="note" hidden>Two percent</i></p>
      ${shadow("host", `<style>i { opacity: 0 } .group { &:hover i { opacity: 1 } }</style><p class="group">Tax <i>Included</i></p>`)}`;
    expect(await found(hoverOnlyContent, html)).toEqual([
      "menu #menu",
      "tooltip #host >>> p",
      "tooltip #pseudo",
      "tooltip #script",
      "tooltip #tip",
    ]);
  });

  test("accepts content that focus or a button also shows, and hover that only decorates", async () => {
    const html = `${STYLE}<style>h2 a, .act button { opacity: 0 } h2:hover a, .act:hover button, .act button:focus { opacity: 1 } .never i { display: none } .never:hover i { top: 0 }</style>
      <ul>${menu("a", "within", '<a href="/a">Shop</a>')}${menu("b", "toggled", `<button onclick="b.classList.toggle('open')">Shop</button>`)}</ul>
      <button class="tip">?</button><span>Help text</span><h2>Title <a href="#a">#</a></h2><p class="act">Row <button>Edit</button></p>
      <a href="/map" onmouseover="hint.hidden = false" onmouseout="hint.hidden = true">Map</a><i id="hint" hidden>Open the map</i>
      <p class="never" title="Native">Text <i>never shown</i></p>`;
    expect(await found(hoverOnlyContent, html)).toEqual([]);
  });
});

describe("dialog-focus", () => {
  const SCRIPT = `<style>.layer { position: fixed; inset: 0; background: #fffd }</style><script>
    function show(opener, { take = true, hold = true, back = true, escape = true, closer = "button", fade = 0 }) {
      const layer = document.createElement("div");
      layer.className = "layer";
      layer.tabIndex = -1;
      layer.innerHTML = "<p>Details</p><" + closer + ">Close</" + closer + ">";
      const close = (_, end = Date.now() + fade) => {
        layer.style.opacity = 0.5 + Math.random() / 2;
        if (Date.now() < end) return requestAnimationFrame(() => close(_, end));
        layer.remove();
        if (back) opener.focus();
      };
      layer.lastChild.onclick = close;
      layer.onkeydown = ({ key }) => { if (key === "Escape" && escape) close(); return key !== "Tab" || !hold };
      document.body.append(layer);
      if (take) setTimeout(() => layer.focus(), 200);
    }</script>`;
  const opener = (id, options) => `<button id="${id}" onclick="show(this, { ${options} })">Open</button>`;

  test("finds each fault of a dialog that is not marked up as one", async () => {
    const html =
      SCRIPT +
      opener("stuck", "escape: false, closer: 'span'") +
      opener("take", "take: false") +
      opener("hold", "hold: false") +
      opener("back", "back: false") +
      opener("esc", "escape: false");
    expect(await found(dialogFocus, html)).toEqual([
      "no-escape #esc",
      "not-held #hold",
      "not-returned #back",
      "not-taken #take",
      "shut-in #stuck",
    ]);
  });

  test("finds a dialog in a shadow root", async () => {
    const html = shadow(
      "host",
      `<button onclick="this.nextSibling.hidden = false">Open</button><div hidden role="dialog" aria-modal="true" style="position: fixed; inset: 20%">Hello</div>`,
    );
    expect(await found(dialogFocus, html)).toEqual(["no-close #host >>> button", "not-taken #host >>> button"]);
  });

  test("does not call a lightbox shown by :target unclosable", async () => {
    const html = `${SCRIPT}<style>.layer:not(:target) { display: none }</style><a id="pic" href="#big">Picture</a><div class="layer" id="big"><a href="#">Close</a></div>`;
    expect(await found(dialogFocus, html)).toEqual(["no-escape #pic", "not-held #pic", "not-returned #pic"]);
  });

  test("accepts correct dialogs, and leaves toasts, pop-overs and panels alone", async () => {
    const html = `${SCRIPT}${opener("sound", "")}${opener("fading", "fade: 300")}<button onclick="native.showModal()">Native</button><dialog id="native"><button>OK</button></dialog>
      <button onclick="watching.hidden = false; watching.focus(); new CloseWatcher().onclose = () => { watching.hidden = true; this.focus() }">Watched</button>
      <div id="watching" class="layer" tabindex="-1" hidden ${NO_TAB}>Text</div>
      <button onclick="toast.hidden = false">Toast</button><p id="toast" hidden style="position: fixed; inset: auto 0 0">Saved</p>
      <button onclick="pop.hidden = false">Date</button><div id="pop" role="dialog" hidden>June</div>
      <button onclick="more.hidden = false">More</button><p id="more" hidden>Text</p>`;
    expect(await found(dialogFocus, html)).toEqual([]);
  });
});

describe("context-change", () => {
  const OPTIONS = '<option value="/a">A</option><option value="/b">B</option>';

  test("finds navigation on focus and on input", async () => {
    const html = `<p><a id="eager" href="/a" onfocus="location = this.href">A</a><input id="popup" onfocus="window.open('/help')"></p>
      <p><select id="jump" onchange="location = this.value">${OPTIONS}</select></p>
      <form action="/b"><input id="box" type="checkbox" onchange="this.form.submit()"></form>
      ${shadow("host", `<select onchange="setTimeout(() => history.pushState(0, '', this.value), 300)">${OPTIONS}</select>`)}`;
    expect(await found(contextChange, html)).toEqual([
      "on-focus #eager",
      "on-focus #popup",
      "on-input #box",
      "on-input #host >>> select",
      "on-input #jump",
    ]);
  });

  test("accepts a warning, a Go button, and a filter that stays on the page", async () => {
    const html = `${OUT}<form action="/b"><select>${OPTIONS}</select><button>Go</button></form>
      <p><select onchange="bump(); history.replaceState(0, '', '?sort=' + this.value)">${OPTIONS}</select></p>
      <p><label>Language (choosing one will reload the page) <select onchange="location = this.value">${OPTIONS}</select></label></p>`;
    expect(await found(contextChange, html)).toEqual([]);
  });
});

describe("dead-link", () => {
  test("accepts a bare # that a <base> sends to another page", async () => {
    expect(await found(deadLinkClick, '<base href="/other"><a href="#">Try</a>')).toEqual([]);
  });

  test("accepts a handler whose result is on show already, or is in a style sheet", async () => {
    const link = (script) => `<a href="#" onclick="${script}; return false">Try</a> `;
    const scripts = [
      "out.hidden = false",
      "out.classList.remove('off')",
      "out.style.display = ''",
      "sheet.cssRules[0].style.color = 'red'",
      "sheet.disabled = true",
    ];
    const html = `<style>p { color: blue }</style>${OUT}${scripts.map(link).join("")}<a id="dead" href="#">Try</a>
      <script>const [sheet] = document.styleSheets; document.addEventListener("click", () => out.classList.remove("open"))</script>`;
    expect(await found(deadLinkClick, html)).toEqual(["inert #dead"]);
  });

  test("finds links that do nothing, on a page that keeps changing by itself", async () => {
    const html = `${OUT}<script>setInterval(bump, 1); (function tick() { out.title = Math.random(); requestAnimationFrame(tick) })()</script>
      <a id="hash" href="#">Terms</a> <a id="void" href="javascript:void(0)">Help</a> <a id="stopped" href="#" onclick="return false">Sign up</a>
      <a id="missing" href="#nowhere" onclick="return false">Prices</a>${shadow("host", '<a href="#!">Blog</a>')}`;
    expect(await found(deadLinkClick, html)).toEqual([
      "inert #hash",
      "inert #host >>> a",
      "inert #missing",
      "inert #stopped",
      "inert #void",
    ]);
  });

  test("accepts links that do anything at all, or need not", async () => {
    const html = `${OUT}<a href="#" onclick="bump()">Add</a> <a href="javascript:bump()">More</a> <a href="#" id="far">Far</a>
      <a href="#" onclick="setTimeout(bump, 400)">Later</a> <a href="#" onclick="print()">Print</a> <a href="#out">Count</a>
      <a href="#" onclick="navigator.clipboard.writeText('x').catch(() => {})">Copy</a> <a href="#">Back to top</a> <a href="#" aria-current="page">Here</a>
      <a href="#"><b>Deck</b> <i onclick="bump()">Upper</i></a><h1>Winter fares</h1><a href="#">Winter fares</a><h2><a href="#">Fares</a></h2>
      <input id="field"><a href="#" onclick="field.value = 'x'">Example</a>
      <script>document.addEventListener("click", (event) => event.target === far && bump())</script>`;
    expect(await found(deadLinkClick, html)).toEqual([]);
  });
});

test("handles jQuery's delegated clicks and fades", async () => {
  const html = `<script src="/jquery.js"></script><p id="question">Why?</p><p hidden>Because</p>
    <p id="shop">Shop <a href="/b" style="display: none">Shoes</a></p><button id="zoom">Open lightbox</button>
    <div id="box" style="display: none; position: absolute; top: 200px">Picture</div>
    <script>$(document).on("click", "#question", () => $("#question + p").slideToggle()); $("#zoom").click(() => $("#box").fadeIn());
    $("#shop").hover(() => $("#shop a").fadeIn(), () => $("#shop a").fadeOut())</script>`;
  const files = { "/jquery.js": readFileSync("node_modules/jquery/dist/jquery.min.js", "utf8") };
  expect(await found(mouseOnlyControl, html, { files })).toEqual(["unreachable #question"]);
  expect(await found(hoverOnlyContent, html, { files })).toEqual(["menu #shop"]);
  expect(await found(dialogFocus, html, { files })).toEqual(["no-close #zoom", "not-taken #zoom"]);
});

describe.each([
  ["React", {}],
  ["Preact", { react: "preact/compat", "react-dom": "preact/compat" }],
])("a page made with %s", (_, alias) => {
  const entryPoints = ["test/preview/probes/fixtures/widgets.jsx"];
  const script = buildSync({ entryPoints, alias, bundle: true, minify: true, jsx: "automatic", write: false })
    .outputFiles[0].text;

  test.each([
    ["keyboard-trap", keyboardTrap, ["trapped #trap"]],
    ["mouse-only-control", mouseOnlyControl, ["no-keys #deaf", "unreachable #fake"]],
    ["hover-only-content", hoverOnlyContent, ["tooltip #mouse-tip"]],
    ["dialog-focus", dialogFocus, ["not-taken #careless"]],
    ["context-change", contextChange, ["on-input #jump"]],
    ["dead-link", deadLinkClick, ["inert #dead"]],
  ])("%s tells the faulty widget from the correct one", async (_, probe, expected) => {
    const html = '<div id="app"></div><script src="/app.js"></script>';
    expect(await found(probe, html, { files: { "/app.js": script } })).toEqual(expected);
  });
});
