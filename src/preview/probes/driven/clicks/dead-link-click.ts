// Reports links that have no real address and do nothing when clicked. Only a click can show whether a script handles
// such a link. A static probe with the same rule id checks the links that do have an address.

import { fromTrials } from "./trials.js";

export const deadLinkClick = fromTrials<"inert">({
  rule: "dead-link",
  owner: "ia",
  viewports: ["desktop"],
  faults: {
    inert: {
      severity: "medium",
      title: "A link does nothing",
      why: "People click, see no result, and take the site for broken.",
      fix: "Give the link a real address, or remove it until there is one. For an action, use a button.",
      sameAsAxe: ["skip-link"],
    },
  },
});
