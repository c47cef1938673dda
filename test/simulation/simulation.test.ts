import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { playHistory } from "./history.js";
import { simulatedFetch } from "./world.js";

beforeAll(() => void vi.stubGlobal("fetch", simulatedFetch));
afterAll(() => void vi.unstubAllGlobals());

/**
 * Between them these histories have each kind of host, config, move, command, fault and verdict. Seed 51 is the first
 * that deletes the record of an approval. run.ts plays thousands more.
 */
const SEEDS = [...Array.from({ length: 20 }, (_, at) => at + 1), 51];

it("agrees with the rules after one sweep, in histories that have each kind of event", async () => {
  const results = await Promise.allSettled(SEEDS.map(playHistory));
  expect(results.flatMap((result) => (result.status === "rejected" ? result.reason.message : []))).toEqual([]);
});
