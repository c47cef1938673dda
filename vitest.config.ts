import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These only stop a hang: speed is shown by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // More than the cores: much of a test is spent waiting for a child process or a timer.
    maxWorkers: 4,
    // A worker loads each module once for all its files, so no module in test/support may register a hook on import.
    isolate: false,
  },
});
