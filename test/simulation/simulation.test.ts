import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { playHistory } from "./history.js";
import { simulatedFetch } from "./world.js";

beforeAll(() => void vi.stubGlobal("fetch", simulatedFetch));
afterAll(() => void vi.unstubAllGlobals());

const BATCH = 25;

it.each(Array.from({ length: 8 }, (_, batch) => batch * BATCH + 1))(
  `agrees with the rules after one sweep, in ${BATCH} histories from seed %i`,
  async (first) => {
    const results = await Promise.allSettled(Array.from({ length: BATCH }, (_, at) => playHistory(first + at)));
    expect(results.flatMap((result) => (result.status === "rejected" ? result.reason.message : []))).toEqual([]);
  },
);
