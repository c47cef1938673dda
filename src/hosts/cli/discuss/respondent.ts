import { createInterface } from "node:readline";
import type { Respondent } from "../../../authoring/interview/sitting.js";
import { plain } from "../../../report/escape.js";
import type { Cli } from "../cli.js";

const LEAVING = /^\/?(quit|exit)$/i;
const SHOW_WAIT_AFTER_MS = 150;

/** Prompts go to stderr, which leaves stdout to the result. Ctrl-C at a prompt is a key, so it is passed on to `stop`. */
async function atTerminal(cli: Cli, stop: AbortController): Promise<Respondent> {
  const { isCancel, log, text } = await import("@clack/prompts");
  const output = process.stderr;
  return {
    async ask({ text: question, example }) {
      const placeholder = example ? `e.g. ${example}` : "Enter skips, Ctrl-C stops";
      const answer = await text({
        message: plain(question),
        placeholder,
        defaultValue: "",
        output,
        signal: stop.signal,
      });
      if (!isCancel(answer)) return LEAVING.test(answer.trim()) ? undefined : answer;
      stop.abort();
      return undefined;
    },
    tell: (message) => (cli.flags.quiet ? undefined : log.success(plain(message), { output })),
    warn: (message) => log.warn(plain(message), { output }),
    async wait(work) {
      const timer = setTimeout(() => output.write("│  Thinking…"), SHOW_WAIT_AFTER_MS);
      return work.finally(() => {
        clearTimeout(timer);
        output.write("\r\x1b[2K");
      });
    },
  };
}

/** An answer is a line. The end of the input ends the interview. */
function throughPipe(cli: Cli, stop: AbortController): Respondent {
  const lines = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal: stop.signal })[
    Symbol.asyncIterator
  ]();
  return {
    async ask({ text }) {
      cli.warn(`? ${text}`);
      const { value, done } = await lines.next();
      return done || LEAVING.test(value.trim()) ? undefined : value;
    },
    tell: (message) => cli.note(`  ${message}`),
    warn: (message) => cli.warn(`  ${message}`),
    wait: (work) => work,
  };
}

export async function openRespondent(cli: Cli, stop: AbortController): Promise<Respondent> {
  return cli.isInteractive ? atTerminal(cli, stop) : throughPipe(cli, stop);
}
