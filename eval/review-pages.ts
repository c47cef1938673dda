import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import PQueue from "p-queue";
import type { Environment } from "../src/environment.js";
import { type PreviewReview, TAGS } from "../src/findings/preview-review.js";
import { loadPersonas } from "../src/personas/load.js";
import { reviewPreview } from "../src/preview/review.js";
import type { PreviewRequest, PreviewResult } from "../src/preview/review-request.js";
import { messageOf } from "../src/problem.js";
import { matchFaults } from "./match.js";
import type { PageCase } from "./set.js";
import type { Bench, PageTrial } from "./trial.js";

const NOT_WHOLE: string[] = [TAGS.checksOnly, TAGS.partial, TAGS.panelFailed, TAGS.partialCapture, TAGS.abortedAtCap];

/** Browsers that compete for the processor would measure different pages from run to run. */
const browsers = new PQueue({ concurrency: 1 });

/** Gives the browser up when the first persona starts, so that slow replies hold up no other page. */
function reviewInTurn(request: PreviewRequest): Promise<PreviewResult> {
  return new Promise((resolve, reject) => {
    browsers.add(
      () =>
        new Promise<unknown>((release) => {
          reviewPreview({ ...request, onPersona: release })
            .then(resolve, reject)
            .then(release);
        }),
    );
  });
}

function failuresOf({ personas, tags }: PreviewReview): string[] {
  return [
    ...personas.flatMap(({ id, failure }) => (failure ? `${id}: ${Object.values(failure).join(" ")}` : [])),
    ...tags.filter((tag) => NOT_WHOLE.includes(tag)).map((tag) => `The review is tagged ${tag}.`),
  ];
}

async function pageTrial(
  { config, openModel }: Bench,
  page: PageCase,
  version: PageTrial["version"],
  { out, env }: { out: string; env: Environment },
): Promise<PageTrial> {
  const folder = join(out, page.name, version);
  const site = join(folder, "site");
  await mkdir(site, { recursive: true });
  await writeFile(join(site, "index.html"), page[version]);
  const model = openModel();
  const personas = await loadPersonas("preview");
  const request = { target: { location: site }, routes: ["/"], offline: true, out: folder, env };
  const outcome = await reviewInTurn({ ...request, config, personas, model }).then(
    ({ full }) => ({ failures: failuresOf(full), matches: matchFaults(full.findings, page.faults), review: full }),
    (error: unknown) => ({ failures: [messageOf(error)], matches: [] }),
  );
  return { kind: "page", case: page.name, version, usage: model.usage(), labels: page.faults, ...outcome };
}

export function reviewPageCase(
  bench: Bench,
  page: PageCase,
  host: { out: string; env: Environment },
): Promise<PageTrial[]> {
  const versions = ["clean", "flawed"] as const;
  return Promise.all(versions.map((version) => bench.run(() => pageTrial(bench, page, version, host))));
}
