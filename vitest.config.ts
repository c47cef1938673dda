import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** A long file that started last would run on alone, with the other cores idle. */
const LONGEST = [
  "test/preview/capture/regressions.test.ts",
  "test/pull-request/previews/previews.test.ts",
  "test/preview/journeys/play.test.ts",
  "test/pull-request/previews/journeys.test.ts",
  "test/service/",
  "test/hosts/action/",
  "test/preview/capture/",
  "test/simulation/",
  "test/report/panel/html.test.ts",
  "test/hosts/cli/panel.test.ts",
  "test/released/cli.test.ts",
];

/** Vitest knows how long a file takes only from an earlier run, which a fresh checkout lacks. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const usual = await super.sort(files);
    return [...new Set([...LONGEST.flatMap((path) => usual.filter((file) => file.moduleId.includes(path))), ...usual])];
  }
}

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
    setupFiles: ["test/support/limiter-pauses.ts"],
    sequence: { sequencer: LongestFirst },
  },
});
