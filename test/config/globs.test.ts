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
  ["[]", []],
])("design.paths %s covers %j", (globs, covered) => {
  expect(PATHS.filter(isDesignPath(read(`design:\n  paths: ${globs}`)))).toEqual(covered);
});

it.each([
  ['["!docs/**"]', ["rfcs/c.md", "cafe\u0301/d.md"]],
  ["[caf\u00e9/**]", ["cafe\u0301/d.md"]],
  ["[]", PATHS],
])("preview.paths %s requires a preview of %j", (globs, covered) => {
  const { preview } = read(`preview:\n  required: true\n  paths: ${globs}`);
  expect(PATHS.filter((path) => isPreviewRequired(preview, [{ path, status: "added", blob: "" }]))).toEqual(covered);
});
