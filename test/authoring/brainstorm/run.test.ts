import { describe, expect, it } from "vitest";
import { type BrainstormRequest, brainstorm } from "../../../src/authoring/brainstorm/run.js";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { type BrainstormScript, scriptedBrainstorm, shownIn, stepOf } from "../../support/brainstorm.js";
import { startModel } from "../../support/messages/open.js";
import { fault } from "../../support/messages/server.js";

const [HAIKU, OPUS, SONNET] = ["claude-haiku-5-5", "claude-opus-5-5", "claude-sonnet-5-5"];

type Setup = BrainstormScript & {
  settings?: object;
  passes?: number;
  budgetUsd?: number;
  pick?: BrainstormRequest["pick"];
};

async function run({ passes = 1, budgetUsd, pick, ...script }: Setup = {}) {
  const settings = { ...DEFAULT_CONFIG.model, brainstorm: [HAIKU, OPUS, SONNET], ...script.settings };
  const { model, server } = await startModel({ reply: scriptedBrainstorm(script), settings, budgetUsd });
  const options = { prompt: "A first run", passes, effort: "low" as const };
  const result = await brainstorm({ model, settings, options, pick, packet: [{ type: "text", text: "A first run" }] });
  return { ...result, calls: (step) => server.requests.filter((request) => stepOf(request) === step) };
}

const failing =
  (step, model?, answer: unknown = fault("bad-key")) =>
  (now, request) =>
    now === step && (!model || request.model === model) ? answer : undefined;

describe("the originals", () => {
  it("are nine independent calls, all in flight together", async () => {
    const waiting = [];
    const answer = scriptedBrainstorm();
    const instead = (step, request) =>
      step !== "original"
        ? undefined
        : new Promise((resolve) => {
            if (waiting.push(() => resolve(answer(request))) === 9) for (const release of waiting) release();
          });
    const { originals, calls } = await run({ instead });
    expect(new Set(originals.map(({ lens, author }) => `${lens} ${author}`)).size).toBe(9);
    expect(calls("original").map(({ text }) => text.match(/Your lens is/g).length)).toEqual(Array(9).fill(1));
  });

  it("go on without a model whose credit is spent, which is asked nothing more", async () => {
    const { originals, calls, warnings } = await run({ instead: failing("original", OPUS, fault("credit")) });
    expect([originals.length, calls("original").length, calls("judge").length]).toEqual([6, 9, 2]);
    expect(warnings).toEqual([
      expect.stringContaining("two models each proposal has one judge"),
      expect.stringMatching(/Left out \(Bliss, Serenity, Sublimity\).*opus.*credit/),
    ]);
  });

  it("fail the brainstorm only when none was written", async () => {
    await expect(run({ instead: failing("original") })).rejects.toThrow(/produced nothing.*ANTHROPIC_API_KEY/);
  });

  it("are judged only where picked", async () => {
    const { calls } = await run({ pick: async (originals) => originals.filter(({ lens }) => lens === "Serenity") });
    expect(Object.values(shownIn(calls("judge")[0])).sort()).toEqual([HAIKU, OPUS, SONNET].map((m) => `serenity/${m}`));
  });

  it("end it when none is picked", async () => {
    const { ending, best, calls } = await run({ pick: async () => [] });
    expect([ending, best, calls("judge")]).toEqual(["nothing-picked", undefined, []]);
  });
});

