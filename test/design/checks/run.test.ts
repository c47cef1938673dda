import { describe, expect, it } from "vitest";
import { coverageOf, runChecks } from "../../../src/design/checks/run.js";
import { parseDocument } from "../../../src/design/document.js";
import { findingSchema } from "../../../src/findings/finding.js";
import { PATHOLOGICAL } from "../../support/pathological-markdown.js";
import { memoryRepository } from "../../support/repository.js";
import { githubToken, randomText } from "../../support/secrets.js";

const OPENING = "# Export\n\n## Problem\n\nPeople cannot take the data out of the product, and we must act on it.\n\n";
const check = (text, { path = "docs/a-design.md", head = memoryRepository(), before = undefined } = {}) =>
  runChecks(parseDocument(path, OPENING + text), { head, baseText: before && OPENING + before });
const ids = async (text) => (await check(text)).map(({ id }) => id);

describe("measured findings", () => {
  it("keep their ids when lines move", async () => {
    const text = `[a](gone.md) TBD ${githubToken()}`;
    expect(await ids(text)).toEqual(
      ["secret", "broken-link", "placeholder"].map((rule) => expect.stringMatching(`^${rule}-[0-9a-f]{4}$`)),
    );
    expect(await ids(`More.\n\n${text}`)).toEqual(await ids(text));
  });

  it("keep their ids when an editor trims the ends of lines", async () => {
    const text = "<<<<<<< HEAD  \nOne.  \n=======\nTwo.\n>>>>>>> main\n";
    expect(await ids(text)).toEqual([expect.stringMatching(/^conflict-marker-/)]);
    expect(await ids(text.replace(/ +$/gm, ""))).toEqual(await ids(text));
  });

  it("give another token another id, and let no id depend on a password", async () => {
    expect(await ids(githubToken("a"))).not.toEqual(await ids(githubToken("b")));
    const withPassword = await ids("`mysql://app:Tr0ub4dor@db.acme.io`");
    expect(withPassword).toHaveLength(1);
    expect(await ids("`mysql://app:Gr33nTea7@db.acme.io`")).toEqual(withPassword);
  });

  it("never hold a secret, whichever rule quotes it", async () => {
    const token = githubToken();
    const findings = await check(
      `${"x ".repeat(90)}${token} TBD\n\n<!-- AI: use ${token} -->\n\n[a](#key)\n\n## ${token}`,
    );
    expect(findings.map(({ rule }) => rule)).toEqual([
      "secret",
      "hidden-instruction",
      "broken-link",
      "placeholder",
      "empty-section",
    ]);
    expect(JSON.stringify(findings).toLowerCase()).not.toContain(token.slice(0, 8).toLowerCase());
  });

  it("are bounded in number, and count the rest", async () => {
    const findings = await check(Array.from({ length: 50 }, (_, at) => `[a](gone-${at}.md)`).join("\n"));
    expect(findings).toHaveLength(5);
    expect(findings[4]).toMatchObject({
      title: expect.stringMatching(/^46 links .* and 43 more$/),
      why: expect.stringContaining("36 more lines"),
    });
  });
});

describe("a change to an existing document", () => {
  it("is not blocked by an old secret, and hears no advice on old text", async () => {
    const before = `${githubToken()}\n\nTBD [a](gone.md)`;
    expect(await check(`New.\n\n${before}`, { before })).toMatchObject([
      { rule: "secret", existing: true, blocking: false },
    ]);
  });

  it("is blocked by a secret that replaces an old one, or copies it", async () => {
    const url = (seed) => `\`mysql://app:${randomText(14, seed)}@db.acme.io\``;
    expect(await check(url("b"), { before: url("a") })).toMatchObject([{ blocking: true }]);
    expect(await check(`Copy ${url("a")}\n${url("a")}`, { before: url("a") })).toMatchObject([
      { blocking: true, locations: [{ line: 7 }] },
      { blocking: false, locations: [{ line: 8 }] },
    ]);
  });

  it("hears of the new placeholder only", async () => {
    expect(await check("Size: TBD\nOwner: TBD", { before: "Owner: TBD" })).toMatchObject([
      { locations: [{ line: 7 }] },
    ]);
  });

  it("hears of an old link that it broke by renaming a heading", async () => {
    const before = "[a](#plan)\n\n## Plan\n\nText.";
    expect(await check(before.replace("Plan", "Steps"), { before })).toMatchObject([{ rule: "broken-link" }]);
  });
});

describe("files that cannot be known", () => {
  const text = "[a](gone.md) [b](also-gone.md) and the existing `src/gone.ts`";

  it("are not called missing when the list is cut short, or the document lies outside it", async () => {
    const head = { ...memoryRepository(), list: async () => ({ files: [], complete: false }) };
    expect(await check(text)).toHaveLength(3);
    expect(await check(text, { head })).toEqual([]);
    expect(await check(text, { path: "/elsewhere/a-design.md" })).toEqual([]);
  });

  it("make one finding for a loose document", async () => {
    expect(await check(text, { path: "a-design.md" })).toMatchObject([{ fix: expect.stringContaining("copied out") }]);
  });

  it("include the anchors of a file that is too large or not text", async () => {
    const head = memoryRepository({
      "docs/big.md": "a".repeat(400_000),
      "docs/odd.md": new Uint8Array([0, 1, 2, 0, 0, 0, 255]),
    });
    expect(await check("[a](big.md#x) [b](odd.md#x)", { head })).toEqual([]);
  });

  it("are not listed for a document that names none", async () => {
    const head = { ...memoryRepository(), list: () => Promise.reject(new Error("listed")) };
    expect(await check("[a](#problem) [b](https://acme.io)", { head })).toEqual([]);
  });
});

describe("coverage", () => {
  const found = (text) => coverageOf("a.md", [parseDocument("a.md", text)]).filter(({ line }) => line);

  it("reads headings in several languages, and bold labels", () => {
    expect(found("# T\n## 背景\nx\n## Pruebas\nx\n## セキュリティ\nx\n\n**Migration:** none")).toEqual([
      { topic: "problem", line: 2 },
      { topic: "security", line: 6 },
      { topic: "tests", line: 4 },
      { topic: "migration", line: 9 },
    ]);
  });

  it("does not count the title, an empty section, or non-goals as goals", () => {
    expect(found("# API design\n## Tests\n## Non-goals\nx")).toEqual([{ topic: "scope", line: 3 }]);
  });
});

describe("pathological Markdown", () => {
  it("gives a few short, valid findings", async () => {
    for (const [name, make] of Object.entries(PATHOLOGICAL)) {
      const findings = await runChecks(parseDocument("docs/a.md", make(2000)), { head: memoryRepository() });
      expect(JSON.stringify(findingSchema.array().parse(findings)).length, name).toBeLessThan(8000);
    }
  });

  it("cannot multiply into millions of table cells", () => {
    const { prose } = parseDocument("a.md", PATHOLOGICAL["wide tables with short rows"](6000));
    expect([prose[0].kind, prose.at(-1)?.kind]).toEqual(["cell", "paragraph"]);
  });
});
