import { expect, it } from "vitest";
import { storeScreenshots } from "../../../src/pull-request/previews/round.js";
import { tempFolder } from "../../support/cli.js";
import { scriptedPanel } from "../../support/personas.js";
import { DOC, SOUND, useStories } from "../../support/story.js";
import { scriptedVerifier, verifierOf } from "../../support/verifiers.js";

const stories = useStories();
const page = (words) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Invoices</title>
  <main><h1>Invoices</h1><p>${words}</p></main></html>`;
const site = (words) => tempFolder({ "index.html": page(words) });

it("judges a change against its description and design, and opens the review with its picture", async () => {
  const findings = { ia: [{ severity: "critical", title: "The export is nowhere to be seen" }], trust: [], brand: [] };
  const panel = scriptedPanel({ findings, score: () => 9, opinion: () => ({ as_meant: "no" }) });
  const check = (request) => {
    const screen = /screen of the preview: ([^"]+)"/.exec(request.text)?.[1] ?? "";
    return scriptedVerifier([{ quote: "A button on the invoice list", onScreen: true, second: { screen } }])(request);
  };
  const { pull, act, model, summary } = await stories.open({
    config: "preview:\n  personas: [ia, trust, brand]\n",
    baseFiles: { [DOC]: SOUND },
    files: { "site/index.html": page("Export them.") },
    body: `This is for accountants.\n\nImplements: ${DOC}`,
    reply: (request) => (verifierOf(request) ? check : panel)(request),
  });
  const inputs = { "preview-dir": site("Export them."), "baseline-dir": site("Copy them by hand.") };
  expect((await act(pull.opened, { inputs })).outputs.state).toBe("approved");

  expect(model.requests[0].shared).toMatch(/for accountants\..*downloads the visible invoices.*BEFORE.*AFTER/s);
  for (const text of [summary(), pull.reviews[0].body]) {
    expect(text).toMatch(
      /agree on 1 critical finding.*What changed.*not meant \(3\).*!\[Before and after\]\(\S+\/changes\/\S+\.png.*Top 5/s,
    );
  }
  // The check of the implementation sees the same picture, and shows it with the promise.
  expect(JSON.stringify(model.requests.find((request) => verifierOf(request) === "first").body)).toContain("image/png");
  expect(pull.reviews[1].body).toMatch(/Missing: A button.*!\[\S+ desktop, change-\w+\]\(\S+\/changes\/\S+\.png/s);
});

it("stores no picture that a signed-in browser took", async () => {
  const stored = [];
  const storeFiles = async (_, files) => new Map(files.map(({ path }) => [path, `url-${stored.push(path)}`]));
  const context = { number: 1, host: { github: { storeFiles } } };
  const result = {
    screenshots: [{ findingId: "ia-001", path: "marked/a.png" }],
    changePictures: [{ changeId: "change-a", path: "changes/a.png" }],
  };
  expect([await storeScreenshots(context, { ...result, signedIn: true }), stored]).toEqual([{}, []]);
  expect(await storeScreenshots(context, result)).toEqual({ "change-a": "url-1", "ia-001": "url-2" });
});
