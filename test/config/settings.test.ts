import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { layerName, loadSettings } from "../../src/config/settings.js";
import { contextPack } from "../../src/design/context/pack.js";
import { connectGitHub } from "../../src/github/connect.js";
import { loadPersonas } from "../../src/personas/load.js";
import { UsageError } from "../../src/problem.js";
import { loadRulings } from "../../src/rulings/load.js";
import { startGitHub, type TestGitHub } from "../support/github/server.js";
import { memoryCodebase } from "../support/repository.js";

const CONFIG = ".github/design-gate.yml";
const RULINGS = ".github/design-gate/rulings.md";
const persona = (id: string, brief: string) => ({
  [`.github/design-gate/personas/design/${id}.md`]: `---\nname: ${id}\nfocus: Anything\n---\n${brief}\n`,
});

let github: TestGitHub;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

/** Makes acme's repositories afresh, and reads the settings of `shop`. A text stands for a config file. */
async function settingsOf(repos: Record<string, string | object>, { hidden = [] as string[], isApp = false } = {}) {
  github.repos.length = 0;
  github.requests.length = 0;
  for (const [name, given] of Object.entries(repos)) {
    const files = typeof given === "string" ? { [CONFIG]: given } : { ...given };
    github.createRepo({ name, files, private: hidden.includes(name), defaultBranch: "release/stable" });
  }
  const at = { owner: "acme", repo: "shop", apiUrl: github.url, backOffMs: 1 };
  const client = connectGitHub({ ...at, token: github.token(), isApp });
  const own = client.files("release/stable");
  const settings = await loadSettings(own, client.neighbours);
  return { ...settings, trusted: { ...own, shared: settings.shared } };
}

