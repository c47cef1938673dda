import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { git, tempCheckout } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import { startGitHub, type TestGitHub } from "../../support/github/server.js";

const CONFIG = ".github/design-gate.yml";

let github: TestGitHub;
beforeAll(async () => {
  github = await startGitHub();
  github.createRepo({ name: "shop" });
  github.createRepo({
    name: "policy",
    files: {
      [CONFIG]: "design: {paths: [rfcs]}\npreview: {enabled: false}",
      ".github/design-gate/personas/legal.md": "---\nname: Legal\nfocus: Licences\n---\nCheck licences.\n",
    },
  });
});
afterAll(() => github.close());

function checkout(remotes: Record<string, string>) {
  const cwd = tempCheckout({ [CONFIG]: "extends: acme/policy", "rfcs/export.md": "# Export\n\nAdd a button.\n" });
  for (const [name, path] of Object.entries(remotes)) git(cwd, "remote", "add", name, `git@git.example:${path}.git`);
  return { cwd, env: { GITHUB_API_URL: github.url, GH_TOKEN: github.token({ login: "will" }) } };
}

describe("the CLI in a project that extends another", () => {
  it("reviews by the shared config, also in a clone of a fork", async () => {
    const { json } = await runCommand(
      ["review", "rfcs", "--json"],
      checkout({ origin: "will/shop", upstream: "acme/shop" }),
    );
    expect(json.subjects.map(({ name }) => name)).toEqual(["rfcs/export.md"]);
  });

  it("resolves it for a pull request", async () => {
    const repo = github.createRepo({ files: { [CONFIG]: "extends: acme/policy" } });
    const { number } = repo.openPull({ files: { "rfcs/export.md": "# Export\n\nAdd a button.\n" } });
    const { json } = await runCommand(["review", "--json", "--pr", `${repo.fullName}#${number}`], checkout({}));
    expect(json.subjects.map(({ name }) => name)).toEqual(["rfcs/export.md"]);
  });

  it("has doctor name what is extended, and the shared reviewers", async () => {
    const { stdout } = await runCommand(["doctor"], checkout({ origin: "acme/shop" }));
    expect(stdout).toContain(`It extends acme/policy:${CONFIG}.`);
    expect(stdout).toMatch(/Reviewers: .*legal/);
  });

  it("says what to do without a remote or a token", async () => {
    await expect(runCommand(["review"], checkout({}))).rejects.toThrow(/git remote add origin/);
    const { cwd } = checkout({ origin: "acme/shop" });
    await expect(runCommand(["review"], { cwd, env: { GITHUB_API_URL: github.url } })).rejects.toThrow(
      /Set GITHUB_TOKEN or GH_TOKEN/,
    );
  });
});
