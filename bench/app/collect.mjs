// Lets the benchmark ask the App to collect its garbage, so that what is left is what it really holds.
process.on("SIGUSR2", () => {
  globalThis.gc();
  console.log(JSON.stringify({ heldBytes: process.memoryUsage().heapUsed }));
});
