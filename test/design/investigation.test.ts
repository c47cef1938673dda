import { describe, expect, it } from "vitest";
import { configSchema } from "../../src/config/schema.js";
import { documentVerdict } from "../../src/gate/documents/verdict.js";
import { fault, toolCalls } from "../support/messages/server.js";
import { memoryCodebase, memoryRepository } from "../support/repository.js";
import { dataIn, reviewerOf, scriptedReviewers } from "../support/reviewers.js";
import { EARLY, PATH, reviewing, TEXT } from "./reviewing.js";

const FILES = { "src/job.ts": "// Jobs.\nmarkDone(job);\nupload(job);\n", "INVENTORY.md": "Workers must retry." };
const CITING = `${TEXT}\nSee \`src/job.ts\`.\n`;
const cited = (quote, side = "base") => ({ path: "src/job.ts", line: 40, quote, side });
const seen = (fields = {}) => ({
  subject: "Done comes first",
  found: "It does.",
  status: "problem",
  owner: "cto",
  code: [],
  ...fields,
});
const finding =
  (observations, standards = []) =>
  (request) =>
    request.turn === 1 ? toolCalls(["read", { path: "src/job.ts" }]) : { observations, standards };
const investigations = (server) =>
  server.requests.filter(({ fields, turn }) => fields.includes("observations") && turn === 1);

describe("the investigation", () => {
  it("gives all reviewers the real lines, and none that it invented", async () => {
    const observations = [
      seen({ code: [cited("markDone(job)"), cited("deleteAll(job)")] }),
      seen({ subject: "It retries", status: "holds", code: [cited("retry(job)")] }),
    ];
    const { round, server } = await reviewing({}, { investigation: finding(observations) }, FILES);
    await round(CITING);
    const prompts = server.requests.filter(reviewerOf);
    expect(new Set(prompts.map((prompt) => dataIn(prompt, "investigation"))).size).toBe(1);
    const shown = dataIn(prompts[0], "investigation");
    expect(shown).toContain(
      "[problem, for cto] Done comes first\nIt does.\nsrc/job.ts, on the base:\n1| // Jobs.\n2| markDone",
    );
    expect(shown).toContain("[unchecked] It retries");
    expect(shown).not.toContain("deleteAll");
    expect(dataIn(prompts[0], "cited file")).toBeUndefined();
  });

  it("covers only what changed in a later round, and is not repeated for the same text or a retry", async () => {
    const investigation = finding([seen()]);
    const { round, server, script, promptOf } = await reviewing({}, { investigation, fail: ["cto"] }, FILES);
    await round();
    script({}, { investigation });
    await round(TEXT, { retry: true });
    expect([investigations(server).length, dataIn(promptOf("cto"), "investigation")]).toEqual([
      0,
      expect.stringContaining("Done"),
    ]);
    await round();
    expect(investigations(server)).toEqual([]);
    await round(`${TEXT}Files are zipped.\n`);
    expect(dataIn(investigations(server)[0], "diff")).toContain("+Files are zipped.");
  });

  it("finds standards on the default branch, which findings may cite and later rounds keep", async () => {
    const raised = { quote: EARLY, standardPath: "INVENTORY.md", standardQuote: "Workers must log." };
    const investigation = finding([], ["INVENTORY.md", "src/job.ts", "../x.md"]);
    const { round, script, promptOf } = await reviewing({ cto: [raised] }, { investigation }, FILES);
    const trusted = memoryRepository({ ...FILES, "INVENTORY.md": "Workers must log." });
    const review = await round(TEXT, { trusted });
    expect(review.judged).toMatchObject([{ blocking: true, standard: { path: "INVENTORY.md" } }]);
    expect(review.notes).toContain("Held to these standards: INVENTORY.md.");
    script();
    await round(`${TEXT}More.\n`, { trusted });
    expect(dataIn(promptOf("cto"), "standard: INVENTORY.md")).toBe("Workers must log.");
  });

  const refusingTools = (request) => (request.body.tools ? fault("no-tools") : scriptedReviewers()(request));
  it.each([
    ["`design.investigate` is off", scriptedReviewers(), { design: { investigate: false } }],
    ["cannot use tools", refusingTools, {}],
    ["declined", scriptedReviewers({}, { investigation: () => fault("refusal") }), {}],
    [
      "looked nothing up",
      scriptedReviewers({}, { investigation: () => ({ observations: [seen()], standards: [] }) }),
      {},
    ],
  ])("gives way to the base's cited files with the note %s", async (note, reply, config) => {
    const { round, server, promptOf } = await reviewing({}, {}, FILES);
    server.reply = reply;
    const codebase = memoryCodebase(FILES, { [PATH]: CITING, "src/job.ts": "planted" });
    const review = await round(CITING, { config: configSchema.parse(config), codebase });
    expect(review.reviewers.filter(({ failure }) => failure)).toEqual([]);
    expect(promptOf("cto").text.split("1| // Jobs.\n2| markDone(job);")).toHaveLength(2);
    expect(dataIn(promptOf("cto"), "investigation")).toBeUndefined();
    expect(review.notes[0]).toMatch(new RegExp(`not investigated, because .*${note}`));
  });
});

