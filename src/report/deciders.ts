// Words who may take a decision and how, for the summary and for the replies.
import type { Config } from "../config/schema.js";
import type { Deciders } from "../gate/commands/authority.js";
import type { UncountedApproval } from "../gate/gate.js";
import { code } from "../text/escape.js";
import { typed } from "./typed.js";

const MAX_NAMES = 5;

/** Names the people, as in "`ada` or `wendy`". Names stand in code spans, so that nobody is notified. */
export function decidersText({ approvers, except }: Deciders): string {
  const otherThanAuthor = except === undefined ? "" : ` other than ${code(except)}`;
  if (approvers.length === 0) return `anyone with write permission${otherThanAuthor}`;
  const others = approvers.filter((name) => name.toLowerCase() !== except?.toLowerCase());
  if (others.length === 0) return "an admin (`approvers` names only the author)";
  if (others.length > MAX_NAMES) return `one of the config's \`approvers\`${otherThanAuthor}`;
  const names = others.map((name) => (name.includes("/") ? `a member of ${code(name)}${otherThanAuthor}` : code(name)));
  return new Intl.ListFormat("en", { type: "disjunction" }).format(names);
}

/** Says how to sign off. It completes a sentence such as "Ask Ada to …". */
export function signOffText(config: Config): string {
  const comment = `comment ${typed(config, "approve")}`;
  return config.nativeApprovals ? `approve the pull request with GitHub's **Approve** button, or ${comment}` : comment;
}

const UNCOUNTED: Record<UncountedApproval["why"], (names: string) => string> = {
  "too-early": (names) =>
    `The approval of ${names} was given before this version had passed its review, so it does not count.`,
  withdrawn: (names) =>
    `The approval of ${names} was withdrawn by a later command, and counts only if it is given again.`,
  "not-allowed": (names) => `${names} may not sign off here, so their approval does not count.`,
};

/** Says why approvals that GitHub shows have not passed the gate. */
export function uncountedText(approvals: readonly UncountedApproval[] = []): string {
  const list = new Intl.ListFormat("en");
  return Object.entries(UNCOUNTED)
    .flatMap(([reason, text]) => {
      const names = approvals.filter(({ why }) => why === reason).map(({ by }) => code(by));
      return names.length > 0 ? text(list.format(names)) : [];
    })
    .join(" ");
}
