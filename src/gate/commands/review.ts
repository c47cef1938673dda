import { posix } from "node:path";
import { blockersOf } from "../../findings/blockers.js";
import type { Problem } from "../../problem.js";
import { problemText } from "../../report/pull-request/problem.js";
import { code } from "../../text/escape.js";
import { type GateFacts, type Subject, UNNAMED_PREVIEW } from "../gate.js";
import { RECORDS_LOST } from "../history.js";
import { mayOverride, OWN_BLOCKERS } from "./authority.js";
import type { Command, Ruling, Situation } from "./command.js";
import { typed } from "./spelling.js";

const USAGE = "[path or URL] [--personas LIST] [--deep]";

function obstacleOf({ id }: Subject, facts: GateFacts): Problem | undefined {
  return facts.documents.find((document) => document.id === id)?.problem;
}

/** Those that this run could review without replacing a model's round by a lesser one. */
export function reviewable(subjects: readonly Subject[], facts: GateFacts): Subject[] {
  return subjects.filter((subject) =>
    subject.kind === "design"
      ? !obstacleOf(subject, facts) && (facts.run.hasModel || !subject.round?.withModel)
      : facts.previews.some(({ name, status }) => name === subject.id && status === "ready"),
  );
}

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

type Choice = { subjects: string[]; path?: string; url?: string } | { refusal: string };

function choose(target: string, situation: Situation): Choice {
  const { gate, facts, hasFile } = situation;
  if (/^https?:\/\//i.test(target) && URL.canParse(target)) {
    const url = new URL(target);
    if (url.username || url.password)
      return { refusal: "That URL holds a password. Change it, and pass it through `preview-headers`." };
    if (!facts.config.preview.enabled) return { refusal: "`preview.enabled` is off, so no preview is reviewed." };
    const previews = gate.subjects.filter((subject) => subject.kind === "preview");
    const same =
      previews.find((preview) => preview.url === url.href) ?? (previews.length === 1 ? previews[0] : undefined);
    // Another address for a commit that is already blocked would clear its blockers with no change to it.
    const isBlocked = same?.seen?.version === facts.head && blockersOf(same.findings).length > 0;
    if (isBlocked && same.url !== url.href && !mayOverride(situation)) return { refusal: OWN_BLOCKERS };
    return { subjects: [same?.id ?? UNNAMED_PREVIEW], url: url.href };
  }
  const path = posix.normalize(target.replace(/^\//, ""));
  const named = gate.subjects.filter(({ name }) => name === target || name.normalize() === path.normalize());
  const isPath = named.length === 0 && /\/|\.\w+$/.test(target);
  if (isPath && !path.startsWith("..") && hasFile(path)) return { subjects: [path], path };
  if (isPath) return { refusal: `${code(target)} is neither a file of this commit nor an HTTP URL.` };

  // Any other words, such as "please", are only words.
  const wanted = named.length > 0 ? named : gate.subjects;
  const subjects = reviewable(wanted, facts).map(({ id }) => id);
  if (subjects.length > 0 || gate.problems.includes(RECORDS_LOST)) return { subjects };
  const [obstacle] = wanted.length > 0 ? wanted.flatMap((subject) => obstacleOf(subject, facts) ?? []) : gate.problems;
  if (obstacle) return { refusal: problemText(obstacle, facts.config) };
  if (wanted.length === 0)
    return {
      refusal: `There is nothing to review. Name a file or a preview: ${typed(facts.config, `review ${USAGE}`)}.`,
    };
  if (wanted.some(({ kind }) => kind === "design"))
    return { refusal: "This run has no model key, so the last round stands." };
  return {
    refusal: `This run has no live preview of this commit. Give its address, ${typed(facts.config, "review URL")}, or re-run the workflow that builds it.`,
  };
}

export const review: Command = {
  name: "review",
  aliases: ["review-design", "design-panel"],
  usage: USAGE,
  meaning: "Review now: a retry, a fork, a draft, or a file outside the configured paths.",
  rule(situation): Ruling {
    const { facts, gate, text } = situation;
    const { target, personas, deep, unknown } = parseArguments(text);
    if (unknown)
      return {
        reply: `${code(unknown)} is not an option, or lacks its value. Use ${typed(facts.config, `review ${USAGE}`)}.`,
      };
    const choice = choose(target, situation);
    if ("refusal" in choice) return { reply: choice.refusal };
    const renewsBudget = facts.run.hasModel && gate.budgetLeft <= 0;
    const what = choice.path ?? choice.url;
    return {
      reply: `Reviewing${what ? ` ${code(what)}` : ""} now.${renewsBudget ? ` Another ${facts.config.budget} USD is granted.` : ""}`,
      effect: { type: "review", ...choice, personas, deep, renewsBudget },
    };
  },
};
