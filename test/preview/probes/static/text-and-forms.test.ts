import { describe, expect, test } from "vitest";
import { formStructure } from "../../../../src/preview/probes/static/form-structure/probe.js";
import { imageText } from "../../../../src/preview/probes/static/image-text.js";
import { linkAffordance } from "../../../../src/preview/probes/static/link-affordance.js";
import { linkText } from "../../../../src/preview/probes/static/link-text.js";
import { preselectedConsent } from "../../../../src/preview/probes/static/preselected-consent.js";
import { readability } from "../../../../src/preview/probes/static/readability.js";
import { semantics } from "../../../../src/preview/probes/static/semantics/probe.js";
import { foundBy, inShadow, PROSE, rendered } from "../../../support/probe-cases.js";

describe("readability", () => {
  test("finds each way to make body text hard to read", async () => {
    const html = `<p id="long">${PROSE.repeat(5)}</p><div style="width:500px">
      <p id="tiny" style="font-size:9px">${PROSE}</p>
      <p id="loud" style="text-transform:uppercase">${PROSE}</p><p id="typed">${PROSE.toUpperCase()}</p>
      <p id="slanted"><em>${PROSE.repeat(3)}</em></p>
      ${rendered(`<p id="even" style="text-align:justify">${PROSE.repeat(2)}</p>`)}
      ${inShadow(`<p style="line-height:0.9">${PROSE.repeat(2)}</p>`)}</div>`;
    expect(await foundBy(readability, html)).toEqual([
      "capitals #loud",
      "capitals #typed",
      "cramped #shadow >>> p",
      "italics #slanted",
      "justified #even",
      "longLines #long",
      "tiny #tiny",
    ]);
  });

  test("accepts lines that are long, but under twice the advised length", async () => {
    const html = `<p style="width:950px">${PROSE.repeat(5)}</p><p id="long" style="width:1200px">${PROSE.repeat(5)}</p>`;
    expect(await foundBy(readability, html)).toEqual(["longLines #long"]);
  });

  test("leaves labels, headings, code, quotations and single lines alone", async () => {
    const html = `<p style="line-height:1;text-align:justify">${PROSE}</p><div style="width:600px"><p>${PROSE.repeat(5)}</p>
      <span style="font-size:9px">New</span><p style="text-transform:uppercase">Opening hours and prices</p>
      <h2 style="line-height:1">${PROSE}</h2><pre style="font-size:10px">${PROSE}</pre>
      <blockquote><i>${PROSE.repeat(2)}</i></blockquote><p lang="ja">${"港の事務所は九時に開きます。".repeat(12)}</p></div>`;
    expect(await foundBy(readability, html)).toEqual([]);
  });
});

describe("link-affordance", () => {
  test("leaves the links of a signature alone, but not those of a site that is all monospace", async () => {
    const html = `<style>a { color: #333; text-decoration: none }</style><pre>function sail(to: <a href="/port">Port</a>)</pre>
      <h3 style="font-family:monospace">implements <a id="ship" href="/ship">Ship</a></h3>`;
    expect(await foundBy(linkAffordance, html)).toEqual([]);
    expect(await foundBy(linkAffordance, `${html}<style>body { font-family: monospace }</style>`)).toEqual([
      "colourAlone #ship",
    ]);
  });

  const sentence = (id, style, inner = "the timetable") =>
    `<p style="color:#222">Before you travel, read <a id="${id}" href="/t" style="text-decoration:none;${style}">${inner}</a> with care.</p>`;

  test("finds links in text that have no cue, or only a colour", async () => {
    const html =
      sentence("same", "color:inherit") +
      rendered(sentence("modern", "color:oklch(0.35 0.1 260)")) +
      inShadow(sentence("dark", "color:#036"));
    expect(await foundBy(linkAffordance, html)).toEqual([
      "colourAlone #modern",
      "colourAlone #shadow >>> #dark",
      "unmarked #same",
    ]);
  });

  test("accepts any other cue, 3:1 contrast, and links that stand alone", async () => {
    const cues = [
      "text-decoration:underline",
      "border-bottom:1px solid",
      "font-weight:700",
      "background:#fe9",
      "color:#28f",
    ];
    const html = `${cues.map((cue, i) => sentence(`cue${i}`, `color:inherit;${cue}`)).join("")}
      ${sentence("address", "color:inherit", "https://tides.example")}${sentence("inner", "color:inherit", "<u>the timetable</u>")}<style>.bare a{color:inherit;text-decoration:none}</style>
      <nav class="bare"><a href="/a">Fares</a> | <a href="/b">Routes</a></nav><p class="bare">${PROSE}<br><a href="/c">Book</a></p>`;
    expect(await foundBy(linkAffordance, html)).toEqual([]);
  });
});

