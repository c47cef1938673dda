// Reports a signed link that has expired, such as that of a picture copied from a GitHub comment. It leaks nothing.
import { hashOf } from "../../text/hash.js";
import { findExpiredLinks } from "../../text/secrets.js";
import type { Rule } from "./rule.js";

export const expiredLink: Rule = {
  id: "expired-link",
  severity: "medium",
  grouped: true,
  seesSecrets: true,
  title: (_, count) => `${count === 1 ? "A signed link has" : `${count} signed links have`} expired`,
  why: "The link is dead, so readers cannot open it or see its picture.",
  fix: "Commit the file beside the document, or use an address that lasts.",
  find: ({ text }) =>
    findExpiredLinks(text).map(({ start, end, line }) => ({ line, key: hashOf(text.slice(start, end)), name: "" })),
};
