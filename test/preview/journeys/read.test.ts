import { describe, expect, it } from "vitest";
import { masked, maskedThroughout, secretPattern, tokensIn } from "../../../src/preview/credentials.js";
import { readJourney } from "../../../src/preview/journeys/read.js";
import { sentencesOf } from "../../../src/problem.js";

const read = (file, source) => readJourney(file, async () => Buffer.from(source));
const recording = (...steps) => JSON.stringify({ title: "A", steps: [{ type: "navigate", url: "/" }, ...steps] });

it("keeps what is typed as it was written, whatever the file's encoding and letter case", async () => {
  const source =
    '\ufeffSteps:\r\n\t- Open: /\r\n\t- fill: "#zip"\r\n\t  with: 01230\r\n\t- fill: Note\r\n\t  with: no\r\n';
  expect((await read("a.yml", Buffer.from(source, "utf16le"))).journey.steps).toMatchObject([
    { does: "open", address: "/" },
    { target: { selectors: [["#zip"]] }, value: "01230" },
    { target: { selectors: [["words/Note"]] }, value: "no" },
  ]);
});

it("joins a recording's keys, and numbers its steps as the file does", async () => {
  const keys = [
    ["keyDown", "Control"],
    ["keyDown", "k"],
    ["keyUp", "k"],
    ["keyUp", "Control"],
    ["keyDown", "Enter"],
  ];
  const { journey } = await read("a.json", recording(...keys.map(([type, key]) => ({ type, key }))));
  expect(journey.steps.slice(1)).toMatchObject([
    { key: "Control+k", number: 3 },
    { key: "Enter", number: 6 },
  ]);
});

it.each([
  ["a.yml", "- open: /\n- tap: Buy", /a.yml has a mistake in step 2. There is no step called tap. Use one of open,/],
  ["a.yml", "- open: /\n- fill: Email", /step 2. A fill step needs `with`/],
  ["a.yml", "- open: /\n  click: Buy", /step 1. It has both open and click/],
  ["a.yml", "- open: /\n- click: #buy", /on line 2.*comment.*Put quotes/],
  ["a.yml", "- click: Buy", /step 1. A journey must open a page/],
  ["a.yml", "- open: file:///notes.txt", /step 1.*not a path or an http address/],
  ["a.yml", "timeout: 5s\nsteps: [open: /]", /timeout is not valid.*milliseconds/],
  ["a.yml", "", /a.yml has a mistake/],
  ["a.json", '{"steps": [{"value": hunter2}]}', /^a.json has a mistake. It is not valid JSON(?!.*hunter2)/],
  ["a.json", recording({ type: "click" }), /step 2. Its selectors is not valid/],
  ["a.json", recording({ type: "customStep" }), /step 2. A step of the type customStep cannot be played/],
  ["a.json", recording({ type: "hover", selectors: ["a"], target: "https://b.example/" }), /step 2.*another window/],
])("names the mistake in %s: %j", async (file, source, message) => {
  expect(sentencesOf((await read(file, source)).problem)).toMatch(message);
});

describe("a secret", () => {
  const value = 'Ünï c0de/"quoted"&more+text';
  it.each([
    value,
    value.toUpperCase(),
    value.slice(0, 20),
    encodeURIComponent(encodeURIComponent(value)),
    new URLSearchParams({ q: value }).toString().slice(2),
    JSON.stringify(value).slice(1, -1),
    Buffer.from(value).toString("base64").replace(/=+$/, ""),
  ])("is masked in the form %s", (form) => {
    expect(masked(`<${form}>`, secretPattern([value]))).toBe("<[masked credential]>");
  });

  it("garbles no longer word and none of the evidence's own when it is short", () => {
    const evidence = { viewport: "mobile", text: "An automobile, mobile" };
    expect(maskedThroughout(evidence, secretPattern(["mobile"]))).toEqual({
      viewport: "mobile",
      text: "An automobile, [masked credential]",
    });
  });

  it("is only the token in a stored value", () => {
    expect(tokensIn('{"theme":"dark-with-high-contrast","token":"k3J9x.Qm27vLp0aZt8"}')).toEqual([
      "k3J9x.Qm27vLp0aZt8",
    ]);
  });
});
