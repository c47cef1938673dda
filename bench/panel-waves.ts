// The panel's own overhead, against a loopback endpoint with known delays. No browser: the evidence is made up.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { configSchema } from "../src/config/schema.js";
import { createBudget } from "../src/model/budget.js";
import { modelsFromEnvironment } from "../src/model/providers.js";
import { loadPersonas } from "../src/personas/load.js";
import { judge } from "../src/preview/panel/judge.js";
import { measuredFinding, writeEvidence } from "../test/support/evidence.js";
import { startMessages } from "../test/support/messages/server.js";
import { personaOf, scriptedPanel, waveOf } from "../test/support/personas.js";

const FIRST_TOKEN_MS = 1000;
const WRITING_MS = { review: 2000, vote: 1000 };
const SLOW_PERSONA = { id: "mobile", extraMs: 1000 };
const ALLOWANCE_MS = 2000;

const slowest = (wave) => FIRST_TOKEN_MS + WRITING_MS[wave] + SLOW_PERSONA.extraMs;
const targetMs = 2 * FIRST_TOKEN_MS + slowest("review") + slowest("vote") + ALLOWANCE_MS;
const folder = mkdtempSync(join(tmpdir(), "design-gate-bench-"));
const routes = ["/", "/a", "/b", "/c", "/d"].map((route) => ({ route, fingerprint: route }));
const evidence = writeEvidence(folder, { routes, findings: [measuredFinding()] }, 4);
const personas = await loadPersonas("preview");
const findings = Object.fromEntries(personas.map(({ id }) => [id, routes.map(({ route }) => ({ route }))]));

for (const deep of [false, true]) {
  const server = await startMessages({
    reply: scriptedPanel({ findings }),
    firstTokenMs: FIRST_TOKEN_MS,
    writingMs: (call) => WRITING_MS[waveOf(call)] + (personaOf(call) === SLOW_PERSONA.id ? SLOW_PERSONA.extraMs : 0),
  });
  const config = configSchema.parse({ preview: { deep } });
  const model = modelsFromEnvironment(server.env).open({ settings: config.model, budget: createBudget(config.budget) });
  const request = { target: { location: evidence.url }, config, personas, model };
  const startedAt = performance.now();
  const review = await judge(evidence, request, new AbortController().signal);
  const tookMs = performance.now() - startedAt;
  await server.close();

  const withImages = server.requests.filter(({ images }) => images.length > 0);
  const billed = withImages.filter(
    ({ usage }) => usage.input_tokens + usage.cache_creation_input_tokens > usage.cache_read_input_tokens,
  );
  const met = tookMs <= targetMs && billed.length === 1 && review.tags.length === 0;
  console.log(
    `${review.personas.length} personas: two waves in ${(tookMs / 1000).toFixed(2)} s (target: at most ${targetMs / 1000} s); ` +
      `${withImages[0].images.length} images billed in ${billed.length} of ${withImages.length} calls (target: 1)${met ? "" : "  MISSED"}`,
  );
  if (!met) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
