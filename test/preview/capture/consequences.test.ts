import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pageLocations } from "../../../src/findings/finding.js";
import { captureOf, siteFor } from "../../support/capture.js";
import { tempFolder } from "../../support/cli.js";
import { PROSE } from "../../support/probe-cases.js";
import { htmlPage } from "../../support/site.js";

const routesOf = ({ findings }, rule) =>
  findings
    .filter((finding) => finding.rule === rule)
    .flatMap(pageLocations)
    .map(({ route }) => route);

test("leaves out what follows from a missing style sheet or missing data, and says so", async () => {
  const other = await siteFor({ "/fares": (request) => request.socket.destroy() });
  const text = `<link rel="stylesheet" href="/gone.css"><main><p>${PROSE.repeat(5)}</p></main>`;
  const site = await siteFor({
    "/": `${text}<style>body { font-family: "Times New Roman"; margin: 8px }</style>`,
    "/styled": `${text}<style>body { margin: 0 }</style><script>fetch("${other.url}/fares").catch(() => {})</script>`,
  });
  const evidence = await captureOf(site.url, { routes: ["/", "/styled"] });
  expect(routesOf(evidence, "page-error")).toEqual(["/", "/styled"]);
  expect(routesOf(evidence, "readability")).toEqual(["/styled"]);
  expect(routesOf(evidence, "axe/page-has-heading-one")).toEqual(["/"]);
  expect(evidence.notes.filter((note) => note.includes("left out"))).toEqual([
    "/: a style sheet did not load and the page is unstyled, so faults of layout were left out.",
    "/styled: its data from another origin did not arrive, so a missing <h1> or <main> was left out.",
  ]);
});

test("does not blame a site for a link that leaves its folder, and names the link", async () => {
  const parent = tempFolder({
    "outside/lib.js": "function start() {}",
    "outside/terms.html": "Terms",
    "site/index.html": htmlPage(`<main><h1>Fares</h1><p>${PROSE}</p><a href="/vendor/terms.html">Terms</a></main>
      <script src="/lib.js"></script><script src="/gone.js"></script><script>start()</script>`),
  });
  symlinkSync("../outside/lib.js", join(parent, "site/lib.js"));
  symlinkSync("../outside", join(parent, "site/vendor"));
  const { findings, gaps } = await captureOf(join(parent, "site"), { routes: ["/"] });
  const blamed = findings.filter(({ rule }) => rule === "page-error" || rule === "dead-link").flatMap(pageLocations);
  expect(blamed.map(({ detail }) => detail)).toEqual(["The script /gone.js failed: HTTP 404."]);
  expect(gaps).toContain("/: symbolic links that leave the folder are not followed, so copy in /lib.js.");
});
