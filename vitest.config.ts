import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These only stop a hang: speed is shown by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // More than the cores: much of a test is spent waiting for a child process or a timer.
    maxWorkers: 4,
  },
});
