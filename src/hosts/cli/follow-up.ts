// Words the command that a run suggests next. A kept round stands only for the same files, base and source, so a
// suggestion that left those out would review something else, or pay for a new round.
import { inline } from "../../report/terminal.js";

const MAX_SHOWN_SOURCE = 80;

function forShell(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function followUp(
  command: "review" | "fix",
  names: readonly string[],
  { base, source }: { base?: string; source?: string } = {},
): string {
  const words = [
    ...names,
    ...(base === undefined ? [] : ["--base", base]),
    ...(source === undefined ? [] : ["--source", source.length > MAX_SHOWN_SOURCE ? "SOURCE" : source]),
  ];
  return inline(["design-gate", command, ...words.map(forShell)].join(" "));
}
