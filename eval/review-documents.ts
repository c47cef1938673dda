import type { DocumentRequest, EarlierRound } from "../src/design/request.js";
import { reviewDocument } from "../src/design/review.js";
import { selectReviewers } from "../src/design/reviewers.js";
import type { DesignReview } from "../src/findings/design-review.js";
import { documentVerdict } from "../src/gate/documents/verdict.js";
import type { Model } from "../src/model/model.js";
import { memoryCodebase, memoryRepository } from "../test/support/repository.js";
import { reviewAlone } from "./baseline.js";
import { matchDefects } from "./match.js";
import type { Defect, DocumentCase, Submission } from "./set.js";
import type { Arm, Bench, DocumentTrial } from "./trial.js";

type Heading = Pick<DocumentTrial, "case" | "arm" | "version">;

export async function reviewAs(
  arm: Arm,
  request: Omit<DocumentRequest, "reviewers">,
  model: Model,
): Promise<DesignReview> {
  if (arm === "baseline") return reviewAlone(request, model);
  return reviewDocument({ ...request, model, reviewers: await selectReviewers(request.config, request.trusted) });
}

/** Says why a review is not whole. */
export function failuresOf({ reviewers, scope }: DesignReview): string[] {
  return [
    ...reviewers.flatMap(({ id, failure }) => (failure ? `${id}: ${Object.values(failure).join(" ")}` : [])),
    ...(scope?.failed ? [scope.reason] : []),
  ];
}

async function documentTrial(
  { config, openModel }: Bench,
  heading: Heading,
  { files, changes, ...submission }: Submission,
  labels: Defect[],
  earlier?: EarlierRound,
): Promise<DocumentTrial> {
  const { path, text } = submission;
  const trusted = memoryRepository(files);
  const codebase = memoryCodebase(files, { ...changes, [path]: text });
  const model = openModel();
  const review = await reviewAs(heading.arm, { ...submission, config, codebase, trusted, earlier }, model);
  const failures = failuresOf(review);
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