describe("link-text", () => {
  test("accepts an index's entry whose term and section have one name", async () => {
    const row = (a, b) => `<tr><td><a ${a}>Tides</a>:</td><td><a ${b}>Tides</a></td></tr>`;
    const html = `<table>${row('href="#term"', 'href="#section"')}${row('id="a" href="/bay#t"', 'id="b" href="/cove#t"')}</table>`;
    expect(await foundBy(linkText, html)).toEqual(["ambiguous #a", "ambiguous #b"]);
  });

  test("tells names apart by their symbols, but not by an arrow", async () => {
    const html = `<p>Decks <a href="/1">A</a>, <a href="/2">A+</a> and <a href="/3">A*</a></p>
      <p>See <a id="bay" href="/bay">Fares</a> or <a id="cove" href="/cove">Fares →</a></p>`;
    expect(await foundBy(linkText, html)).toEqual(["ambiguous #bay", "ambiguous #cove"]);
  });

  test("asks for a warning of another site's new tab in a deep review only", async () => {
    const html = '<a href="https://tides.example" target="_blank">Tides</a>';
    expect([await foundBy(linkText, html), await foundBy(linkText, html, { deep: true })]).toEqual([
      [],
      ["newWindow a"],
    ]);
  });

  test("accepts a vague word that is the name of its page", async () => {
    const list = (names, path) =>
      `<ul>${names.map((name, i) => `<li><a id="${name}" href="/${path(name, i)}">${name}</a></li>`).join("")}</ul>`;
    expect(
      await foundBy(
        linkText,
        list(["Tabs", "Link"], (name) => `parts/${name}.html`),
      ),
    ).toEqual([]);
    expect(
      await foundBy(
        linkText,
        list(["Card", "Details", "Link", "Tabs"], (_, i) => i),
      ),
    ).toEqual([]);
    expect(
      await foundBy(
        linkText,
        list(["Tabs", "Details", "Link", "Card"], (_, i) => i),
      ),
    ).toEqual(["vague #Details", "vague #Link"]);
  });

  test("finds text that hides where a link goes or what it does", async () => {
    const card = (id) => `<div><h2>${id}</h2><a id="${id}" href="/${id}" style="padding:8px">Learn more</a></div>`;
    const html = `<p>For fares, <a id="here" href="/a">click here</a><a id="dot" href="/b">.</a></p><p><a id="more" href="/m">Read more</a></p>
      ${rendered(card("bus") + card("tram"))}<a id="tab" href="/c" target="_blank">Fares</a>
      ${inShadow('<a href="/report.pdf">Annual report</a>')}
      <div><a href="/boat"><img alt="A boat" width="40" height="40" src="/b.png"></a> <a id="twin" href="/boat">Boats</a></div>`;
    expect(await foundBy(linkText, html)).toEqual([
      "ambiguous #bus",
      "ambiguous #tram",
      "file #shadow >>> a",
      "newWindow #tab",
      "punctuation #dot",
      "repeated #twin",
      "vague #here",
      "vague #more",
    ]);
  });

  test("accepts hidden words, context, warnings, permalinks and other languages", async () => {
    const html = `<a href="/a">Read more<span style="position:absolute;width:1px;height:1px;overflow:hidden"> about fares</span></a>
      <a href="/b" aria-label="Read more about routes">Read more</a><p>${PROSE}<a href="/c">Read more</a></p>
      <table><tr><td>Ann<td><a href="/u/1">Edit</a><tr><td>Bo<td><a href="/u/2">Edit</a></table>
      <p><a href="/d" target="_blank">Map (opens in a new tab)</a></p><p><a href="/r.pdf">Report (PDF, 2 MB)</a></p>
      <h2 id="x">Fares <a href="#x">#</a></h2><div><a href="/e">Help</a> <a href="/f">Jobs</a> <a href="/e/">Help</a></div>
      <code>Result&lt;<a href="/unit">()</a>&gt;</code><nav><a href="#one">Usage</a> <a href="#two">Usage</a></nav>
      <p lang="de"><a href="/g" target="_blank">Karte (neues Fenster)</a> <a href="/h">Link</a></p>`;
    expect(await foundBy(linkText, html)).toEqual([]);
  });
});

