import type { Brainstorm, Pass, Proposal } from "../../findings/brainstorm.js";
import { loadPersonas } from "../../personas/load.js";
import { ProblemError, sentencesOf } from "../../problem.js";
import { rank } from "./judge.js";
import { bestOf, hasConverged } from "./score.js";
import { createSession, type Session, type SessionRequest } from "./session.js";
import { weave } from "./weave.js";
import { writeOriginals, writeVersions } from "./write.js";

// Runs a brainstorm. Each model writes one original proposal through each lens. Each pass then ranks proposals and
// weaves the runners-up's strengths into the winner, which the models rewrite for the next pass.

export interface BrainstormRequest extends SessionRequest {
  /** Chooses which originals to refine. If it is not given, all of them are refined. */
  pick?(originals: Proposal[]): Promise<Proposal[]>;
}

async function refine(
  session: Session,
  picked: Proposal[],
  writers: string[],
  maxPasses: number,
): Promise<Pick<Brainstorm, "passes" | "ending">> {
  const passes: Pass[] = [];
  if (picked.length === 0) return { passes, ending: "nothing-picked" };
  for (let number = 1; number <= maxPasses; number += 1) {
    if (hasConverged(passes)) return { passes, ending: "converged" };
    const last = passes.at(-1);
    const proposals = last ? await writeVersions(session, writers, last) : picked;
    const ranking = proposals.length > 0 ? await rank(session, number, proposals, writers) : undefined;
    if (!ranking) return { passes, ending: "interrupted" };
    passes.push({ number, ...ranking, ...(await weave(session, number, ranking)) });
  }
  return { passes, ending: "all-passes" };
}

/** Tells the person where a pass's scores deserve less trust than full peer judging would. */
function judgingWarnings(pass: Pass, writers: readonly string[]): string[] {
  const why = writers.length === 1 ? "Only one model took part" : `No peer's marks could be had in pass ${pass.number}`;
  if (pass.byHost) return [`${why}, so the host (${pass.judges.join()}) judged, any work of its own included.`];
  const unscored = pass.runnersUp.filter(({ score }) => score === undefined).map(({ proposal }) => proposal.id);
  return [
    writers.length === 2 && "With two models each proposal has one judge, so scores also reflect who marks harder.",
    unscored.length > 0 && `No peer judged ${unscored.join(", ")}, which therefore could not win.`,
  ].filter((warning) => warning !== false);
}

/** Words one line for each distinct failure, since a bad key fails every call of its model in the same way. */
function failureWarnings({ failures }: Session): string[] {
  const steps = new Map<string, string[]>();
  for (const { step, problem } of failures) {
    const text = sentencesOf(problem);
    steps.set(text, [...(steps.get(text) ?? []), step]);
  }
  return [...steps].map(([text, names]) => `Left out (${names.sort().join(", ")}): ${text}`);
}

/** Runs a whole brainstorm, and goes on with whichever calls succeed. It fails only if no original was written. */
export async function brainstorm(request: BrainstormRequest): Promise<Brainstorm> {
  const session = createSession(request);
  const { originals, writers } = await writeOriginals(session, await loadPersonas("lenses"));
  if (originals.length === 0) {
    const all = (text: (failure: Session["failures"][number]) => string): string =>
      [...new Set(session.failures.map(text))].join(" ");
    throw new ProblemError({
      problem: "The brainstorm produced nothing.",
      cause: all(({ problem }) => `${problem.problem} ${problem.cause}`),
      fix: all(({ problem }) => problem.fix),
    });
  }
  const picked = (await request.pick?.(originals)) ?? originals;
  const { passes, ending } = await refine(session, picked, writers, request.options.passes);
  const warnings = [
    ...new Set(passes.flatMap((pass) => judgingWarnings(pass, writers))),
    ...failureWarnings(session),
    ...request.model.notes(),
  ];
  const { prompt } = request.options;
  return { prompt, host: session.host(), originals, passes, best: bestOf(passes), ending, warnings };
}
