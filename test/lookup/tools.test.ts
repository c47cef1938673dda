import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { localCodebase } from "../../src/hosts/cli/codebase.js";
import { obstacleTo, unchangedCodebase } from "../../src/lookup/codebase.js";
import { openLookups } from "../../src/lookup/tools.js";
import { runTool } from "../../src/model/tools.js";
import { openLocalRepository } from "../../src/repository/local.js";
import { TOKEN } from "../design/reviewing.js";
import { CLEAN_ENV, commitAll, git, tempCheckout, tempFolder, writeFiles } from "../support/cli.js";
import { memoryCodebase } from "../support/repository.js";

/** Calls a tool as a model would. A result comes without its fence, and an error starts with "ERROR". */
function callerOf(codebase) {
  const { tools } = openLookups(codebase);
  return async (name, input) => {
    const { text, isError } = await runTool(tools, { id: "1", name, json: JSON.stringify(input) });
    return isError ? `ERROR ${text}` : /^<(data-\w+) label=".*">\n([\s\S]*)\n<\/\1>$/.exec(text)[2];
  };
}

const FILES = {
  "README.md": "Call charge() to bill.\n",
  "src/pay.ts": "export function charge() {}\r\nexport function refund() {}\r\n",
  "src/shop/cart.ts": "import { charge } from '../pay';\n\ncharge();\n",
  "src/shop/cart.test.ts": "charge();\n",
};

describe("search", () => {
  const call = callerOf(memoryCodebase(FILES));

  it("gives the path, line number and line of each hit: code first, then tests, then prose", async () => {
    expect((await call("search", { pattern: "charge\\(" })).split("\n")).toEqual([
      "src/pay.ts:1: export function charge() {}",
      "src/shop/cart.ts:3: charge();",
      "src/shop/cart.test.ts:1: charge();",
      "README.md:1: Call charge() to bill.",
    ]);
  });

  it.each([
    ["src/shop", 2],
    ["./src/shop/", 2],
    ["src/pay.ts", 1],
    ["*.md", 1],
    ["src/**/*.{ts,tsx}", 3],
    [".", 4],
    [null, 4],
  ])("keeps to the path %s", async (path, hits) => {
    expect((await call("search", { pattern: "charge\\(", path })).split("\n")).toHaveLength(hits);
  });

  it.each([
    "(?i)REFUND\\(",
    "(?i)\\bRe[F]und\\S",
    "(?i)\\x52efund",
    "refund.*\\}$",
    "\\b(absent|refund)\\(",
    "(?i)no such|REF\\w+ND\\(\\)|a[.]b",
    "func\\w+ (refund|x+y)|\\[gone-\\]",
    "[Rr]efund\\(|absent",
  ])("understands %s", async (pattern) => {
    expect(await call("search", { pattern })).toBe("src/pay.ts:2: export function refund() {}");
  });

  it("finishes on a pattern and a glob that would hang a backtracking engine", async () => {
    const slow = callerOf(memoryCodebase({ [`${"a".repeat(200)}.ts`]: `${"a".repeat(50_000)}b!` }));
    expect(await slow("search", { pattern: "(a+)+b$" })).toBe("No match.");
    expect(await slow("search", { pattern: "a", path: `${"*a".repeat(30)}b` })).toContain("No file is at or under");
  });

  it("lets no file hide the others, and says what it left out", async () => {
    const many = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`src/${n}.ts`, "hit\nhit\n"]));
    const result = await callerOf(memoryCodebase({ ...many, "data.dat": Buffer.from([0, 1]) }))("search", {
      pattern: "hit",
    });
    expect(result).toContain("src/0.ts:1: hit\n  (1 more in this file)\nsrc/1.ts:1: hit");
    expect(result).toContain("src/99.ts: 2 hits, not shown\nThe search stopped at 100 files.");
    expect(result).toContain("1 file, such as data.dat");
  });
});

describe("read and list", () => {
  const call = callerOf(memoryCodebase({ ...FILES, "long.ts": "x\n".repeat(1000) }));

  it("number the lines, and say how many there are", async () => {
    expect(await call("read", { path: "src/shop/cart.ts", from: 3, to: 9 })).toBe("3| charge();\n(Lines 3 to 3 of 3.)");
    expect(await call("read", { path: "long.ts" })).toMatch(/400\| x\n\(Lines 1 to 400 of 1000.\)$/);
    expect(await call("list", { path: "src" })).toBe("shop/ (2 files)\npay.ts (1 KB)");
  });

  it.each([
    ["read", { path: "cart.ts" }, "Try src/shop/cart.ts"],
    ["read", { path: "src/pay.ts", from: 50 }, "The file has 2 lines"],
    ["read", { file: "a" }, "at path"],
    ["list", { path: "lib" }, "no such folder"],
    ["search", { pattern: "charge(" }, "missing closing )"],
    ["search", { pattern: "a(?=b)" }, "no look-around"],
    ["search", { pattern: "(a{100}){10}b{900}" }, "too large"],
    ["search", { pattern: "a", side: "theirs" }, "at side"],
  ])("tell the model how to mend %s %j", async (name, input, advice) => {
    const result = await call(name, input);
    expect(result).toMatch(/^ERROR/);
    expect(result).toContain(advice);
  });
});

