import { MAX_DOCUMENT_BYTES } from "../../design/subjects.js";
import type { Due, ImplementationSubject } from "../../gate/gate.js";
import { screensVersion } from "../../gate/implementations/fold.js";
import type { StoredScreen } from "../../gate/implementations/screens.js";
import type { RecordOf } from "../../gate/records.js";
import { MAX_SCREENS } from "../../implementation/check.js";
import type { Screen } from "../../implementation/request.js";
import { reviewImplementation } from "../../implementation/review.js";
import type { Model } from "../../model/model.js";
import { codebaseOf } from "../codebase.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import type { PullImplementation } from "./read.js";

type Result = Pick<
  RecordOf<"implementation-round">,
  "path" | "design" | "description" | "screens" | "cited" | "review"
>;

/** Fetches a screen's stored picture. If that fails, the model still has the screen's description. */
async function withPicture(context: PullContext, screen: StoredScreen): Promise<Screen> {
  const [, commit, path] = /\/blob\/([\da-f]{40,})\/([^?]+\.png)\?raw=true$/.exec(screen.url ?? "") ?? [];
  if (!commit || !path) return screen;
  const picture = context.files(commit).read(decodeURIComponent(path), MAX_DOCUMENT_BYTES);
  return { ...screen, png: await picture.catch(() => undefined) };
}

export async function runImplementationRound(
  context: PullContext,
  facts: Facts,
  subject: ImplementationSubject,
  { path, design, description, blobs, files, claims }: PullImplementation,
  { request }: Due,
  model: Model,
): Promise<Result> {
  const review = await reviewImplementation({
    design: files,
    description: claims,
    config: facts.config,
    codebase: await codebaseOf(context, facts),
    model,
    earlier: subject.last?.review,
    dismissed: subject.dismissed.map(({ id }) => id),
    afresh: request?.type === "review" && request.verify !== undefined,
    screens: await Promise.all(subject.screens.slice(0, MAX_SCREENS).map((screen) => withPicture(context, screen))),
    onProgress: (step, status) => context.host.log(`${path}: ${step} ${status}`),
  });
  const cited = review.promises.flatMap(({ citations }) =>
    citations.map((each) => [each.path, blobs[each.path] ?? ""]),
  );
  return {
    path,
    design,
    description,
    screens: screensVersion(subject.screens),
    cited: Object.fromEntries(cited),
    review,
  };
}
