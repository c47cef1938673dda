import { maskSecrets } from "../text/secrets.js";

export const STATE_PATH = ".design/STATE.md";

export type Status = "tentative" | "locked" | "rejected";

/** One line of the `<decisions>` block. With no `status` it is a person's own answer, and as binding as a locked one. */
export interface Decision {
  /** Missing for a line that someone wrote without one. */
  number?: number;
  category?: string;
  text: string;
  status?: Status;
  /** From 1 to 5. */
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

/** Text that can stand on one line of STATE.md, a file that gets committed, without closing or hiding anything. */
export function storable(text: string): string {
  return maskSecrets(text)
    .replace(/(?!\s)\p{Cc}|\p{Cs}|[\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/<(?=\/? ?decisions|!--)/gi, "&lt;")
    .trim();
}

/** What follows a decision's text on its line. */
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

/** One that reads back the same from its heading. */
export function isCycleName(name: string): boolean {
  return name === storable(name) && /^[\p{L}\p{N}][^*]{0,79}$/u.test(name);
}
