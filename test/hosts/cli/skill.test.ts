import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { hashOf } from "../../../src/text/hash.js";
import { runCli, tempCheckout, tempFolder, writeFiles } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import { startMessages } from "../../support/messages/server.js";
import { scriptedReviewers } from "../../support/reviewers.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED } from "../../support/story.js";
import { scriptedVerifier, verifierOf } from "../../support/verifiers.js";
import { scriptedWriters } from "../../support/writers.js";

const SKILL = readFileSync("skills/design-gate/SKILL.md", "utf8");
const CONFIG = ".github/design-gate.yml";
const inFolder = (folder: string) => `${folder}/skills/design-gate/SKILL.md`;
const init = async (cwd: string) => (await runCommand(["init", "--agent", "--json", "--yes"], { cwd })).json.files;

describe("design-gate init --agent", () => {
  it("sets up a new project, and writes a skill with valid front matter for its agents", async () => {
    const cwd = tempFolder({ ".cursorrules": "Be brief." });
    const { code, json } = await runCli(["init", "--agent", "--json"], { cwd });
    const paths = json.files.map(({ path }) => path);
    expect([code, paths.includes(CONFIG)]).toEqual([0, true]);
    expect(paths.filter((path) => path.endsWith("SKILL.md"))).toEqual([".agents", ".claude", ".cursor"].map(inFolder));
    const front = parse(/^---\n(.*?)\n---\n/s.exec(readFileSync(join(cwd, inFolder(".agents")), "utf8"))[1]);
    expect(front).toEqual({
      name: "design-gate",
      description: expect.stringMatching(/^.{1,1024}$/),
      compatibility: expect.stringMatching(/^.{1,500}$/),
    });
  });

  it("adds only the skill to a project that is set up, updates an older copy, and keeps an edited one", async () => {
    const cwd = tempFolder({ [CONFIG]: "", ".github/skills/other/SKILL.md": "" });
    expect((await init(cwd)).map(({ path }) => path)).toEqual([".agents", ".claude", ".github"].map(inFolder));
    const read = (folder: string) => readFileSync(join(cwd, inFolder(folder)), "utf8");
    const current = read(".agents");
    const edited = current.replace("three rounds", "two rounds");
    writeFiles(cwd, {
      [inFolder(".agents")]: current.replace(SKILL, "Older.\n").replace(hashOf(SKILL), hashOf("Older.\n")),
      [inFolder(".claude")]: edited,
      [inFolder(".github")]: current.replaceAll("\n", "\r\n"),
    });
    expect((await init(cwd)).map(({ found }) => found)).toEqual(["older", "edited", "current"]);
    expect([read(".agents"), read(".claude")]).toEqual([current, edited]);
  });

  it("follows a link between the folders, and none out of the project", async () => {
    const [cwd, outside] = [tempFolder({ [CONFIG]: "" }), tempFolder()];
    mkdirSync(join(cwd, ".claude"));
    symlinkSync("../.agents/skills", join(cwd, ".claude/skills"));
    symlinkSync(outside, join(cwd, ".cursor"));
    expect((await init(cwd)).map(({ found }) => found)).toEqual(["nothing", "current", "outside"]);
    expect(existsSync(join(outside, "skills"))).toBe(false);
  });
});

/** Whether some value has the path, in which `[]` stands for any entry of a list. */
function has(value, [key, ...rest]: string[]): boolean {
  if (key === undefined) return value !== undefined;
  const inner = value?.[key.replace("[]", "")];
  return key.endsWith("[]") ? (inner?.some((each) => has(each, rest)) ?? false) : has(inner, rest);
}

describe("the skill", () => {
  it("gives only commands, flags and fields that the CLI has", async () => {
    const writer = scriptedWriters({ fixes: { [FLAW]: "Each invoice's owner is checked." } });
    const verifier = scriptedVerifier([{ quote: "A button on the invoice list downloads" }]);
    const otherwise = (request) => (verifierOf(request) ? verifier : writer)(request);
    const questions = { cto: [{ text: "Who may export?" }] };
    const model = await startMessages({ reply: scriptedReviewers(FLAW_FOUND, { questions, otherwise }) });
    onTestFinished(() => model.close());
    const cwd = tempCheckout();
    writeFiles(cwd, { [DOC]: FLAWED });
    const run = (line: string) => runCommand(line.match(/"[^"]*"|\S+/g), { cwd, env: model.env });

    const [review, ...others] = [...SKILL.matchAll(/^design-gate (.+)$/gm)].map(([, line]) => line);
    const results = [await run(review)];
    const { id } = results[0].json.subjects[0].findings.find(({ blocking }) => blocking);
    for (const line of others) results.push(await run(line.replace(/ID(,ID)?/, id).replace("DESIGN", DOC)));
    expect(results.map(({ code }) => code)).toEqual([1, 0, 0, 1]);

    const fields = [...SKILL.matchAll(/`((?:subjects|documents)\[\][\w.[\]]*)`/g)].map(([, path]) => path);
    expect(fields.length).toBeGreaterThan(10);
    expect(fields.filter((path) => !results.some(({ json }) => has(json, path.split("."))))).toEqual([]);

    const { stdout: help } = await runCli(["review", "--help"], { cwd });
    const prose = SKILL.replace(/^design-gate .+$/gm, "").replace("npx --no-install", "");
    expect(prose.match(/(?<![\w-])--[a-z][a-z-]*/g).filter((flag) => !help.includes(`${flag} `))).toEqual([]);
  });
});
