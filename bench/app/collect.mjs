// Lets the benchmark ask the App to collect its garbage, so that what is left is what it really holds.
import { setTimeout as sleep } from "node:timers/promises";

process.on("SIGUSR2", async () => {
  // Twice: `fetch` lets go of some things only in finalizers, which run after the first.
  globalThis.gc();
  await sleep(500);
  globalThis.gc();
  console.log(JSON.stringify({ heldBytes: process.memoryUsage().heapUsed }));
});
