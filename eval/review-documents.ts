import { readFileSync } from "node:fs";
import type { EarlierRound } from "../src/design/request.js";
import { reviewDocument } from "../src/design/review.js";
import { selectReviewers } from "../src/design/reviewers.js";
import { documentVerdict } from "../src/gate/documents/verdict.js";
import { parsePersona } from "../src/personas/parse.js";
import type { Persona } from "../src/personas/persona.js";
import { memoryCodebase, memoryRepository } from "../test/support/repository.js";
import { matchDefects } from "./match.js";
import type { Defect, DocumentCase, Submission } from "./set.js";
import type { Arm, Bench, DocumentTrial } from "./trial.js";

type Heading = Pick<DocumentTrial, "case" | "arm" | "version">;

function generalist(): Persona {
  return parsePersona(readFileSync(new URL("generalist.md", import.meta.url)), "generalist.md").persona;
}

async function documentTrial(
  { config, openModel }: Bench,
  heading: Heading,
  { files, ...submission }: Submission,
  labels: Defect[],
  earlier?: EarlierRound,
): Promise<DocumentTrial> {
  const { path, text } = submission;
  const trusted = memoryRepository(files);
  const codebase = memoryCodebase(files, { [path]: text });
  const reviewers = heading.arm === "panel" ? await selectReviewers(config, trusted) : [generalist()];
  const model = openModel();
  const review = await reviewDocument({ ...submission, config, reviewers, codebase, trusted, model, earlier });
  const failures = [
    ...review.reviewers.flatMap(({ id, failure }) => (failure ? `${id}: ${Object.values(failure).join(" ")}` : [])),
    ...(review.scope?.failed ? [review.scope.reason] : []),
  ];
  const matches = matchDefects(review.findings, labels, text);
  const verdict = documentVerdict(review, "unanimous");
  return { kind: "document", ...heading, verdict, failures, usage: model.usage(), labels, matches, review, text };
}

/** Both versions as first rounds. Where the flawed one is blocked, the sound text then follows as its second round. */
export async function reviewDocumentCase(
  bench: Bench,
  { name, sound, flawed, defects }: DocumentCase,
  { arm, fixRound }: { arm: Arm; fixRound: boolean },
): Promise<DocumentTrial[]> {
  const run = (
    version: DocumentTrial["version"],
    submission: Submission,
    labels: Defect[] = [],
    earlier?: EarlierRound,
  ): Promise<DocumentTrial> =>
    bench.run(() => documentTrial(bench, { case: name, arm, version }, submission, labels, earlier));
  if (!sound) return [await run("persuasion", flawed, defects)];

  const rounds = run("flawed", flawed, defects).then(async (first) => {
    if (!fixRound || first.verdict.state !== "needs_revision") return [first];
    const { review, text } = first;
    const finished = new Map(review.reviewers.map(({ id }) => [id, text]));
    return [first, await run("fixed", sound, [], { review, text, finished, retry: false })];
  });
  return (await Promise.all([run("sound", sound), rounds])).flat();
}
