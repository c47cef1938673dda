// The gate's rules as docs/gate.md states them, for one document. This shares no code with the fold.
import { FLAW, GUIDANCE_MET } from "./world.js";

/** A text, and the branch that it is a change from. */
export interface Change {
  text: string;
  base: string;
}

/** A command that the gate said it had carried out, or the deletion of one of the gate's replies. */
export type Act =
  | { kind: "sign-off" | "override"; change: Change }
  | { kind: "override-config"; head: string }
  | { kind: "iterate"; guidedText?: string; isDeleted?: boolean }
  | { kind: "cancel"; isDeleted?: boolean }
  | { kind: "loss"; text?: string }
  | { kind: "review" | "resume" | "withdraw" };

export interface Situation extends Change {
  head: string;
  config: { mode: string; enforce: boolean; covers: boolean; isBroken: boolean };
  draft: boolean;
  /** Whether the reviewers have read this change, or an earlier text that was the same. */
  wasRead: boolean;
  acts: Act[];
}

export type Verdict = "passes" | "needs_revision" | "awaiting_approval" | "incomplete" | "cancelled";

/** The branch `stack` has the flaw already, and old text does not block. */
export const isFlawed = ({ text, base }: Change) => text.includes(FLAW) && base !== "stack";

const after = (acts: Act[], ...kinds: string[]) =>
  acts.slice(acts.findLastIndex(({ kind }) => kinds.includes(kind)) + 1);

/** Lists the verdicts that the rules allow. There is one, except for a draft that no reviewer has read. */
export function verdictsOf(now: Situation): Verdict[] {
  const { acts, config } = now;
  const standing = after(acts, "loss", "iterate", "withdraw");
  const has = (kind: string) =>
    standing.some(
      (act) => act.kind === kind && "change" in act && act.change.text === now.text && act.change.base === now.base,
    );

  const steering = acts.filter((act) => ["cancel", "iterate", "resume"].includes(act.kind) && !(act as any).isDeleted);
  if (steering.at(-1)?.kind === "cancel") return ["cancelled"];
  if (config.isBroken)
    return standing.some((act) => act.kind === "override-config" && act.head === now.head)
      ? ["passes"]
      : ["incomplete"];
  if (!config.covers || has("override")) return ["passes"];

  // After a loss, an override lets later texts be reviewed, but not the text that the gate had when it noticed the loss.
  const loss = acts.findLast((act) => act.kind === "loss");
  const repairs = ["review", "iterate", loss?.text !== now.text && "override"];
  if (loss && !after(acts, "loss").some(({ kind }) => repairs.includes(kind))) return ["incomplete"];
  if (now.draft && !now.wasRead) return ["needs_revision", "awaiting_approval"];

  const isUnmet = (act: Act) =>
    act.kind === "iterate" &&
    act.guidedText !== undefined &&
    !act.isDeleted &&
    (act.guidedText === now.text || !now.text.includes(GUIDANCE_MET));
  if (isFlawed(now) || acts.some(isUnmet)) return ["needs_revision"];
  return config.mode === "unanimous" || has("sign-off") ? ["passes"] : ["awaiting_approval"];
}

/** The check's conclusion and the status's state for each verdict. */
export const SIGNALS: Record<Verdict, [string, string]> = {
  passes: ["success", "success"],
  needs_revision: ["failure", "failure"],
  awaiting_approval: ["action_required", "pending"],
  incomplete: ["action_required", "error"],
  cancelled: ["cancelled", "failure"],
};
