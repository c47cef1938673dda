import { maskSecrets } from "../text/secrets.js";

export const STATE_PATH = ".design/STATE.md";

export type Status = "tentative" | "locked" | "rejected";

/** One line of the `<decisions>` block. With no `status` it is a person's own answer, and as binding as a locked one. */
export interface Decision {
  /** The number in the decision's id, such as 3 for D-03. A line that someone wrote by hand may have none. */
  number?: number;
  category?: string;
  text: string;
  status?: Status;
  /** A rating from 1 to 5, which `discuss --spec` gives after it has probed the decision. */
  confidence?: number;
  cycle?: string;
}

const STATUS_MARKS: Record<Status, string> = {
  tentative: "(tentative — confirm with user)",
  locked: "(locked — confirmed)",
  rejected: "(rejected — overridden by user)",
};

export function idOf(number: number): string {
  return `D-${String(number).padStart(2, "0")}`;
}

/**
 * Makes text safe for one line of STATE.md. Secrets are masked, because the file gets committed, and nothing is left
 * that could close the block or hide text.
 */
export function storable(text: string): string {
  return maskSecrets(text)
    .replace(/(?!\s)\p{Cc}|\p{Cs}|[\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/<(?=\/? ?decisions|!--)/gi, "&lt;")
    .trim();
}

/** Words the status and confidence marks that follow a decision's text on its line. */
export function marksOf({ status, confidence }: Pick<Decision, "status" | "confidence">): string {
  return `${status ? ` ${STATUS_MARKS[status]}` : ""}${confidence ? ` — confidence: ${confidence}/5` : ""}`;
}

export function formatDecision(decision: Decision): string {
  const { number, category, text } = decision;
  const id = number === undefined ? "" : `${idOf(number)}: `;
  return `${id}${category ? `[${category}] ` : ""}${text}${marksOf(decision)}`;
}

export function isSameName(a = "", b = ""): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/** Tells whether a name can be written in a cycle's heading and read back unchanged. */
export function isCycleName(name: string): boolean {
  return name === storable(name) && /^[\p{L}\p{N}][^*]{0,79}$/u.test(name);
}
