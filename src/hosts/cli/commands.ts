import type { Command, OptionValues } from "commander";
import type { Cli } from "./cli.js";

/** What a file in commands/ exports. */
export interface CommandModule {
  /** Declares the command's own arguments and options. The common flags are there already. */
  define(command: Command): void;
  /**
   * Returns the exit code. A thrown error is printed, and the exit code is then 3 for a `UsageError` and 2 for any
   * other.
   */
  run(cli: Cli, args: string[], options: OptionValues): Promise<number>;
}

/** The commands, in the order in which `--help` lists them. Only the module of the command that was typed is loaded. */
export const COMMANDS: { name: string; summary: string; load(): Promise<CommandModule> }[] = [
  { name: "review", summary: "Review design documents", load: () => import("./commands/review.js") },
  { name: "fix", summary: "Revise a document for its review's findings", load: () => import("./commands/fix.js") },
  { name: "dismiss", summary: "Close a finding for later local reviews", load: () => import("./commands/dismiss.js") },
  {
    name: "verify",
    summary: "Check that the branch builds what a design promises",
    load: () => import("./commands/verify.js"),
  },
  { name: "panel", summary: "Review a site with the persona panel", load: () => import("./commands/panel.js") },
  { name: "discuss", summary: "Settle a design in an interview", load: () => import("./commands/discuss.js") },
  { name: "draft", summary: "Write a design from a request", load: () => import("./commands/draft.js") },
  {
    name: "brainstorm",
    summary: "Explore a design through three lenses",
    load: () => import("./commands/brainstorm.js"),
  },
  { name: "check", summary: "Run the measured checks, as a commit hook", load: () => import("./commands/check.js") },
  { name: "stats", summary: "Show what became of a repository's blockers", load: () => import("./commands/stats.js") },
  { name: "init", summary: "Write the workflow and a config", load: () => import("./commands/init.js") },
  { name: "doctor", summary: "Check the set-up", load: () => import("./commands/doctor.js") },
  { name: "serve", summary: "Run the GitHub App", load: () => import("./commands/serve.js") },
];