describe("image-text", () => {
  const image = (id, alt, src = "/a.png") => `<img id="${id}" alt="${alt}" src="${src}" width="40" height="40">`;

  test("finds file names and placeholders", async () => {
    const html =
      image("file", "harbour.JPG") +
      image("camera", "IMG_2041") +
      image("stem", "hero_final", "/hero_final.png") +
      image("word", "Image 2") +
      rendered(image("unset", "undefined")) +
      inShadow('<svg role="img" aria-label="icon"></svg>');
    expect(await foundBy(imageText, html)).toEqual([
      "fileName #camera",
      "fileName #file",
      "fileName #stem",
      "placeholder #shadow >>> svg",
      "placeholder #unset",
      "placeholder #word",
    ]);
  });

  test("accepts descriptions, names, decoration and other languages", async () => {
    const html = `${image("a", "Photo of the harbour")}${image("b", "Node.js")}${image("c", "acme", "/acme.png")}${image("d", "")}
      <p aria-hidden="true">${image("e", "image")}</p><p lang="fr">${image("f", "Pic")}</p>`;
    expect(await foundBy(imageText, html)).toEqual([]);
  });
});

describe("form-structure", () => {
  const choices = (type, name) =>
    `<label><input id="${name}" type="${type}" name="${name}">Yes</label><label><input type="${type}" name="${name}">No</label>`;

  test("finds faults in labels, groups and types", async () => {
    const html = `<form><input id="hint" placeholder="Name"><p><label for="typo">Town</label><input id="town"></p>
      <p><label id="" class="lost" for="gone">Age</label></p>${choices("radio", "meal")}${choices("checkbox", "extras")}
      <fieldset><legend>Trip</legend><fieldset id="inner">${choices("radio", "seat")}</fieldset></fieldset>
      <fieldset id="blank"><legend></legend>${choices("radio", "deck")}</fieldset>
      <p>Which days?</p>${["mon", "tue", "wed"].map((day) => `<label><input type="checkbox" id="${day}">${day}</label>`).join("")}
      <label>Street <input></label><label>Street <input id="again"></label>
      <label>Card number <input id="card" type="number"></label><label>Password <input id="short" type="password" maxlength="8"></label></form>
      ${rendered('<label>Your e-mail * <input id="mail"></label>')}${inShadow('<textarea placeholder="Message"></textarea>')}`;
    expect(await foundBy(formStructure, html)).toEqual([
      "ambiguous #again",
      "looseLabel #town",
      "noLegend #blank",
      "noLegend #inner",
      "orphanLabel label.lost",
      "placeholderOnly #hint",
      "placeholderOnly #shadow >>> textarea",
      "tooShort #short",
      "ungrouped #extras",
      "ungrouped #meal",
      "ungrouped #mon",
      "wrongType #card",
      "wrongType #mail",
    ]);
  });

  test("accepts labelled fields, named groups and fitting types", async () => {
    const address = (name) =>
      `<fieldset><legend>${name}</legend><label>Street <input placeholder="1 Quay Road"></label></fieldset>`;
    const html = `<form><input aria-label="Search" placeholder="Search">${address("Billing")}${address("Delivery")}
      <div role="radiogroup" aria-label="Meal">${choices("radio", "meal")}</div><label><input type="checkbox" name="keep">Remember me</label>
      <fieldset disabled><label>Email or user name <input></label></fieldset><label>Phone <input inputmode="tel"></label>
      <label>Email <input type="email" maxlength="254"></label><label lang="it">Mobile <input></label>
      <table><tr><td><input aria-label="Amount"><tr><td><input aria-label="Amount"></table></form>`;
    expect(await foundBy(formStructure, html)).toEqual([]);
  });
});

