import fc from "fast-check";
import { expect, it } from "vitest";
import { ProblemError } from "../../src/problem.js";
import { readTokens } from "../../src/tokens/read.js";
import { categoryOf } from "../../src/tokens/token.js";
import { SAVED_FORMS } from "../support/saved-forms.js";

const textOf = (file: unknown) => (typeof file === "string" ? file : JSON.stringify(file, null, "\t"));
const lines = (file) =>
  readTokens(Buffer.isBuffer(file) ? file : Buffer.from(textOf(file)), "tokens").map(
    (token) => `${categoryOf(token)} ${token.name} = ${token.value}`,
  );
const BLUE = { r: 0, g: 1 / 3, b: 1, a: 1 };

const FILES: [string, unknown, string[]][] = [
  [
    "W3C tokens",
    {
      brand: {
        $type: "color",
        $root: { $value: { colorSpace: "srgb", components: [0, 1 / 3, 1], alpha: 0.5 } },
        link: { $value: "{brand.$root}" },
        other: { $value: "{base.red}" },
      },
      space: {
        none: { $value: 0 },
        m: { $type: "dimension", $value: { value: 1.5, unit: "rem" } },
        l: { $ref: "#/space/m/$value" },
      },
      body: { $type: "typography", $value: { fontFamily: ["Inter", "serif"], fontSize: "{space.m}" } },
    },
    [
      "Color brand = #0055ff80",
      "Color brand.link = #0055ff80",
      "Color brand.other = {base.red}",
      "Spacing space.none = 0",
      "Spacing space.m = 1.5rem",
      "Spacing space.l = 1.5rem",
      "Typography body = fontFamily Inter, serif, fontSize 1.5rem",
    ],
  ],
  [
    "older tokens in sets, with a comment and a trailing comma",
    '// Ours\n{"global": {"r": {"value": "4px", "type": "borderRadius"}, "card": {"value": "{r}", "type": "borderRadius"},}}',
    ["Radius global.r = 4px", "Radius global.card = 4px"],
  ],
  [
    "Figma's API",
    {
      status: 200,
      meta: {
        variableCollections: {
          c: {
            modes: [
              { modeId: "1:0", name: "Light" },
              { modeId: "1:1", name: "Dark" },
            ],
          },
        },
        variables: {
          a: { id: "a", name: "blue/500", resolvedType: "COLOR", valuesByMode: { "2:0": BLUE } },
          b: {
            id: "b",
            name: "link",
            resolvedType: "COLOR",
            valuesByMode: { "1:0": { type: "VARIABLE_ALIAS", id: "a" }, "1:1": { r: 1, g: 1, b: 1 } },
          },
          c: { id: "c", name: "line-height", resolvedType: "FLOAT", valuesByMode: { "2:0": 1.2000000476837158 } },
        },
      },
    },
    [
      "Color blue/500 = #0055ff",
      "Color link (Light) = #0055ff",
      "Color link (Dark) = #ffffff",
      "Typography line-height = 1.2",
    ],
  ],
  [
    "a Figma plugin's collection",
    {
      name: "Base",
      modes: { "1:0": "Value" },
      variables: [{ name: "blue", type: "COLOR", valuesByMode: { "1:0": BLUE } }],
    },
    ["Color blue = #0055ff"],
  ],
  [
    "a Figma plugin's modes",
    { collections: [{ modes: [{ name: "Value", variables: [{ name: "gap/s", type: "number", value: 8 }] }] }] },
    ["Spacing gap/s = 8"],
  ],
  [
    "CSS",
    '[data-theme="dark"] { --link: white }\n/* --old: 1; */\n:root {\n\t--blue: #00f; --blue: #0055ff /* brand */;\n\t--link: var(--blue);\n\t--font: "A;B", serif;\n\tcolor: red\n}\n@media (min-width: 40em) { :root { --gap: 2rem !important } }',
    [
      'Token --link ([data-theme="dark"]) = white',
      "Color --blue = #0055ff",
      "Color --link = #0055ff",
      'Typography --font = "A;B", serif',
      "Spacing --gap (@media (min-width: 40em)) = 2rem",
    ],
  ],
];

it.each(FILES)("reads %s, however saved", (_, file, expected) => {
  expect(lines(file)).toEqual(expected);
  for (const [, save] of SAVED_FORMS) expect(lines(save(textOf(file)))).toEqual(expected);
});

const chain = (link: (next: string) => string) =>
  Object.fromEntries(Array.from({ length: 15 }, (_, n) => [`t${n}`, { $value: link(`{t${n + 1}}`) }]));

it.each([
  ["an empty file", "", /It is empty/],
  ["other JSON", { name: "shop", version: "1.0.0" }, /No tokens/],
  ["broken JSON", '{\n"a": {"$value": 1}\n"b": 2}', /not valid JSON. Line 3: comma expected/],
  ["broken CSS", "\n:root { --a: 1", /Line 2: Unclosed block/],
  ["a circle of tokens", { a: { $value: "{b}" }, b: { $value: "{a}" } }, /circle/],
  ["half a value", { gap: { $value: { value: null, unit: "px" } } }, /value of gap is missing/],
  ["a circle in CSS", ":root { --a: var(--b); --b: var(--a) }", /circle/],
  ["aliases that multiply", chain((next) => next.repeat(9)), /over 2000 characters/],
  ["deep nesting", '{"a":'.repeat(50_000), /nested too deeply/],
  ["too many tokens", Array.from({ length: 2001 }, (_, n) => `--t${n}: 1;`).join(""), /more than 2000 tokens/],
  ["huge CSS", "a{".repeat(600_000), /only 1 MB/],
])("names the cause for %s", (_, file, cause) => {
  expect(() => lines(file)).toThrow(cause);
});

it("gives tokens or a problem for any JSON", () => {
  const key = fc.constantFrom(
    "a",
    "$value",
    "value",
    "$ref",
    "type",
    "unit",
    "components",
    "meta",
    "variables",
    "modes",
    "name",
    "valuesByMode",
    "toString",
    "colorSpace",
  );
  const json = fc.object({ key, values: [fc.constantFrom("{a}", "a", 1, null, true)], maxDepth: 3 });
  const holds = (file) => {
    try {
      return lines(file).length > 0;
    } catch (error) {
      return error instanceof ProblemError;
    }
  };
  fc.assert(fc.property(json, holds), { seed: 3, numRuns: 600 });
});
