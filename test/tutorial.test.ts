import { expect, it } from "vitest";
import { followTutorial, replayTutorial } from "./support/tutorial.js";

const statesOf = (steps) => Object.values(steps).map(({ state }) => state);
const STATES = ["needs_revision", "awaiting_approval", "approved"];

it("the tutorial's design is blocked twice, fixed and approved", async () => {
  const steps = await replayTutorial();
  expect(statesOf(steps)).toEqual(STATES);
  expect(steps.blocked.summary).toContain("**2 blockers**");
  expect(steps.blocked.threads[0].body).toContain("`src/invoices.js:7`");
  expect(steps.awaiting.threads.filter(({ resolved }) => resolved)).toHaveLength(2);
});

it("the tutorial works with no key, and then has one blocker", async () => {
  const steps = await followTutorial({});
  expect(statesOf(steps)).toEqual(STATES);
  expect(steps.blocked.summary).toContain("**1 blocker**");
});
