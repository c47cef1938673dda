// Builds a reviewer's prompt in two parts: the material that all reviewers share and read from the prompt cache, and
// each reviewer's own brief and open items.
import type { Finding } from "../../findings/finding.js";
import type { Block } from "../../model/model.js";
import type { Persona } from "../../personas/persona.js";
import { featureLayoutOf } from "../feature/files.js";
import { blockOf, changeMaterial, data, diffData, intentMaterial, records } from "../material.js";
import { layoutOf } from "../subjects.js";
import { numbered } from "../visible.js";
import { openFindingsOf, type Round } from "./round.js";

/** Matches the section of a persona's brief that applies only under strict review. */
const CHECKLIST = /^## The full checklist\n[\s\S]*?(?=^## |(?![\s\S]))/im;

const ONE_FEATURE =
  "The document is one feature, made of the files that its `=== file` lines name. Judge them as one design: do not " +
  "fault a file for lacking what another holds, nor the feature for a later file that is not written yet. Where two " +
  "files contradict each other, that is a finding: quote the one that should change, and name the other. Line numbers " +
  "run on through the files, so in your own words name a file and never a line. Tasks are shown unticked, done or not.";

/** Picks what a model needs to know of a finding. */
export function summary({ id, title, why, fix, evidence, severity, citations, mergedTitles }: Finding): object {
  const code = citations?.map(({ path, line, side, quote }) => ({ path, line, side, quote }));
  return { id, severity, title, why, fix, evidence, code, alsoCovers: mergedTitles };
}

function lastReadBy({ request: { earlier } }: Round, reviewer: string): string | undefined {
  return earlier?.finished.get(reviewer) ?? earlier?.text;
}

function sinceLastRead(round: Round, reviewer: Persona | undefined): string | undefined {
  const text = reviewer && lastReadBy(round, reviewer.id);
  if (text === undefined) return undefined;
  return diffData("diff since the last round", round.changesSince(text)) ?? "The text is as in the last round.";
}

/** Reviewers usually last read the same text, and can then share one diff. One who failed a round may be behind. */
function allReadTheSame(round: Round): boolean {
  return new Set(round.running.map(({ id }) => lastReadBy(round, id))).size === 1;
}

/** Builds the part of the shared prefix that is about the design: what was asked for, the text and its history. */
export function designMaterial(round: Round): Block[] {
  const { request, document } = round;
  return [
    ...intentMaterial(request),
    ...blockOf(
      changeMaterial(request),
      data(`document: ${request.path}`, numbered(document.text)),
      featureLayoutOf(request.text) && ONE_FEATURE,
      layoutOf(request.config, request.path, request.text)?.brief,
      request.baseText !== undefined &&
        "This document was accepted before. Review the change to it and what the change breaks; the rest cannot block.",
      request.baseText !== undefined && diffData("the change", round.changesSince(request.baseText)),
      allReadTheSame(round) && sinceLastRead(round, round.running[0]),
      records("dismissed findings", (request.dismissed ?? []).map(summary)),
      records(
        "findings that the code refuted, not to be repeated",
        (request.earlier?.review.overruled ?? []).map(({ finding: { title }, reason }) => ({ title, reason })),
      ),
      records(
        "guidance to judge",
        round.guidance.map(({ id, title, why, fix }) => ({ id, title, why, fix })),
      ),
    ),
  ];
}

/** Follows the observations in a reviewer's prompt. Each problem has one owner, so that five do not raise it five times. */
export const WEIGH_OBSERVATIONS =
  "An investigation has been through the code and made the observations above. Its excerpts are real, but its conclusions " +
  "can be wrong. Each problem names the reviewer who is to weigh it. Raise each one that names you, unless it is " +
  "mistaken or harmless, and leave the others to their owners. Your worth is in what the investigation missed, so " +
  "spend your own look-ups on what is unchecked or not mentioned at all.";

export function ownMaterial(round: Round, reviewer: Persona): Block[] {
  // A model that has read a checklist applies it, whatever it is told about proportion. So the checklist is removed
  // unless the review is strict.
  const isStrict = round.request.config.design.strictness === "strict";
  const own = openFindingsOf(round, reviewer.id);
  return blockOf(
    !allReadTheSame(round) && sinceLastRead(round, reviewer),
    records(
      "other reviewers' open findings, not to be repeated",
      round.open.filter((finding) => !own.includes(finding)).map(({ id, title }) => ({ id, title })),
    ),
    records("findings to judge", own.map(summary)),
    records(
      "questions to judge",
      round.questions.filter(({ source }) => source === reviewer.id).map(({ id, text }) => ({ id, text })),
    ),
    `# Your brief: ${reviewer.name} (${reviewer.id})`,
    isStrict ? reviewer.brief : reviewer.brief.replace(CHECKLIST, ""),
  );
}

export function repairMaterial(reviewer: Persona, faults: readonly object[]): Block[] {
  return blockOf(
    `# Your brief: ${reviewer.name} (${reviewer.id})`,
    "You have reviewed this document, and code could not verify the evidence of these findings. Return each again " +
      "under the same title, with its evidence corrected. Leave out one that has no evidence. Return nothing else.",
    records("findings to repair", faults),
  );
}