describe("semantics", () => {
  const rows = "<tr><td>Mon<td>9:00<td>Open<tr><td>Tue<td>10:00<td>Shut";
  const arabic = "يفتح مكتب الميناء في الساعة التاسعة.";

  test("finds structure that is drawn but missing from the markup", async () => {
    const html = `<style>#sale::after{content:" sold out"}</style><div id="big" style="font:bold 24px serif">Opening hours</div><p>${PROSE}</p>
      <p id="stars">* Tea<br>* Milk<br>* Bread</p><div id="steps"><p>1. Pay</p><p>2. Board</p><p>3. Sit</p></div>
      <table id="bare">${rows}</table><table><tr><th><table id="inner"><tr><th>A</table></table>
      <p id="arabic" lang="ar">${arabic}</p><p id="english" dir="rtl">${PROSE}</p><p id="sale">Day ticket</p>
      ${rendered(`<p id="bold"><b>Fares</b></p><p>${PROSE}</p>`)}${inShadow('<style>p::before{content:"Warning: "}</style><p>Wet deck</p>')}`;
    expect(await foundBy(semantics, html)).toEqual([
      "cssContent #sale",
      "cssContent #shadow >>> p",
      "direction #arabic",
      "direction #english",
      "nestedTable #inner",
      "noHeaders #bare",
      "posingHeading #big",
      "posingHeading #bold",
      "posingList #stars",
      "posingList #steps",
    ]);
  });

  test("accepts figures, subtitles, real structure and decoration", async () => {
    const html = `<style>.big{font:bold 24px serif}.go::after{content:"→"}.alt::before{content:"new" / ""}b::after{content:attr(data-x)}</style>
      <div class="big">$49</div><p>${PROSE}</p><h1>Ferries</h1><p style="font-size:24px">Across the bay</p><p>${PROSE}</p>
      <div class="big" role="heading" aria-level="2">Fares</div><p class="go alt">${PROSE}</p><b data-x="Fare">1</b><pre>* a<br>* b<br>* c</pre>
      <table><tr><th>Day<th>From<th>State${rows}</table><table role="presentation">${rows}</table><table><tr><td>Logo<td>Menu</table>
      <p dir="rtl">${arabic}</p><p dir="auto">${arabic}</p><p>The sign says <span>${arabic}</span> in red.</p>`;
    expect(await foundBy(semantics, html)).toEqual([]);
  });
});

describe("preselected-consent", () => {
  const box = (id, words, state = "checked") => `<label><input id="${id}" type="checkbox" ${state}> ${words}</label>`;

  test("finds opt-ins that start ticked", async () => {
    const html = `<form>${box("offers", "Send me offers by email")}${box("terms", "I agree to the terms")}<button>Join</button></form>
      ${rendered('<button id="switch" role="switch" aria-checked="true">Share my data with partners</button>')}
      ${inShadow(`<div>We use cookies ${box("ads", "Marketing")}<button>Save</button></div>`)}`;
    expect(await foundBy(preselectedConsent, html)).toEqual([
      "preTicked #offers",
      "preTicked #shadow >>> #ads",
      "preTicked #switch",
      "preTicked #terms",
    ]);
  });

  test("accepts unticked boxes, conveniences, refusals, filters and saved settings", async () => {
    const html = `<form>${box("a", "Send me offers", "")}${box("b", "Remember me")}${box("c", "Do not send me offers")}${box("d", "Marketing")}</form>
      <form>${box("e", "Weekly newsletter")}<button>Save changes</button></form>`;
    expect(await foundBy(preselectedConsent, html)).toEqual([]);
  });
});

test("takes no bar of links for a data table, no remark's title for a heading, and no unrendered radio for a choice", async () => {
  const html = `<table><tr><td><a href="/a">Back</a><td><a href="/b">Up</a><td><a href="/c">On</a><tr><td>Bay<td>Map<td>Cove</table>
    <div class="callout"><p><b>Mind the gap</b></p><p>${PROSE}</p></div><div><p id="title"><b>Mind the gap</b></p><p>${PROSE}</p></div>
    ${'<label><input type="radio" name="tab" hidden>Tab</label>'.repeat(2)}`;
  expect([...(await foundBy(semantics, html)), ...(await foundBy(formStructure, html))]).toEqual([
    "posingHeading #title",
  ]);
});
