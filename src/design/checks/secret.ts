// Reports keys, tokens and passwords in a document.
import { hashOf } from "../../text/hash.js";
import { findSecrets, maskSecrets } from "../../text/secrets.js";
import type { Rule } from "./rule.js";

/** A secret of this length or more cannot be guessed, so four digits of its hash give nothing away. */
const UNGUESSABLE_LENGTH = 20;

export const secret: Rule = {
  id: "secret",
  severity: "critical",
  seesSecrets: true,
  inFeature: "all",
  title: (names, count) => `${count === 1 ? "A secret is" : `${count} secrets are`} in the text: ${names}`,
  why: "Anyone who can read the repository can use it, and it stays in the history after the line is deleted.",
  fix: "Revoke it, then write a placeholder such as `<token>` in its place.",
  find({ text }) {
    const secrets = findSecrets(text);
    const lines = secrets.length > 0 ? maskSecrets(text).split("\n") : [];
    return secrets.map(({ kind, start, end, line, endLine }) => {
      const key = hashOf(text.slice(start, end));
      // Guesses at a short password could be tested against its hash, so its id comes from the masked line.
      const isGuessable = kind === "password in a URL" || end - start < UNGUESSABLE_LENGTH;
      return { line, endLine, key, id: isGuessable ? lines[line - 1]?.slice(0, 200) : key, name: kind };
    });
  },
};
