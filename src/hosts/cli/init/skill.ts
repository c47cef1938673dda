// Installs the skill that teaches a coding agent to use the CLI. A copy that someone has edited is never overwritten.
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { assetPath } from "../../../assets.js";
import { messageOf, ProblemError } from "../../../problem.js";
import { pathWithin } from "../../../repository/local.js";
import { hashOf } from "../../../text/hash.js";

const SKILL = "skills/design-gate/SKILL.md";

/**
 * The folders in which agents look for `skills`. The first two serve Codex, Claude Code and Copilot, and are always used.
 * Each of the others is used if the repository has one of its signs.
 */
const HOMES: { folder: string; signs?: string[] }[] = [
  { folder: ".agents" },
  { folder: ".claude" },
  { folder: ".cursor", signs: [".cursor", ".cursorrules"] },
  { folder: ".github", signs: [".github/skills"] },
  { folder: ".codex", signs: [".codex/skills"] },
];

export interface SkillFile {
  path: string;
  written: boolean;
  /** What was found there. `outside` means that a link leads out of the repository. */
  found: "nothing" | "current" | "older" | "edited" | "outside";
}

/** The last line holds a hash of the rest, by which a later release knows a copy that nobody has edited. */
function sealed(text: string): string {
  return `${text}\n<!-- Written by design-gate init --agent, which updates this file until you edit it. ${hashOf(text)} -->\n`;
}

async function leadsOutside(root: string, path: string): Promise<boolean> {
  const real = await realpath(join(root, path)).catch(() => undefined);
  return real === undefined ? leadsOutside(root, dirname(path)) : pathWithin(root, real) === undefined;
}

async function whatIsAt(root: string, path: string, skill: string): Promise<SkillFile["found"]> {
  if (await leadsOutside(root, path)) return "outside";
  if (!existsSync(join(root, path))) return "nothing";
  // Git on Windows checks the file out with other line ends.
  const text = (await readFile(join(root, path), "utf8")).replaceAll("\r\n", "\n");
  if (text === skill) return "current";
  return text === sealed(text.replace(/\n<!--.*\n$/, "")) ? "older" : "edited";
}

async function install(root: string, path: string, skill: string): Promise<SkillFile> {
  try {
    const found = await whatIsAt(root, path, skill);
    if (found !== "nothing" && found !== "older") return { path, written: false, found };
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), skill, { flag: found === "older" ? "w" : "wx" });
    return { path, written: true, found };
  } catch (error) {
    throw new ProblemError({
      problem: `${path} could not be written.`,
      cause: messageOf(error),
      fix: `Check that ${dirname(path)} is, or can become, a folder that you may write to.`,
    });
  }
}

export async function installSkill(root: string): Promise<SkillFile[]> {
  const skill = sealed(readFileSync(assetPath(SKILL), "utf8"));
  const files: SkillFile[] = [];
  // One at a time, because one of these folders is often a link to another.
  for (const { folder, signs } of HOMES) {
    if (signs?.some((sign) => existsSync(join(root, sign))) ?? true)
      files.push(await install(root, `${folder}/${SKILL}`, skill));
  }
  return files;
}

export function skillLine({ path, found }: SkillFile): string {
  return {
    nothing: `Wrote ${path}`,
    older: `Updated ${path}`,
    current: `${path} is up to date`,
    edited: `Left ${path} as it is, since it was edited. To replace it, delete it and run this again.`,
    outside: `Left ${path} alone, since a link leads from there out of the repository.`,
  }[found];
}