async function faultOf(...given: Parameters<typeof settingsOf>) {
  const error = await settingsOf(...given).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

describe("a config that extends another", () => {
  it("merges sections key by key, replaces lists, and keeps a shared value that it leaves blank", async () => {
    const { config } = await settingsOf({
      shop: "extends: ACME/Policy\nmode: interactive\nbudget:\napprovers: [will]\ndesign: {max_rounds: 5}\nmodel: {roles: {cto: b}}",
      policy:
        "mode: unanimous\nbudget: 2\napprovers: [ada]\ndesign: {strictness: strict}\nmodel: {default: m, roles: {architect: a}}",
    });
    expect(config).toMatchObject({
      mode: "interactive",
      budget: 2,
      approvers: ["will"],
      design: { maxRounds: 5, strictness: "strict" },
      model: { default: "m", roles: { architect: "a", cto: "b" } },
    });
  });

  it("narrows the shared paths with exclusions alone, and refuses exclusions that leave nothing", async () => {
    const narrowed = (glob: string) => ({
      shop: `extends: acme/policy\ndesign: {paths: ["${glob}"]}`,
      policy: "design: {paths: [rfcs/**]}",
    });
    expect((await settingsOf(narrowed("!rfcs/old"))).config.design.paths).toEqual(["rfcs/**", "!rfcs/old"]);
    expect(await faultOf(narrowed("!rfcs"))).toMatch(/design\.paths.*exclusions leave something/);
  });

  it("follows a chain through named files, in which the nearer file wins", async () => {
    const { config, extended, shared } = await settingsOf({
      shop: "extends: acme/policy:teams/web team.yml",
      policy: { "teams/web team.yml": "extends: acme/policy\nbudget: 1", [CONFIG]: "extends: acme/.github\nbudget: 2" },
      ".github": { ".github/design-gate.yaml": "budget: 3\nenforce: false" },
    });
    expect(config).toMatchObject({ budget: 1, enforce: false });
    expect(extended.map(layerName)).toEqual([
      "acme/policy:teams/web team.yml",
      `acme/policy:${CONFIG}`,
      "acme/.github:.github/design-gate.yaml",
    ]);
    expect(shared.map(({ name }) => name)).toEqual(["acme/policy", "acme/.github"]);
  });

  it("adds shared personas, rulings and standards to its own, and its own persona wins", async () => {
    const { config, trusted } = await settingsOf({
      shop: {
        [CONFIG]: "extends: acme/policy\ndesign: {standards: [internal/**]}",
        ...persona("privacy", "Ours."),
        [RULINGS]: "- **no-rollback**: Do not ask for a rollback plan.",
        "AGENTS.md": "Use tabs.",
      },
      policy: {
        [CONFIG]: "design: {standards: [handbook/**]}",
        ...persona("privacy", "Theirs."),
        ...persona("legal", "Check licences."),
        [RULINGS]: "- **no-rollback**: Rollback is automatic.\n- **utc**: Times are in UTC.",
        "AGENTS.md": "Every endpoint is versioned.",
        "handbook/data.md": "Keep no card numbers.",
        "internal/salaries.md": "Not a standard.",
      },
    });
    const added = (await loadPersonas("design", trusted)).filter(({ joinsDefaults }) => joinsDefaults);
    expect(added.map(({ brief }) => brief)).toEqual(["Check licences.", "Ours."]);
    expect((await loadRulings(trusted)).map(({ name }) => name)).toEqual(["no-rollback", "no-rollback-2", "utc"]);
    const pack = await contextPack({ config, trusted, codebase: memoryCodebase(), path: "plan.md", text: "" });
    expect(pack.standards.map(({ path, text }) => [path, text])).toEqual([
      ["AGENTS.md", "Use tabs."],
      ["acme/policy:handbook/data.md", "Keep no card numbers."],
      ["acme/policy:AGENTS.md", "Every endpoint is versioned."],
    ]);
  });

  it.each([
    ["a missing repository", { shop: "extends: acme/gone" }, /acme\/gone.*no such repository.*Check the name/],
    ["a missing file", { shop: "extends: acme/policy:web.yml", policy: "" }, /has no web\.yml.*Add that file/],
    ["another owner", { shop: "extends: globex/policy" }, /same owner/],
    ["a mistake", { shop: "extends: acme/policy", policy: "\nmood: x" }, /In acme\/policy, .* line 2.*"mode"/],
    ["itself", { shop: "extends: acme/SHOP" }, /cycle/],
    ["a cycle", { shop: "extends: acme/a", a: "extends: acme/b", b: "extends: Acme/A" }, /cycle: .*a:.*b:.*a:/],
    [
      "a long chain",
      { shop: "extends: acme/a", a: "extends: acme/b", b: "extends: acme/c", c: "extends: acme/d", d: "" },
      /may have 3 links/,
    ],
  ])("is an error with its fix when it leads to %s", async (_, repos, message) => {
    expect(await faultOf(repos)).toMatch(message);
  });

  it.each(["policy", "acme/policy@v1", "acme/..", "acme/policy:../x.yml", "acme/policy:.env", "[acme/a, acme/b]"])(
    "refuses the name %s without asking GitHub for it",
    async (name) => {
      expect(await faultOf({ shop: `extends: ${name}` })).toMatch(/line 1\. extends is/);
      expect(github.requests).toHaveLength(1);
    },
  );

  it("takes a private source only into a private repository, and tells a public one nothing about it", async () => {
    const repos = { shop: "extends: acme/policy", policy: "budget: 1" };
    expect((await settingsOf(repos, { hidden: ["shop", "policy"] })).config.budget).toBe(1);
    const refused = await faultOf(repos, { hidden: ["policy"] });
    expect(github.requests.filter(({ path }) => path.startsWith("/repos/acme/policy/"))).toEqual([]);
    expect(refused).toContain("A public repository takes settings only from a public one");
    expect(refused).toBe(await faultOf({ shop: repos.shop }));
    const through = { shop: "extends: acme/open", open: "extends: acme/policy", policy: "budget: 1" };
    expect(await faultOf(through, { hidden: ["policy"] })).toBe(refused);
  });
});

describe("a repository with no config", () => {
  const repos = { shop: { "README.md": "" }, ".github": "budget: 1" };

  it("takes the organisation's in the App alone", async () => {
    expect((await settingsOf(repos, { isApp: true })).config.budget).toBe(1);
    expect((await settingsOf(repos)).config).toEqual(DEFAULT_CONFIG);
  });

  it("keeps the defaults if that one is missing or private, or once it has even an empty config", async () => {
    for (const [given, hidden] of [[{ shop: repos.shop }], [repos, [".github"]], [{ ...repos, shop: "" }]] as any[])
      expect((await settingsOf(given, { isApp: true, hidden })).config).toEqual(DEFAULT_CONFIG);
  });
});
