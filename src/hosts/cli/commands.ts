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

interface CommandEntry {
  name: string;
  summary: string;
  /** What the exit codes 0 to 2 mean, for a command that is no review. A code that it never gives is left out. */
  exits?: Record<number, string>;
  load(): Promise<CommandModule>;
}

const DONE_OR_FAILED = { 0: "done", 2: "failed" };

/** The commands, in the order in which `--help` lists them. Only the module of the command that was typed is loaded. */
export const COMMANDS: CommandEntry[] = [
  { name: "review", summary: "Review design documents", load: () => import("./commands/review.js") },
  {
    name: "fix",
    summary: "Revise a document for its review's findings",
    exits: { 0: "no blocker is left unaddressed", 1: "a blocker is left unaddressed", 2: "could not fix" },
    load: () => import("./commands/fix.js"),
  },
  {
    name: "dismiss",
    summary: "Close a finding for later local reviews",
    exits: DONE_OR_FAILED,
    load: () => import("./commands/dismiss.js"),
  },
  {
    name: "verify",
    summary: "Check that the branch builds what a design promises",
    load: () => import("./commands/verify.js"),
  },
  { name: "panel", summary: "Review a site with the persona panel", load: () => import("./commands/panel.js") },
  {
    name: "discuss",
    summary: "Settle a design in an interview",
    exits: DONE_OR_FAILED,
    load: () => import("./commands/discuss.js"),
  },
  {
    name: "draft",
    summary: "Write a design from a request",
    exits: { 0: "the draft is written", 1: "it is written, but falls short", 2: "could not draft" },
    load: () => import("./commands/draft.js"),
  },
  {
    name: "brainstorm",
    summary: "Explore a design through three lenses",
    exits: { ...DONE_OR_FAILED, 1: "interrupted" },
    load: () => import("./commands/brainstorm.js"),
  },
  { name: "check", summary: "Run the measured checks, as a commit hook", load: () => import("./commands/check.js") },
  {
    name: "stats",
    summary: "Show what became of a repository's blockers",
    exits: DONE_OR_FAILED,
    load: () => import("./commands/stats.js"),
  },
  {
    name: "init",
    summary: "Write the workflows and a config",
    exits: DONE_OR_FAILED,
    load: () => import("./commands/init.js"),
  },
  {
    name: "doctor",
    summary: "Check the set-up",
    exits: { 0: "no check failed, though some may warn", 2: "a check failed" },
    load: () => import("./commands/doctor.js"),
  },
  { name: "serve", summary: "Run the GitHub App", exits: DONE_OR_FAILED, load: () => import("./commands/serve.js") },
];
