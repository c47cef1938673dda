// Gathers what the reviewers and the chair know of the repository. The usual way is an investigation and the tools. Where
// look-ups are off, impossible or failed, the files that the document cites stand in for them, and a note says so.
import type { Observation } from "../../findings/design-review.js";
import { type Lookups, openLookups } from "../../lookup/tools.js";
import { ModelError } from "../../model/failure.js";
import type { Block, Model } from "../../model/model.js";
import type { Allowance, Toolbox } from "../../model/tools.js";
import { counted } from "../../text/counted.js";
import { type ContextPack, NO_STANDARDS } from "../context/pack.js";
import { type ContextFile, listed } from "../context/read-files.js";
import { blockOf, citedMaterial } from "../material.js";
import type { Round } from "../round/round.js";
import { type Investigation, investigate, investigatedText, observationMaterial } from "./investigate.js";

const MAX_PATHS_NAMED = 30;
const SEEN =
  "These are the results of the investigation's look-ups. Read them with your own brief in mind, since it may have overlooked what they show, and do not look them up again.";

export interface Briefing {
  /** The standards with a usual or configured name, and those that an investigation found. */
  standards: ContextFile[];
  foundStandards: string[];
  observations: Observation[];
  /**
   * What the reviewers are shown of the code: all that the investigation saw and what it made of it. Five reviewers read
   * that from the cache for less than it costs one of them to look it up again.
   */
  evidence: Block[];
  /** The files that the document cites, where they stand in for an investigation. Otherwise this is empty. */
  cited: Block[];
  /** Whether money has been spent on an investigation, which would be lost if the reviewers did not start. */
  isPaidFor: boolean;
  /** Gives a step the tools with its own allowance. Returns undefined where there are no look-ups. */
  toolbox(allowance: Allowance): Toolbox | undefined;
  /** Says what was looked at, or why nothing was. Call it once the round's last model has answered. */
  notes(): string[];
}

interface Outcome extends Investigation {
  /** Why there is no investigation to go by, as a clause that can follow "because". */
  lacking?: string;
  canLookUp: boolean;
}

async function outcomeOf(round: Round, model: Model, pack: ContextPack, lookups: Lookups): Promise<Outcome> {
  const { earlier, onProgress } = round.request;
  const nothing = { observations: [], standards: [], seen: [] };
  if (pack.noLookups) return { ...nothing, lacking: pack.noLookups, canLookUp: false };
  const kept = earlier?.retry ? earlier.review.observations : undefined;
  if (kept) return { ...nothing, observations: kept, canLookUp: true };
  const before = investigatedText(round);
  if (before !== undefined && round.changesSince(before).diff === "") return { ...nothing, canLookUp: true };

  onProgress?.("investigation", "running");
  const result = await investigate(round, model, pack, lookups).catch((error: unknown) => {
    if (error instanceof ModelError) return error;
    throw error;
  });
  const { failure, searches, read } = lookups.log;
  onProgress?.("investigation", failure || result instanceof ModelError ? "failed" : "done");
  const clause = (sentence: string): string => sentence.replace(/\.$/, "");
  if (failure) return { ...nothing, lacking: `it could not be fetched (${clause(failure.cause)})`, canLookUp: false };
  if (result instanceof ModelError)
    return { ...nothing, lacking: `the call failed (${clause(result.details.cause)})`, canLookUp: true };
  // A local server may drop the tools without a word. What a model says without having looked is no investigation.
  if (searches + read.size > 0) return { ...result, canLookUp: true };
  return { ...result, observations: [], lacking: "the model looked nothing up", canLookUp: true };
}

function lookedAt({ log: { searches, read } }: Lookups, observations: readonly Observation[]): string[] {
  const count = (status: Observation["status"]): number => observations.filter((each) => each.status === status).length;
  return [
    searches + read.size > 0 &&
      `The review made ${counted(searches, "search", "searches")} of the repository and read ${counted(read.size, "file")}${read.size > 0 ? `: ${listed([...read], MAX_PATHS_NAMED)}` : ""}.`,
    observations.length > 0 &&
      `The investigation confirmed ${counted(count("holds"), "claim")}, passed ${counted(count("problem"), "possible problem")} to the reviewers, and left ${count("unchecked")} unchecked.`,
  ].filter((note) => note !== false);
}

export async function briefingOf(round: Round, model: Model, pack: ContextPack): Promise<Briefing> {
  const spentBefore = model.usage().costUsd;
  const lookups = openLookups(round.request.codebase);
  const { observations, standards: named, seen, lacking, canLookUp } = await outcomeOf(round, model, pack, lookups);
  const found = await pack.readStandards([...(round.request.earlier?.review.foundStandards ?? []), ...named]);
  const cited = lacking ? await pack.readCited() : undefined;
  const standards = [...pack.standards, ...found.files];
  const instead = async (): Promise<Block[]> => (cited ? [] : citedMaterial((await pack.readCited()).files));
  return {
    standards,
    foundStandards: found.files.map(({ path }) => path),
    observations,
    evidence: [...blockOf(seen.length > 0 && SEEN, ...seen), ...(await observationMaterial(round, observations))],
    cited: citedMaterial(cited?.files ?? []),
    isPaidFor: model.usage().costUsd > spentBefore,
    toolbox: (allowance) => (canLookUp ? { tools: lookups.tools, allowance, instead } : undefined),
    notes: () => [
      ...(cited
        ? [
            `The repository was not investigated, because ${lacking}.${
              cited.files.length > 0
                ? ` Reviewers got the ${counted(cited.files.length, "file")} that the document cites.`
                : ""
            }`,
            ...cited.notes,
          ]
        : []),
      ...lookedAt(lookups, observations),
      standards.length > 0
        ? `Held to these standards: ${listed(
            standards.map(({ path }) => path),
            MAX_PATHS_NAMED,
          )}.`
        : NO_STANDARDS,
      ...pack.notes,
      ...found.notes,
    ],
  };
}
