import { afterAll, expect, test } from "vitest";
import { horizontalOverflow } from "../../../../src/preview/probes/driven/horizontal-overflow/probe.js";
import { closeBrowser, runProbe } from "../../../support/probe.js";

afterAll(closeBrowser);

test.each([
  ["a fixed width", '<main><div id="wide" style="width:600px"><p>Text</p></div></main>', "#wide"],
  ["a width that fails only at 320 px", '<div id="wide" style="width:360px">Text</div>', "#wide"],
  ["a word that cannot wrap", `<p id="word">${"long".repeat(40)}</p>`, "#word"],
  ["a right-to-left page", '<body dir="rtl"><div id="wide" style="width:600px">Text</div>', "#wide"],
  [
    "a shadow root",
    '<div id="card"><template shadowrootmode="open"><p style="width:600px">Text</p></template></div>',
    "#card >>> p",
  ],
])("names the element that makes the page scroll sideways: %s", async (_, html, selector) => {
  expect((await runProbe(horizontalOverflow, html)).found).toEqual([`sideways ${selector}`]);
});

test.each([
  ["scrolls in a box of its own", '<div style="overflow-x:auto"><div style="width:900px">Table</div></div>'],
  ["is a drawer parked off the screen", '<p>Text</p><nav style="position:fixed;left:100%;width:300px">Menu</nav>'],
])("says nothing of wide content that %s", async (_, html) => {
  expect((await runProbe(horizontalOverflow, html)).found).toEqual([]);
});
