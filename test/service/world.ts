import { afterAll, beforeAll, expect } from "vitest";
import { startApp, type TestApp } from "../support/app.js";
import { startGitHub, type TestGitHub, type TestPull, type TestRepo } from "../support/github/server.js";
import { type MessagesServer, startMessages } from "../support/messages/server.js";
import { documentIn, reviewerOf, scriptedReviewers } from "../support/reviewers.js";

export const FLAW = "Orders are deleted with no backup.";

/** A document that the reviewers pass, unless `text` holds the flaw. */
export function design(text: string) {
  return {
    "docs/plans/orders-design.md": `# Orders\n\n## Problem\n\nOld orders slow the list down.\n\n## Design\n\n${text}\n`,
  };
}

export const reviewers = scriptedReviewers({ architect: [{ quote: FLAW }] });

export function openDesign(repo: TestRepo, text: string, options = {}) {
  return repo.openPull({ files: design(text), body: "Archive old orders.", ...options });
}

/** Expects this conclusion and count of reviews, one summary, and no check still in progress on any commit. */
export function expectSettled(repo: TestRepo, pull: TestPull, conclusion: string, reviews: number) {
  expect({
    conclusion: pull.check?.conclusion,
    reviews: pull.reviews.length,
    summaries: pull.comments.filter(({ body }) => body.startsWith("<!-- design-gate:summary")).length,
    inProgress: repo.checks.filter((check) => pull.stored.heads.includes(check.sha) && !check.conclusion).length,
  }).toEqual({ conclusion, reviews, summaries: 1, inProgress: 0 });
}

export async function startWorld() {
  const held = new Map<string, Promise<void>>();
  const apps: TestApp[] = [];
  const github: TestGitHub = await startGitHub();
  const reply = async (request) => {
    for (const [text, released] of held) if (reviewerOf(request) && documentIn(request).includes(text)) await released;
    return reviewers(request);
  };
  const messages: MessagesServer = await startMessages({ reply });

  return {
    github,
    messages,
    reply,
    async start(env = {}) {
      const app = await startApp({ github, env: { ...messages.env, ...env } });
      apps.push(app);
      // Otherwise the sweep at start-up could find a test's pull requests before the test has set its hooks.
      if (github.repos.length === 0) await app.idle();
      return app;
    },
    /** The model thinks about documents with this text until the returned function is called. */
    hold(text: string) {
      let release: () => void;
      held.set(
        text,
        new Promise((resolve) => {
          release = resolve;
        }),
      );
      return release;
    },
    /** Counts the reviewers' calls, of which a round has five. */
    callsAbout: (text: string) =>
      messages.requests.filter((request) => reviewerOf(request) && documentIn(request).includes(text)).length,
    async close() {
      await Promise.all(apps.map((app) => app.stop()));
      await messages.close();
      await github.close();
    },
  };
}

/** One App for all the tests of a file. */
export function sharedApp(env: (github: TestGitHub) => object) {
  const shared = {} as Awaited<ReturnType<typeof startWorld>> & { app: TestApp };
  beforeAll(async () => {
    const world = await startWorld();
    Object.assign(shared, world, { app: await world.start(env(world.github)) });
  });
  afterAll(() => shared.close());
  return shared;
}
