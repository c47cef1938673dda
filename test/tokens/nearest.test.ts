import { expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { findTokens } from "../../src/tokens/find.js";
import { nearestTokenFinder } from "../../src/tokens/nearest.js";
import { memoryRepository } from "../support/repository.js";
import { SAVED_FORMS } from "../support/saved-forms.js";

const found = (files) => findTokens(memoryRepository(files), DEFAULT_CONFIG.preview.tokens);
const finderOf = async (files) => {
  const nearest = nearestTokenFinder((await found(files)).tokens);
  return (kind, value) => nearest(kind, value)?.name;
};

const DESIGN_MD = `---
name: Pottery
colors:
  ink: "#26211c"
  accent: hsl(0 100% 25%)
typography:
  body:
    fontFamily: Public Sans
    fontSize: 1rem
    fontWeight: 400
    lineHeight: 24px
rounded:
  md: 8px
  full: 9999px
components:
  button:
    backgroundColor: "{colors.accent}"
---
# Pottery
`;
const W3C = JSON.stringify({
  ink: { $type: "color", $value: { colorSpace: "srgb", components: [0.149, 0.129, 0.11] } },
  accent: { $value: "maroon" },
  body: { $type: "typography", $value: { fontFamily: ["Public Sans", "serif"], fontSize: { value: 16, unit: "px" } } },
  radius: { md: { $value: 8 }, full: { $value: "999px" } },
});
const CSS = `:root { --ink: 38 33 28; --accent: 0 100% 25%; --font-body: "Public Sans", serif; --text-body: 1rem;
  --font-weight-bold: 700; --text-body--line-height: 1.5rem; --radius-md: .5rem; --radius-full: 500px; --shadow: 0 1px #00f }`;

it.each([
  ["DESIGN.md", DESIGN_MD],
  ["ui/brand.tokens.json", W3C],
  ["src/styles/tokens.css", CSS],
])("holds values to the tokens in %s", async (path, text) => {
  const nearest = await finderOf({ [path]: text });
  for (const own of ["rgb(38, 33, 28)", "rgba(128, 0, 0, 0.5)", "color(srgb 0.2 0.5 0.9)"])
    expect(nearest("colour", own)).toBeUndefined();
  expect(nearest("colour", "rgb(160, 20, 10)")).toMatch(/accent$/);
  expect(nearest("colour", "rgb(0, 0, 255)")).toBeDefined();
  expect([nearest("font", "public sans"), nearest("text size", "16px")]).toEqual([undefined, undefined]);
  expect(nearest("font", "Papyrus")).toMatch(/body/);
  expect(nearest("text size", "24px")).toMatch(/body(\.fontSize)?$/);
  expect([nearest("corner radius", "8px"), nearest("corner radius", "200px")]).toEqual([undefined, undefined]);
  expect(nearest("corner radius", "5px")).toMatch(/md$/);
});

it("passes every value of a kind whose tokens are missing or fluid", async () => {
  const nearest = await finderOf({
    "theme.css": ":root { --text-s: 14px; --text-l: clamp(1rem, 2vw, 2rem); --font-sans: var(--font-geist) }",
  });
  expect([nearest("text size", "19px"), nearest("font", "Geist"), nearest("colour", "rgb(1, 2, 3)")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

it("names a broken file, keeps the others, and says nothing of files that hold no tokens", async () => {
  const { tokens, notes } = await found({
    "DESIGN.md": "# Architecture\n\n---\n\nProse: only\n\n---\n",
    "tokens.json": '[{ "symbol": "ETH" }]',
    "design-tokens/colour.json": '{ "a": ',
    "test/tokens.css": ":root { --fixture: red }",
    "variables.css": ":root { --ink: red }",
  });
  expect(tokens.map(({ name }) => name)).toEqual(["--ink"]);
  expect(notes).toEqual([expect.stringMatching(/design-tokens\/colour.json were not read\. It is not valid JSON/)]);
});

it.each(SAVED_FORMS)("reads a DESIGN.md that is saved as %s", async (_, save) => {
  expect(await found({ "DESIGN.md": save(DESIGN_MD) })).toEqual(await found({ "DESIGN.md": DESIGN_MD }));
});
