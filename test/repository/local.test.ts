import { rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, it } from "vitest";
import { repositoryAt } from "../../src/repository/commit.js";
import { openLocalRepository } from "../../src/repository/local.js";
import { readText } from "../../src/repository/read-text.js";
import { CLEAN_ENV, commitAll, git, tempCheckout, tempFolder, writeFiles } from "../support/cli.js";

const paths = async (repository) => (await repository.list()).files.map(({ path }) => path);

it("lists a checkout from any folder in it, without ignored and deleted files", async () => {
  const root = tempCheckout({ ".gitignore": "out", "docs/é x.md": "a", "gone.md": "b" });
  writeFiles(root, { "new.md": "c", "out/x.js": "d" });
  rmSync(join(root, "gone.md"));
  expect(await paths(await openLocalRepository(join(root, "docs"), CLEAN_ENV))).toEqual([
    ".gitignore",
    "docs/é x.md",
    "new.md",
  ]);
});

it("lists a plain folder without its dependencies and hidden folders, even with no git installed", async () => {
  const root = tempFolder({ "a.md": "", ".env": "", ".github/x.yml": "", ".cache/b": "", "node_modules/c/d.js": "" });
  expect(await paths(await openLocalRepository(root, { PATH: root }))).toEqual([".github/x.yml", "a.md"]);
});

it("never follows a path or a link out of the root, or into .git", async () => {
  const outside = tempFolder({ "private.md": "private" });
  const root = tempCheckout({ "a.md": "a" });
  symlinkSync(outside, join(root, "folder"));
  symlinkSync(join(outside, "private.md"), join(root, "link.md"));
  symlinkSync("a.md", join(root, "inside.md"));
  commitAll(root);
  const local = await openLocalRepository(root, CLEAN_ENV);
  const escapes = [
    "link.md",
    "folder/private.md",
    join(outside, "private.md"),
    relative(root, join(outside, "private.md")),
    ".git/config",
    ".",
    "a\0",
  ];
  for (const repository of [local, repositoryAt(local.git, git(root, "rev-parse", "HEAD"))]) {
    for (const path of escapes) expect(await repository.read(path, 1000), path).toBeUndefined();
    expect(await paths(repository)).not.toContain("link.md");
  }
  expect(await readText(local, "inside.md", 10)).toBe("a");
});

it("reads a commit as it was, and refuses a file over the limit in either place", async () => {
  const root = tempCheckout({ "docs/[é] x.md": "old" });
  writeFiles(root, { "docs/[é] x.md": "newer" });
  const local = await openLocalRepository(root, CLEAN_ENV);
  const commit = repositoryAt(local.git, git(root, "rev-parse", "HEAD"));
  expect(await readText(commit, "docs/[é] x.md", 3)).toBe("old");
  expect(await commit.read("docs", 100)).toBeUndefined();
  await expect(commit.read("docs/[é] x.md", 2)).rejects.toThrow(/3 bytes, and the limit is 2 bytes/);
  await expect(local.read("docs/[é] x.md", 4)).rejects.toThrow(/too large/);
});