describe("a citation of code", () => {
  it("takes its line and side from where the quote is", async () => {
    const code = [cited("upload( job );"), cited("zip(job)")];
    const { round } = await reviewing({ cto: [{ quote: EARLY, code }] }, {}, FILES);
    const { judged } = await round(TEXT, { codebase: memoryCodebase(FILES, { "src/job.ts": "zip(job);" }) });
    expect(judged).toMatchObject([
      {
        blocking: true,
        citations: [
          { line: 3, side: "base" },
          { line: 1, side: "head" },
        ],
      },
    ]);
  });

  it.each([
    [[cited("markDone(job)")], true],
    [[], false],
  ])("is repaired by a true quote, and not by leaving it out", async (code, blocking) => {
    const raised = { quote: EARLY, code: [{ ...cited("finish(job)"), line: 2 }], repair: { code } };
    const { round, promptOf } = await reviewing({ cto: [raised] }, {}, FILES);
    expect((await round()).judged).toMatchObject([{ blocking }]);
    expect(dataIn(promptOf("cto"), "findings to repair")).toContain("2| markDone(job);");
  });
});

describe("the document's images", () => {
  const PNG = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  );
  const text = `${TEXT}\n![a](mock%20up.png) <img src="/flow.svg"> ![b](notes.png) ![c](https://example.com/c.png)\n<!-- ![d](hidden.png) -->\n`;
  const images = {
    "docs/plans/mock up.png": PNG,
    "docs/plans/hidden.png": PNG,
    "flow.svg": "<svg>Queue</svg>",
    "docs/plans/notes.png": "text",
  };
  const codebase = () => memoryCodebase({}, { ...images, [PATH]: text });

  it("go to the reviewers, if they are in the repository and on show", async () => {
    const { round, promptOf } = await reviewing();
    const { notes } = await round(text, { codebase: codebase() });
    expect(promptOf("designer").images).toHaveLength(1);
    expect(dataIn(promptOf("designer"), "image in the document, as SVG")).toBe("<svg>Queue</svg>");
    expect(notes.join()).toMatch(/did not get 1 image .*notes.png/);
  });

  it("are left out for a model that refuses them, and the review says so", async () => {
    const { round, server } = await reviewing();
    server.reply = (request) => (request.images.length > 0 ? fault("no-images") : scriptedReviewers()(request));
    const review = await round(text, { codebase: codebase() });
    expect(documentVerdict(review, "unanimous").state).toBe("approved");
    expect(review.notes.join()).toContain("refused the document's images");
  });
});

it("lets no design pass unattended on a primary source that is an unread address", async () => {
  const source = { kind: "url", name: "https://example.com/brief" };
  const { round } = await reviewing();
  expect(documentVerdict(await round(TEXT, { source }), "unanimous")).toEqual({
    state: "awaiting_approval",
    waits: ["scope"],
  });
  const withText = await round(TEXT, { source: { ...source, text: "Export orders." } });
  expect(documentVerdict(withText, "unanimous").state).toBe("approved");
});
