// The first step of a round. One model checks the design's claims against the code and looks for what the design forgot.
// It decides nothing: code verifies its excerpts, and all the reviewers get them.

import type { Observation } from "../../findings/design-review.js";
import type { Lookups } from "../../lookup/tools.js";
import type { Block, Model } from "../../model/model.js";
import { ALLOWANCES } from "../allowances.js";
import { excerptOf, verifyCitations } from "../citations.js";
import type { ContextPack } from "../context/pack.js";
import { blockOf, changeMaterial, data, diffData, intentMaterial, records } from "../material.js";
import { CAPS, capped } from "../round/reply.js";
import type { Round } from "../round/round.js";
import { numbered } from "../visible.js";
import { INVESTIGATION, investigationSchema, MAX_OBSERVATIONS } from "./instructions.js";

const MAX_DOCUMENTS_LISTED = 150;

export interface Investigation {
  observations: Observation[];
  /** The paths of the documents that it took for standards. */
  standards: string[];
  /** The results of its look-ups, each fenced as data. */
  seen: string[];
}

/** Returns the text that all the reviewers of this round have finished with. Only what differs from it is investigated. */
export function investigatedText({ request, running }: Round): string | undefined {
  const [text, ...others] = running.map(({ id }) => request.earlier?.finished.get(id));
  return others.every((other) => other === text) ? text : undefined;
}

function materialOf(round: Round, pack: ContextPack, since: string | undefined): Block[] {
  const { request, document, running } = round;
  const pathsOf = (files: readonly { path: string }[]): string => files.map(({ path }) => path).join("\n");
  return [
    ...blockOf(
      data("file tree", pack.tree),
      data("files that the document names", pathsOf(pack.named)),
      data("standards that the reviewers already have", pathsOf(pack.standards)),
      data("other documents", pathsOf(pack.otherDocuments.slice(0, MAX_DOCUMENTS_LISTED))),
    ),
    ...intentMaterial(request),
    ...blockOf(
      changeMaterial(request),
      data(`document: ${request.path}`, numbered(document.text)),
      since !== undefined && "The earlier text has been checked. Investigate only what this diff adds or changes.",
      since !== undefined && diffData("diff", round.changesSince(since)),
      records(
        "reviewers",
        running.map(({ id, focus }) => ({ id, focus })),
      ),
    ),
  ];
}

/** A failed call throws a `ModelError`. */
export async function investigate(
  round: Round,
  model: Model,
  pack: ContextPack,
  lookups: Lookups,
): Promise<Investigation> {
  const { request, running } = round;
  const earlier = investigatedText(round);
  const seen = new Set<string>();
  const tools = lookups.tools.map((tool) => ({
    ...tool,
    async run(input: unknown): Promise<string> {
      const result = await tool.run(input);
      seen.add(result);
      return result;
    },
  }));
  const reply = await model.ask({
    role: "investigation",
    system: INVESTIGATION,
    shared: materialOf(round, pack, earlier ?? request.baseText),
    own: [],
    schema: investigationSchema,
    effort: "high",
    toolbox: {
      tools,
      allowance: earlier === undefined ? ALLOWANCES.investigation : ALLOWANCES.reinvestigation,
    },
  });
  const problemsFirst = reply.observations.toSorted(
    (a, b) => Number(b.status === "problem") - Number(a.status === "problem"),
  );
  const observations = problemsFirst.slice(0, MAX_OBSERVATIONS).map(async ({ subject, found, status, owner, code }) => {
    const { citations, faults } = await verifyCitations(
      request.codebase,
      code,
      status === "problem" ? CAPS.citations : 1,
    );
    // Reviewers do not check again what holds, so a confirmation that rests on an invented quote must not count as one.
    const isBaseless = status === "holds" && faults.length > 0;
    const reviewer = running.find(({ id }) => id === owner.trim()) ?? running[0];
    return {
      subject: capped(subject, CAPS.item),
      found: capped(found, CAPS.why),
      status: isBaseless ? ("unchecked" as const) : status,
      owner: (status === "problem" && reviewer?.id) || "",
      citations,
    };
  });
  return { observations: await Promise.all(observations), standards: reply.standards, seen: [...seen] };
}

/** Shows the observations to later steps. A problem comes with the real lines, which code has read for itself. */
export async function observationMaterial({ request }: Round, observations: readonly Observation[]): Promise<Block[]> {
  const entries = observations.map(async ({ subject, found, status, owner, citations }) => {
    if (status !== "problem") {
      const places = citations.map(({ path, line }) => ` (${path}:${line})`);
      return `[${status}] ${subject} — ${found}${places.join("")}`;
    }
    const excerpts = await Promise.all(citations.map((citation) => excerptOf(request.codebase, citation)));
    const shown = excerpts.length > 0 ? excerpts : ["No excerpt was verified."];
    return [`[problem, for ${owner}] ${subject}`, found, ...shown, ""].join("\n");
  });
  return blockOf(data("investigation", (await Promise.all(entries)).join("\n")));
}
