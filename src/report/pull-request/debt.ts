import type { AcceptedBlocker } from "../../gate/commands/approve.js";
import { code, prose } from "../../text/escape.js";

/** Lists the blockers that an override accepted, as a paragraph to append. The result is empty if there are none. */
export function debtText(login: string, accepted: readonly AcceptedBlocker[]): string {
  const items = accepted.map(({ id, title }) => `\n- ${prose(title)} (${code(id)})`).join("");
  return items && `\n\nAccepted as technical debt by ${code(login)}:${items}`;
}
