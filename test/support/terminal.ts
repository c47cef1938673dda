import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { CLEAN_ENV, CLI } from "./cli.js";

/** Node cannot open a pseudo-terminal without a native addon, and Python can. */
export const hasTerminal = spawnSync("python3", ["-c", "import pty"]).status === 0;

/** Starts the built CLI in a real terminal. */
export function inTerminal(args: string[], { cwd, env = {} }: { cwd: string; env?: Record<string, string> }) {
  const relay = fileURLToPath(new URL("terminal.py", import.meta.url));
  const child = spawn("python3", [relay, process.execPath, CLI, ...args], {
    cwd,
    env: { ...CLEAN_ENV, TERM: "xterm", ...env },
  });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  return {
    raw: () => output,
    sees: (text: string) =>
      vi.waitFor(() => expect(stripVTControlCharacters(output)).toContain(text), { timeout: 60_000 }),
    type: (keys: string) => child.stdin.write(keys),
    exitCode: once(child, "close").then(([code]) => code),
  };
}