describe("the two sides", () => {
  it("show the base unless the head is asked for", async () => {
    const call = callerOf(memoryCodebase(FILES, { "src/pay.ts": "export function bill() {}\n", "README.md": null }));
    expect(await call("search", { pattern: "function (bill|charge)" })).toBe(
      "src/pay.ts:1: export function charge() {}",
    );
    expect(await call("search", { pattern: "bill|^charge", side: "head" })).toBe(
      "src/pay.ts:1: export function bill() {}\nsrc/shop/cart.ts:3: charge();\nsrc/shop/cart.test.ts:1: charge();",
    );
    expect(await call("read", { path: "README.md", side: "head" })).toContain("no such file");
  });

  it("are, in a checkout, the commit that the branch left and the files on disk", async () => {
    const root = tempCheckout({ "a.ts": "old\n", "b.ts": "old\n", "same.ts": "old\n" });
    git(root, "switch", "--create", "work");
    writeFiles(root, { "a.ts": "committed\n" });
    commitAll(root);
    writeFiles(root, { "b.ts": "edited\n", "c.ts": "untracked\n" });
    const call = callerOf(await localCodebase(await openLocalRepository(root, CLEAN_ENV)));
    expect(await call("search", { pattern: "." })).toBe("a.ts:1: old\nb.ts:1: old\nsame.ts:1: old");
    expect(await call("search", { pattern: ".", side: "head" })).toBe(
      "a.ts:1: committed\nb.ts:1: edited\nc.ts:1: untracked\nsame.ts:1: old",
    );
  });
});

describe("what stays out of reach", () => {
  it("is anything outside, ignored, linked or made to hold credentials, on both sides", async () => {
    const outside = join(tempFolder({ "x.txt": "PRIVATE" }), "x.txt");
    const root = tempCheckout({ ".gitignore": "local/\n", ".env": "PRIVATE", "deploy/id_rsa": "PRIVATE" });
    writeFiles(root, { "local/notes.txt": "PRIVATE" });
    const links = { out: outside, env: ".env", notes: "local/notes.txt", folder: "local" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    commitAll(root);
    symlinkSync("local/notes.txt", join(root, "new"));
    const call = callerOf(await localCodebase(await openLocalRepository(root, CLEAN_ENV)));
    const paths = [
      outside,
      "../x.txt",
      "deploy/../../x.txt",
      ".git/config",
      ".env",
      "deploy/id_rsa",
      "local/notes.txt",
    ];
    for (const side of ["base", "head"]) {
      for (const path of [...paths, "out", "env", "notes", "new", "folder/notes.txt"])
        expect(await call("read", { path, side }), `${path} on the ${side}`).toMatch(/^ERROR/);
      expect(await call("search", { pattern: "PRIVATE|repositoryformat", side })).toBe("No match.");
    }
  });

  it("is a secret, which no pattern or slice can show or probe", async () => {
    const line = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
    const key = ["-----BEGIN", `PRIVATE KEY-----\n${line}\n${line}\n-----END`, "PRIVATE KEY-----"].join(" ");
    const call = callerOf(memoryCodebase({ "a.ts": `const token = "${TOKEN}";\n${key}\nlast\n` }));
    expect(await call("search", { pattern: TOKEN.slice(0, 8) })).toBe("No match.");
    expect(await call("search", { pattern: "const token" })).toBe('a.ts:1: const token = "[masked GitHub token]";');
    expect(await call("read", { path: "a.ts", from: 4, to: 6 })).toBe("4| \n5| \n6| last\n(Lines 4 to 6 of 6.)");
  });

  it("is a repository over the limit, or a folder that git does not keep", async () => {
    const listing = (size, complete) => ({ list: async () => ({ files: [{ path: "a", size }], complete }) }) as any;
    expect(await obstacleTo(unchangedCodebase(listing(4e8, true)))).toBeUndefined();
    expect(await obstacleTo(unchangedCodebase(listing(6e8, true)))).toContain("over the limit");
    expect(await obstacleTo(unchangedCodebase(listing(1, false)))).toContain("over the limit");
    const folder = await openLocalRepository(tempFolder({ "a.md": "" }), CLEAN_ENV);
    expect(await obstacleTo(await localCodebase(folder))).toContain("not in a git repository");
  });
});