describe("judging", () => {
  it("is blind, and shuffled for each judge", async () => {
    const judged = (await run()).calls("judge");
    expect(new Set(judged.map((request) => Object.values(shownIn(request)).join())).size).toBeGreaterThan(1);
    for (const { text } of judged)
      expect(text.replace(/^\[.*?\]/gm, "")).not.toMatch(/claude|bliss|serenity|sublimity/i);
  });

  it("ignores the marks that a judge gives its own work", async () => {
    const mark = (tag, judge) => (tag.endsWith(judge) && judge === HAIKU ? 10 : tag === `sublimity/${OPUS}` ? 6 : 5);
    const { best, calls } = await run({ mark });
    expect(best.winner).toMatchObject({ score: 24, proposal: { id: "sublimity-2" } });
    expect(calls("tie")).toEqual([]);
  });

  it("has the host break a tie, with a reason", async () => {
    const { best, calls } = await run({ settings: { roles: { brainstorm: OPUS } } });
    expect(calls("tie").map((request) => [request.model, Object.keys(shownIn(request)).length])).toEqual([[OPUS, 3]]);
    expect(best).toMatchObject({ tieBreak: "It needs fewer steps.", winner: { proposal: { id: "bliss-3" } } });
  });

  it.each([
    ["cannot be parsed", "I liked them all."],
    ["skips a proposal", { verdicts: [] }],
  ])("leaves out a judge that %s", async (_, answer) => {
    const { best, warnings } = await run({ instead: failing("judge", OPUS, answer) });
    expect(best.judges).toEqual([HAIKU, SONNET]);
    expect(warnings).toEqual([expect.stringMatching(/Left out \(Pass 1 judging\).*opus/)]);
  });

  it("falls to the host with one model, and says so", async () => {
    const { best, warnings, originals } = await run({ settings: { brainstorm: [] } });
    expect([originals.length, best.byHost, best.winner.score]).toEqual([3, true, 32]);
    expect(warnings).toEqual([expect.stringContaining(`Only one model took part, so the host (${SONNET}) judged`)]);
  });

  it("falls to the host when every judge fails, and says so", async () => {
    const instead = (step, { model }) => (step === "judge" && model !== SONNET ? "no" : undefined);
    const { best, warnings } = await run({ settings: { brainstorm: [HAIKU, OPUS] }, instead });
    expect(best).toMatchObject({ byHost: true, judges: [SONNET] });
    expect(warnings[0]).toContain("No peer's marks could be had in pass 1, so the host");
  });

  it("takes the first model as host when the default has no provider", async () => {
    const { host, best } = await run({ settings: { default: "openai/gpt-5", brainstorm: [OPUS] } });
    expect([host, best.judges]).toEqual([OPUS, [OPUS]]);
  });

  it("does not let a fallback model judge its own work, or judge twice", async () => {
    const { best } = await run({ settings: { brainstorm: ["claude-retired", HAIKU, OPUS], fallback: HAIKU } });
    const judgesOf = (id) =>
      [best.winner, ...best.runnersUp].find(({ proposal }) => proposal.id === id).marks.map(({ judge }) => judge);
    expect([judgesOf("bliss-1"), judgesOf("bliss-3")]).toEqual([[OPUS], [HAIKU]]);
  });
});

describe("refining", () => {
  const strengths = (tag, judge) => (tag === `serenity/${HAIKU}` ? [`An undo, says ${judge}`, "A map"] : []);

  it("weaves the runners-up's strengths into the winner, and has the writers revise the result", async () => {
    const { passes, best, calls } = await run({ passes: 2, strengths });
    expect(passes[0].strengths).toEqual([
      { idea: "An undo", from: ["serenity-1"], seenBy: [OPUS, SONNET], woven: true },
      { idea: "A map", from: ["serenity-1"], seenBy: [OPUS, SONNET], woven: false },
    ]);
    expect(calls("rewrite").map(({ text }) => text.includes(`[bliss/${SONNET}] A design. With an undo.`))).toEqual([
      true,
      true,
      true,
    ]);
    expect(best).toMatchObject({ number: 2, text: `[rewrite/${SONNET}] A design.` });
  });

  it("stops early when the top score did not rise and nothing was added", async () => {
    const { passes, ending } = await run({ passes: 5 });
    expect([passes.map(({ winner }) => winner.score), ending]).toEqual([[32, 36, 36], "converged"]);
  });

  it("goes on while the runners-up add something", async () => {
    const { passes, ending } = await run({
      passes: 4,
      strengths: () => ["An undo"],
      settings: { brainstorm: [HAIKU, OPUS] },
    });
    expect([passes.length, ending]).toEqual([4, "all-passes"]);
  });

  it("keeps the better text when a pass makes it worse", async () => {
    const { best, passes } = await run({ passes: 2, mark: (tag) => (tag.startsWith("rewrite") ? 2 : 7) });
    expect([passes.length, best.number]).toEqual([2, 1]);
  });

  it("keeps the winner when weaving and rewriting fail", async () => {
    const instead = (step) => (["weave", "rewrite"].includes(step) ? fault("refusal") : undefined);
    const { best, ending } = await run({ passes: 2, strengths, instead });
    expect([best.text, ending]).toEqual([`[bliss/${SONNET}] A design.`, "interrupted"]);
  });

  it("keeps the originals when the budget runs out", async () => {
    const { originals, best, ending, warnings } = await run({ budgetUsd: 1e-6 });
    expect([originals.length, best, ending]).toEqual([9, undefined, "interrupted"]);
    expect(warnings[0]).toContain("budget is spent");
  });
});
