// All that a pull request is told about the team's rules.
import type { RulingsEdit } from "../../rulings/edit.js";
import { RULINGS_PATH, type TeamRule } from "../../rulings/rule.js";
import { type Review, silencedByRule } from "../../rulings/silence.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { code, prose } from "../../text/escape.js";
import { folded, listed, paragraphs } from "../layout.js";
import { silencedTally } from "../silenced.js";

const MAX_NAMES = 5;
const MAX_QUOTED = 700;

function names(rules: readonly string[]): string {
  const more = rules.length > MAX_NAMES ? ` and ${rules.length - MAX_NAMES} more` : "";
  return rules.slice(0, MAX_NAMES).map(code).join(", ") + more;
}

/** Tells an approver that merging changes what the gate will let pass. */
export function rulingsEditNote(edit: RulingsEdit | undefined): string | undefined {
  if (!edit) return undefined;
  const parts = Object.entries({ adds: edit.added, changes: edit.changed, deletes: edit.deleted }).flatMap(
    ([verb, rules]) => (rules.length > 0 ? `${verb} ${names(rules)}` : []),
  );
  const what = parts.length > 0 ? `: it ${parts.join("; it ")}` : "";
  return `**This pull request edits the team's rules** in ${code(RULINGS_PATH)}${what}. That counts only once it is merged.`;
}

/** Counts the silenced findings under their rules' names, and lists them where there is room. */
export function silencedPart(review: Review, limit: number): string {
  const tally = silencedTally(review, code);
  const items = silencedByRule(review).flatMap(({ rule, findings }) =>
    findings.map(({ id, title, severity }) => `${prose(title)} (${severity}, ${code(id)}), by ${code(rule)}`),
  );
  return paragraphs(tally, limit > 0 && folded(`Silenced (${items.length})`, listed(items, limit)));
}

function quoted({ name, text, check }: TeamRule): string {
  return `> ${code(name)}: ${prose(clip(text, MAX_QUOTED))}${check ? ` (${counted(check.matches.length, "match", "matches")} for the ${code(check.id)} check)` : ""}`;
}

export function knownRuleReply(rule: TeamRule, isMerged: boolean): string {
  const where = isMerged ? "The team has this rule already" : `${code(RULINGS_PATH)} on this branch holds this rule`;
  return paragraphs(`${where}:`, quoted(rule));
}

export function addedRulesReply(added: {
  rules: readonly TeamRule[];
  /** Markdown that says where the change went. */
  delivery: string;
  isCommitted: boolean;
  /** True if a patch would have to be in git's binary form, which nobody can read. */
  isBinary: boolean;
  /** True if the default branch has changed the file since the pull request's branch left it. */
  isBehind: boolean;
}): string {
  const { rules, delivery, isCommitted, isBinary, isBehind } = added;
  const [noun, verb] = rules.length === 1 ? ["This rule", "counts"] : ["These rules", "count"];
  return paragraphs(
    `${noun} ${verb} on every pull request once ${isCommitted ? "this one is merged" : "the patch below is on the default branch"}:`,
    ...rules.map(quoted),
    delivery,
    !isCommitted &&
      isBinary &&
      "The patch is binary because a comment cannot carry the file's exact bytes, such as its line ends. It only appends what is quoted above.",
    isBehind && "The default branch has changed that file too. If the two conflict, keep both sides.",
  );
}
