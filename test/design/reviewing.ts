import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { reviewDocument } from "../../src/design/review.js";
import { DEFAULT_REVIEWERS } from "../../src/design/reviewers.js";
import { designReviewSchema } from "../../src/findings/design-review.js";
import { startModel } from "../support/messages/open.js";
import { memoryCodebase, memoryRepository } from "../support/repository.js";
import { reviewerOf, scriptedReviewers } from "../support/reviewers.js";

export const PATH = "docs/plans/export-design.md";

export const TEXT = `# Order export

## Problem

Customers copy their orders by hand.

## Design

A worker writes the orders to a CSV file.
The job is marked done before the upload starts.
Any visitor can fetch a file by its number.

The file is kept for seven days.

## Testing

One test covers an empty account.
`;

export const EARLY = "marked done before the upload starts";
export const OPEN_DOOR = "Any visitor can fetch a file";
export const KEPT = "kept for seven days";
export const TOKEN = ["ghp", "R8kQ2mZx7Lp4Vb9Tn3Wc6Yh1Jd5Fs0GaUeXo"].join("_");

export const persona = (id) => ({ id, name: id, focus: id, brief: `Look at it as ${id} would.` });

/** Reviews one document round after round, as the gate would, against scripted reviewers. */
export async function reviewing(script = {}, options = {}, files = {}) {
  const { server, model } = await startModel({ reply: scriptedReviewers(script, options) });
  const repository = memoryRepository(files);
  const finished = new Map();
  let last;
  return {
    server,
    script(next = {}, nextOptions = {}) {
      server.reply = scriptedReviewers(next, nextOptions);
    },
    promptOf: (id) => server.requests.findLast((request) => reviewerOf(request) === id),
    async round(text = TEXT, { retry = false, ...fields }: any = {}) {
      server.requests.length = 0;
      const review = await reviewDocument({
        path: PATH,
        text,
        description: "Let customers export their orders.",
        config: DEFAULT_CONFIG,
        reviewers: DEFAULT_REVIEWERS.map(persona),
        codebase: memoryCodebase(files, { [PATH]: text }),
        trusted: repository,
        model,
        earlier: last && { ...last, finished: new Map(finished), retry },
        ...fields,
      });
      for (const { id, failure } of review.reviewers) if (!failure) finished.set(id, text);
      last = { review: designReviewSchema.parse(JSON.parse(JSON.stringify(review))), text };
      return { ...review, judged: review.findings.filter(({ basis }) => basis === "judged") };
    },
  };
}
