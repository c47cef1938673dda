import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/load.js";
import { isDesignPath } from "../../src/design/subjects.js";
import { isPreviewRequired } from "../../src/pull-request/previews/read.js";

const read = (yaml: string) => parseConfig(Buffer.from(yaml), "design-gate.yml");
const PATHS = ["docs/plans/a-design.md", "docs/plans/old/b-design.md", "rfcs/c.md", "cafe\u0301/d.md"];

it.each([
  ['["!docs/plans/old/**"]', ["docs/plans/a-design.md"]],
  ['["./docs/**", "!/docs/plans/old/**"]', ["docs/plans/a-design.md"]],
  ["[rfcs/*.md, caf\u00e9/*.md]", ["rfcs/c.md", "cafe\u0301/d.md"]],
  ["[rfcs/]", ["rfcs/c.md"]],
  ["[rfcs]", ["rfcs/c.md"]],
  ["[/RFCs/*.MD, ../elsewhere]", ["rfcs/c.md"]],
  ['[docs, "!docs/plans/old"]', ["docs/plans/a-design.md"]],
  ['["docs/*/"]', PATHS.slice(0, 2)],
  ["[docs/plans/*]", ["docs/plans/a-design.md"]],
  ["[.]", PATHS],
  ["[]", []],
])("design.paths %s covers %j", (globs, covered) => {
  expect(PATHS.filter(isDesignPath(read(`design:\n  paths: ${globs}`)))).toEqual(covered);
});

it.each([
  ['["!docs/**"]', ["rfcs/c.md", "cafe\u0301/d.md"]],
  ["[caf\u00e9/**]", ["cafe\u0301/d.md"]],
  ["[rfcs]", ["rfcs/c.md"]],
  ["[]", PATHS],
])("preview.paths %s requires a preview of %j", (globs, covered) => {
  const { preview } = read(`preview:\n  required: true\n  paths: ${globs}`);
  expect(PATHS.filter((path) => isPreviewRequired(preview, [{ path, status: "added", blob: "" }]))).toEqual(covered);
});

it("takes a design for one in any letter case, and a folder's images for none", () => {
  expect(["docs/plans/EXPORT-DESIGN.md", "Docs/plans/export-design.MD"].every(isDesignPath(read("")))).toBe(true);
  expect(["rfcs/a/b.md", "rfcs/a.png", "rfcs-old/a.md"].filter(isDesignPath(read("design:\n  paths: rfcs")))).toEqual([
    "rfcs/a/b.md",
  ]);
});

it.each([
  String.raw`['docs\plans\*.md']`,
  "[../rfcs/*.md]",
  "['^rfcs/.*$']",
  "['rfcs/*.{md']",
  "['https://github.com/acme/shop/tree/main/rfcs']",
  "['rfcs/**/*.md', '!rfcs']",
  "['!docs/**']",
  "['!**']",
])("says that design.paths %s can match nothing", (globs) => {
  expect(() => read(`design:\n  paths: ${globs}`)).toThrow(/design\.paths.*globs that can match/);
});
