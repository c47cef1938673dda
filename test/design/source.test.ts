import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { namedSource, resolveSource, sourceProblem } from "../../src/design/source.js";
import { memoryRepository } from "../support/repository.js";

const URL = "https://github.com/acme/shop";
const reader = {
  repository: memoryRepository({
    "docs/request.md": "\ufeffExport orders.\r\n",
    "docs/la demande é.md": "Exporter.",
    "docs/plans/old-design.md": "# Old",
    ".env": "A=1",
  }),
  config: DEFAULT_CONFIG,
  path: "docs/plans/new-design.md",
  url: URL,
  readIssue: async (number) => (number === 12 ? { title: "Export", body: "As CSV." } : undefined),
};

describe("finding the primary source", () => {
  it.each([
    "Primary source: #12",
    "# Title\r\n\r\n**Primary source:** #12\r\nStatus: draft",
    "- **Primary Source**: #12  ",
    "---\nprimary-source: #12\n---\n# Title",
    "| Key | Value |\n|---|---|\n| Primary source | #12 |",
    "Primary source: #12 <!-- an issue, a file or none -->",
  ])("reads %j", (text) => expect(namedSource(text)).toBe("#12"));

  it.each([
    "Closes #12",
    "The primary source: unclear",
    "```\nPrimary source: #12\n```",
    "<!--\nPrimary source: #12\n-->",
    "Primary source: <!-- an issue, a file or none -->",
    "Primary source: TBD",
  ])("infers nothing from %j", (text) => expect(namedSource(text)).toBeUndefined());

  it("takes a wrapped sentence whole, and the document before the description", () => {
    const text = "Primary source: Customers want to export\ntheir orders.\nStatus: draft";
    expect(namedSource(text, "Primary source: #12")).toBe("Customers want to export\ntheir orders.");
    expect(namedSource("# Title", "Primary source: #12")).toBe("#12");
  });
});

describe("reading the primary source", () => {
  it.each(["#12", "#12.", "issue 12", "See issue #12", "acme/shop#12", `${URL}/issues/12`, `[it](${URL}/issues/12)`])(
    "reads the issue %s",
    async (named) => {
      expect(await resolveSource(named, reader)).toEqual({ kind: "issue", name: "#12", text: "Export\n\nAs CSV." });
    },
  );

  it.each(["docs/request.md", "`docs/request.md`", "[it](../request.md#top)", `${URL}/blob/main/docs/request.md`])(
    "reads the file %s",
    async (named) => {
      expect(await resolveSource(named, reader)).toEqual({
        kind: "file",
        name: "docs/request.md",
        text: "Export orders.\n",
      });
    },
  );

  it("reads a path with spaces and accents", async () => {
    expect((await resolveSource("docs/la demande é.md", reader)).text).toBe("Exporter.");
  });

  it("widens an issue by the words that follow it", async () => {
    expect((await resolveSource("#12 and as PDF", reader)).text).toBe("Export\n\nAs CSV.\n\nand as PDF");
  });

  it("records any other URL, and asks for its text", async () => {
    const address = "https://github.com/acme/shop-two/issues/12";
    const source = await resolveSource(address, reader);
    expect(source).toEqual({ kind: "url", name: address });
    expect(sourceProblem(source, "/source").fix).toContain("followed by its text");
    expect(sourceProblem(await resolveSource(`${address}\nExport orders.`, reader), "/source")).toBeUndefined();
  });

  it("takes none as an answer, and silence as no answer", async () => {
    expect(sourceProblem(await resolveSource("None.", reader), "/source")).toBeUndefined();
    expect(sourceProblem(undefined, "/source").problem).toContain("not named");
  });

  it.each(["None of our customers can export.", "Node.js 20 must work", "注文をCSV/PDFで出力したい。"])(
    "takes %j as a paragraph",
    async (text) => expect(await resolveSource(text, reader)).toEqual({ kind: "text", name: "", text }),
  );

  it.each([
    ["docs/plans/old-design.md", "is a design document"],
    [`${URL}/blob/main/docs/plans/old-design.md`, "is a design document"],
    ["docs/missing.md", "no such file"],
    ["../../../etc/passwd", "no such file"],
    [".env", "credentials"],
    ["#13", "no such issue"],
    ["TBD", "names nothing"],
  ])("refuses %s", (named, cause) => expect(resolveSource(named, reader)).rejects.toThrow(cause));
});
