import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** No key, token or git setting of the person who runs the tests. */
export const CLEAN_ENV = {
  PATH: process.env.PATH ?? "",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CEILING_DIRECTORIES: realpathSync(tmpdir()),
};

type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A temporary folder that goes away when the calling test ends. */
export function tempFolder(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "design-gate-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function git(cwd: string, ...args: string[]) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd, env: CLEAN_ENV, encoding: "utf8", stdio: "pipe" }).trim();
}

export function commitAll(cwd: string) {
  git(cwd, "add", "--all");
  git(cwd, "commit", "--allow-empty", "--message", "Change");
}

/** A temporary git repository with these files committed on `main`. */
export function tempCheckout(files: Files = {}) {
  const folder = tempFolder(files);
  git(folder, "init", "--initial-branch", "main");
  commitAll(folder);
  return folder;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Parses stdout. */
  readonly json: any;
}

/** Runs the built CLI as a process. `input` is piped to it. */
export function runCli(
  args: string[],
  options: { cwd: string; env?: Record<string, string | undefined>; input?: string | Uint8Array },
) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd: options.cwd, env: { ...CLEAN_ENV, ...options.env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(options.input);
  return new Promise<CliResult>((resolve, reject) => {
    child.on("error", reject).on("close", (code) =>
      resolve({
        code,
        ...output,
        get json() {
          return JSON.parse(output.stdout);
        },
      }),
    );
  });
}
