import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const SOUND = {
  "docs/architecture.md": "  report --> gate\n  gate --> text\n",
  "src/report/a.ts": 'import "../gate/fold.js";\nimport "../text/clip.js";',
  "src/gate/fold.ts": 'import "./documents/a.js";\nimport "../text/clip.js";',
  "src/gate/documents/a.ts": 'import "../fold.js";\nimport "../previews/a.js";',
};

function lint(files) {
  const root = mkdtempSync(join(tmpdir(), "design-gate-lint-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries<string>({ ...SOUND, ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return spawnSync(process.execPath, ["scripts/lint-imports.mjs", root], { encoding: "utf8", env: {} });
}

it("passes imports that follow the diagram", () => {
  expect(lint({})).toMatchObject({ status: 0, stderr: "" });
});

it.each([
  [
    "an import that runs up",
    { "src/gate/b.ts": 'import type { A } from "../report/a.js";' },
    "gate/b.ts imports report/",
  ],
  ["a dynamic one", { "src/text/b.ts": 'await import("../gate/fold.js");' }, "text/b.ts imports gate/"],
  ["one from a file under src/", { "src/b.ts": 'import "./text/clip.js";' }, "src/b.ts imports text/"],
  ["a cycle of subfolders", { "src/gate/previews/a.ts": 'import "../documents/a.js";' }, "imports gate/previews/ back"],
  ["a library outside its folder", { "src/gate/b.ts": 'import OpenAI from "openai";' }, "only src/model/"],
  ["an arrow with no import", { "src/report/a.ts": "" }, "there is no such import"],
  ["a long flat list", Object.fromEntries(Array.from({ length: 26 }, (_, n) => [`src/text/${n}.ts`, ""])), "than 25"],
])("fails on %s", (_, files, message) => {
  expect(lint(files)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
