// Puts the interview's questions to a person at a terminal, or reads the answers from a pipe.
import { createInterface } from "node:readline";
import { Transform } from "node:stream";
import wrapAnsi from "wrap-ansi";
import type { Respondent } from "../../../authoring/interview/local-interview.js";
import { plain } from "../../../text/escape.js";
import type { Cli } from "../cli.js";

const LEAVING = /^\/?(quit|exit)$/i;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const SHOW_WAIT_AFTER_MS = 150;

/**
 * Rewrites the keys on stdin to work around the prompt library. It drops what was typed before a line feed, keeps only
 * the first line of a paste, and hangs on Ctrl-D.
 */
function keyboard(): Transform {
  const { stdin } = process;
  const keys = new Transform({
    transform(chunk: Buffer, _, done) {
      const typed = chunk.toString("latin1").replace(/\r?\n/g, "\r").replaceAll(CTRL_D, CTRL_C);
      done(null, Buffer.from(typed.replace(/\r(?!$)/g, " "), "latin1"));
    },
  });
  return stdin.pipe(Object.assign(keys, { isTTY: true, setRawMode: (isRaw: boolean) => stdin.setRawMode(isRaw) }));
}

/**
 * Prompts go to stderr, which leaves stdout to the result. At a prompt, Ctrl-C arrives as a key instead of a signal, so
 * it is passed on to `stop`.
 */
async function atTerminal(cli: Cli, stop: AbortController): Promise<Respondent> {
  const { isCancel, log, text } = await import("@clack/prompts");
  const output = process.stderr;
  const input = keyboard();
  const wrapped = (message: string): string => wrapAnsi(plain(message), Math.max(output.columns - 4, 20));
  return {
    async ask({ text: question, example }) {
      const placeholder = example ? `e.g. ${example}` : "Enter skips, Ctrl-C stops";
      const answer = await text({
        message: wrapped(question).replaceAll("\n", "\n│  "),
        input,
        placeholder,
        defaultValue: "",
        output,
        signal: stop.signal,
      });
      if (!isCancel(answer)) return LEAVING.test(answer.trim()) ? undefined : answer;
      stop.abort();
      return undefined;
    },
    tell: (message) => (cli.flags.quiet ? undefined : log.success(wrapped(message), { output })),
    warn: (message) => log.warn(wrapped(message), { output }),
    async wait(work) {
      const timer = setTimeout(() => output.write("│  Thinking…"), SHOW_WAIT_AFTER_MS);
      return work.finally(() => {
        clearTimeout(timer);
        output.write("\r\x1b[2K");
      });
    },
  };
}

/** Reads each answer as one line of stdin. The end of the input ends the interview. */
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
