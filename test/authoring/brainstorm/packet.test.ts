import { describe, expect, it } from "vitest";
import { contextPacket } from "../../../src/authoring/brainstorm/packet.js";
import { commentOptions } from "../../../src/config/brainstorm-options.js";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { memoryRepository } from "../../support/repository.js";

async function packetOf(comment: string, files = {}) {
  const head = memoryRepository(files);
  const { blocks, notes } = await contextPacket({
    options: commentOptions(comment),
    files: head,
    head,
    trusted: head,
    config: DEFAULT_CONFIG,
  });
  const parts = blocks.map((block) =>
    block.type === "text" ? /label="(.*)">\n([\s\S]*)\n</.exec(block.text).slice(1) : block.mediaType,
  );
  return { parts, notes };
}

describe("options in a comment", () => {
  it("run to the next option, and leave other flags in the prompt", () => {
    expect(
      commentOptions(
        'Rethink --help and `--mode x`\n--Constraints the exit\ncodes --mode=DEEP --reference "gh" --reference uv --timeout 30s',
      ),
    ).toMatchObject({
      prompt: "Rethink --help and `--mode x`",
      parts: { constraints: ["the exit\ncodes"], reference: ["gh", "uv"] },
      effort: "high",
      passes: 2,
      timeoutSeconds: 30,
    });
  });

  it.each([
    "--passes 2",
    "x --passes 6",
    "x --passes 0",
    "x --passes 1.5",
    "x --passes",
    "x --mode slow",
    "x --timeout 0",
    "x --models a",
  ])("refuse %j", (text) => expect(() => commentOptions(text)).toThrow("The brainstorm was not started."));
});

describe("the packet", () => {
  it("holds what was given, what the prompt cites, the stack and the conventions", async () => {
    const files = {
      "AGENTS.md": "No colour.",
      "package.json": "{}",
      "src/init.ts": "init()",
      "good.md": "\ufeffGood\r\none",
    };
    const { parts, notes } = await packetOf(
      "Improve src/init.ts --reference good.md --constraints Node.js --unknowns who",
      files,
    );
    expect(parts).toEqual([
      ["the request", "Improve src/init.ts"],
      ["a known-good reference: good.md", "Good\none"],
      ["what must not change", "Node.js"],
      ["the unknowns", "who"],
      ["the current state: src/init.ts", "init()"],
      ["the stack: package.json", "{}"],
      ["the repository's conventions: AGENTS.md", "No colour."],
    ]);
    expect(notes).toEqual([]);
  });

  it("warns of what is missing, cut or ignored", async () => {
    const { notes } = await packetOf("x --variants 4 --judge host", { "AGENTS.md": "rule ".repeat(5000) });
    const starts = ["Ignoring --variants, --judge", "No reference", "No constraints", "for size: AGENTS.md"];
    expect(notes).toEqual(starts.map((text) => expect.stringContaining(text)));
  });

  it("shows a preview's first screens and measured faults", async () => {
    const page = { route: "/", viewport: "mobile", title: "Shop", tiles: [{ path: "home.jpg" }] };
    const manifest = JSON.stringify({ pages: [page], findings: [{ severity: "high", title: "Low contrast" }] });
    const { parts } = await packetOf("x --current out/", {
      "out/manifest.json": manifest,
      "out/home.jpg": Buffer.from([0xff, 0xd8]),
    });
    expect(parts.slice(2)).toEqual(["image/jpeg", ["the current state: measured faults", "- high: Low contrast"]]);
  });

  it("masks secrets", async () => {
    const token = ["ghp", "q8ZkT3vLx1Rb7NcW5yHd2MfJ9sGa4UeK6oPi"].join("_");
    expect(JSON.stringify(await packetOf(`Use ${token} --current a.md`, { "a.md": token }))).not.toContain(token);
  });

  it.each([
    ["gone.md", {}, "no such file"],
    [".env", { ".env": "A=1" }, "hold credentials"],
    ["big.md", { "big.md": "x".repeat(100_001) }, "too large"],
    ["empty.md", { "empty.md": "\n" }, "is empty"],
    ["a.png", { "a.png": "text" }, "not a PNG"],
    ["out", { "out/manifest.json": "{" }, "damaged"],
  ])("refuses %s", async (value, files, cause) => {
    await expect(packetOf(`x --current ${value}`, files)).rejects.toThrow(cause);
  });
});
