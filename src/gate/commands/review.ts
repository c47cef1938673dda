// `/review` asks for a round that the gate would not run by itself. It decides which subjects the person means, and
// refuses if this run can review none of them. If the budget is spent, asking also grants another.

import { posix } from "node:path";
import { blockersOf } from "../../findings/blockers.js";
import { type GateFacts, type Subject, UNNAMED_PREVIEW } from "../gate.js";
import { RECORDS_LOST } from "../history.js";
import { mayOverride } from "./authority.js";
import type { Command, Situation } from "./command.js";
import type { Reply } from "./reply.js";

export type ReviewReply =
  | { kind: "review.unknown-option"; option: string }
  | { kind: "review.url-has-password" }
  | { kind: "review.previews-disabled" }
  | { kind: "review.no-such-file"; target: string }
  | { kind: "review.nothing-to-review" }
  | { kind: "review.no-model" }
  | { kind: "review.code-checked" }
  | { kind: "review.no-live-preview" }
  | { kind: "review.started"; target?: string; renewsBudget: boolean };

/** Returns why this run cannot review the subject, or undefined if it can. */
function obstacleTo(subject: Subject, facts: GateFacts): Reply | undefined {
  switch (subject.kind) {
    case "design": {
      const problem = facts.documents.find(({ id }) => id === subject.id)?.problem;
      if (problem) return { kind: "problem", problem };
      // A round of measured checks alone must not replace one that a model took part in.
      return !facts.run.hasModel && subject.round?.withModel ? { kind: "review.no-model" } : undefined;
    }
    case "preview": {
      const isLive = facts.previews.some(({ name, status }) => name === subject.id && status === "ready");
      return isLive ? undefined : { kind: "review.no-live-preview" };
    }
    case "implementation": {
      const problem = facts.implementations?.find(({ id }) => id === subject.id)?.problem;
      if (problem) return { kind: "problem", problem };
      // A whole check that still stands would only be repeated word for word.
      if (subject.round && !subject.round.review.failure) return { kind: "review.code-checked" };
      return facts.run.hasModel ? undefined : { kind: "verify.no-model" };
    }
  }
}

export function reviewable(subjects: readonly Subject[], facts: GateFacts): Subject[] {
  return subjects.filter((subject) => !obstacleTo(subject, facts));
}

/** The target is whatever is left once the options are taken out, without any quotes or angle brackets around it. */
function parseArguments(text: string): { target: string; personas?: string[]; deep?: boolean; unknown?: string } {
  const list = /(?:^|\s)--personas[=\s]\s*([+-]?\w[\w-]*(?:\s*,\s*[+-]?\w[\w-]*)*)/i;
  const deep = /(?:^|\s)--deep(?=\s|$)/i;
  const rest = text.replace(list, "").replace(deep, "").trim();
  return {
    target: rest.replace(/^[`"'<](.*)[`"'>]$/, "$1"),
    personas: list
      .exec(text)?.[1]
      ?.toLowerCase()
      .split(/\s*,\s*/),
    deep: deep.test(text) || undefined,
    unknown: /(?:^|\s)(--\S+)/.exec(rest)?.[1],
  };
}

type Selection = { subjects: string[]; path?: string; url?: string } | { refusal: Reply };

/** A URL stands for the preview that already has it, or else for the only preview, or else for an unnamed one. */
function selectPreview(url: URL, situation: Situation): Selection {
  const { gate, facts } = situation;
  if (url.username || url.password) return { refusal: { kind: "review.url-has-password" } };
  if (!facts.config.preview.enabled) return { refusal: { kind: "review.previews-disabled" } };
  const previews = gate.subjects.filter((subject) => subject.kind === "preview");
  const same =
    previews.find((preview) => preview.url === url.href) ?? (previews.length === 1 ? previews[0] : undefined);
  // Reviewing another address could clear the blockers of a commit that has not changed, so it counts as an override.
  const isBlocked = same !== undefined && same.seen?.version === same.version && blockersOf(same.findings).length > 0;
  if (isBlocked && same.url !== url.href && !mayOverride(situation)) return { refusal: { kind: "own-blockers" } };
  return { subjects: [same?.id ?? UNNAMED_PREVIEW], url: url.href };
}

function selectSubjects(target: string, situation: Situation): Selection {
  const { gate, facts, hasFile } = situation;
  if (/^https?:\/\//i.test(target) && URL.canParse(target)) return selectPreview(new URL(target), situation);
  const path = posix.normalize(target.replace(/^\/|\/$/g, ""));
  const named = gate.subjects
    // An implementation has the name of its design, and the path of a design asks for the document.
    .filter(({ kind }) => kind !== "implementation")
    // A file of a feature stands for the feature.
    .filter(({ name }) => name === target || `${path}/`.normalize().startsWith(`${name}/`.normalize()));
  const isPath = named.length === 0 && /\/|\.\w+$/.test(target);
  if (isPath && !path.startsWith("..") && hasFile(path)) return { subjects: [path], path };
  if (isPath) return { refusal: { kind: "review.no-such-file", target } };

  // Words that name nothing, such as "please", are ignored, and the command then covers every subject.
  const wanted = named.length > 0 ? named : gate.subjects;
  const subjects = reviewable(wanted, facts).map(({ id }) => id);
  // After a loss of records the gate waits for this very command, so it is accepted even with nothing to review.
  if (subjects.length > 0 || gate.problems.includes(RECORDS_LOST)) return { subjects };

  // Only one reason is given. A problem comes first, because it says how to fix it.
  const obstacles: Reply[] =
    wanted.length > 0
      ? wanted.flatMap((subject) => obstacleTo(subject, facts) ?? [])
      : gate.problems.map((problem) => ({ kind: "problem", problem }));
  const obstacle = obstacles.find(({ kind }) => kind === "problem") ?? obstacles[0];
  return { refusal: obstacle ?? { kind: "review.nothing-to-review" } };
}

export const review: Command = {
  name: "review",
  aliases: ["review-design", "design-panel"],
  usage: "[path or URL] [--personas LIST] [--deep]",
  meaning: "Review now: a retry, a fork, a draft, or a file outside the configured paths.",
  rule(situation) {
    const { facts, gate, text } = situation;
    const { target, personas, deep, unknown } = parseArguments(text);
    if (unknown) return { reply: { kind: "review.unknown-option", option: unknown } };
    const selection = selectSubjects(target, situation);
    if ("refusal" in selection) return { reply: selection.refusal };
    const renewsBudget = facts.run.hasModel && gate.budgetLeft <= 0;
    return {
      reply: { kind: "review.started", target: selection.path ?? selection.url, renewsBudget },
      effect: { type: "review", ...selection, personas, deep, renewsBudget },
    };
  },
};
