import { createInterface } from "node:readline";
import type { Cli } from "../cli.js";

/**
 * Asks yes-or-no questions at a terminal, or reads one line of a pipe for each. Any answer but yes counts as no. Under
 * `--json` nothing is asked, and only `--yes` confirms.
 */
export function confirmer(cli: Cli): { confirm(message: string): Promise<boolean>; close(): void } {
  let piped: { reader: ReturnType<typeof createInterface>; lines: AsyncIterator<string> } | undefined;
  return {
    async confirm(message) {
      if (cli.flags.yes) return true;
      if (cli.flags.json) return false;
      if (cli.isInteractive) {
        const { confirm } = await import("@clack/prompts");
        return (await confirm({ message, initialValue: false, output: process.stderr })) === true;
      }
      cli.warn(`${message} [y/N]`);
      if (!piped) {
        const reader = createInterface({ input: process.stdin });
        piped = { reader, lines: reader[Symbol.asyncIterator]() };
      }
      return /^\s*y(?:es)?\s*$/i.test((await piped.lines.next()).value ?? "");
    },
    close: () => piped?.reader.close(),
  };
}
