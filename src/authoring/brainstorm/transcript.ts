import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, ProblemError } from "../../problem.js";

/** The folder in which a brainstorm saves its prompts, replies and proposals. */
export interface Transcript {
  folder: string;
  keep(name: string, content: string): void;
  /** Reports the first file that could not be saved. Such a failure does not end a run that is already paid for. */
  warnings(): string[];
}

function newFolder(parent: string): string {
  try {
    mkdirSync(parent, { recursive: true });
    return mkdtempSync(join(parent, `brainstorm-${new Date().toISOString().slice(0, 10)}-`));
  } catch (error) {
    const problem = "The brainstorm has nowhere to keep its files.";
    throw new ProblemError({ problem, cause: messageOf(error), fix: `Make ${parent} a writable folder.` });
  }
}

/** Makes a new folder under `parent`, so that no run overwrites another. */
export function openTranscript(parent: string): Transcript {
  const folder = newFolder(parent);
  let failure: string | undefined;
  return {
    folder,
    keep(name, content) {
      try {
        writeFileSync(join(folder, name.toLowerCase().replace(/[^\w.]+/g, "-")), content);
      } catch (error) {
        failure ??= `Not every file could be kept: ${messageOf(error)}`;
      }
    },
    warnings: () => (failure ? [failure] : []),
  };
}
