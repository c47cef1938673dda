import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { implementationReviewSchema, promiseTally } from "../../src/findings/implementation-review.js";
import { implementationVerdict } from "../../src/gate/implementations/verdict.js";
import { reviewImplementation } from "../../src/implementation/review.js";
import { TOKEN } from "../design/reviewing.js";
import { startModel } from "../support/messages/open.js";
import { fault, toolCalls } from "../support/messages/server.js";
import { memoryCodebase } from "../support/repository.js";
import { dataIn, recordsIn } from "../support/reviewers.js";
import { scriptedVerifier, verifierOf } from "../support/verifiers.js";

const PATH = "docs/plans/export-design.md";
const DESIGN = "# Export\n\nOrders are written as CSV.\nOnly the owner may download.\nFiles are kept for seven days.\n";
const csv = { quote: "Orders are written as CSV.", metBy: { path: "src/write.ts", quote: "toCsv(orders)" } };
const owner = { quote: "Only the owner may download.", metBy: { path: "src/get.ts", quote: "requireOwner(file)" } };
const kept = {
  quote: "Files are kept for seven days.",
  metBy: { path: "src/keep.ts", quote: "KEEP_DAYS = 7" },
  brokenBy: { path: "src/keep.ts", quote: "KEEP_DAYS = 30" },
};
const BUILT = {
  "src/write.ts": "toCsv(orders);\n",
  "src/get.ts": "requireOwner(file);\n",
  "src/keep.ts": "KEEP_DAYS = 7;\n",
};
const PARTLY = { "src/write.ts": BUILT["src/write.ts"], "src/keep.ts": "// Days.\nKEEP_DAYS = 30;\n" };

/** Checks one change push after push, as the gate would. */
async function checking(script = [csv, owner, kept] as any[], base = {}) {
  const { server, model } = await startModel({ reply: scriptedVerifier(script) });
  let earlier;
  return {
    server,
    steps: () => server.requests.map(verifierOf),
    asked: () =>
      recordsIn(
        server.requests.find((request) => verifierOf(request) === "first"),
        "promises",
      ).map(({ text }) => text),
    async check(changes, { text = DESIGN, ...fields }: any = {}) {
      server.requests.length = 0;
      const codebase = memoryCodebase({ ...base, [PATH]: text }, changes);
      const request = {
        design: [{ path: PATH, text }],
        description: "",
        config: DEFAULT_CONFIG,
        codebase,
        model,
        earlier,
      };
      earlier = implementationReviewSchema.parse(
        JSON.parse(JSON.stringify(await reviewImplementation({ ...request, ...fields }))),
      );
      return { ...earlier, ...implementationVerdict(earlier), statuses: earlier.promises.map(({ status }) => status) };
    },
  };
}

describe("a first check", () => {
  it("reports what is missing with where it looked, and what is contradicted with both quotes", async () => {
    const { check, steps, server } = await checking();
    const review = await check(PARTLY);
    expect([promiseTally(review.promises), review.state]).toEqual([
      "1 of 3 promises met, 1 missing, 1 contradicted",
      "needs_revision",
    ]);
    expect(review.findings).toMatchObject([
      {
        title: `Missing: ${owner.quote}`,
        why: expect.stringContaining("Looked in: src"),
        locations: [{ path: PATH, line: 4 }],
      },
      { evidence: kept.quote, citations: [{ path: "src/keep.ts", line: 2, quote: "KEEP_DAYS = 30" }] },
    ]);
    expect(steps()).toEqual(["list", "first", "second"]);
    expect(server.requests[0].text).not.toContain("KEEP_DAYS");
    expect(server.requests[2].usage.cache_read_input_tokens).toBeGreaterThan(0);
  });

  it("takes no second look when all is met", async () => {
    const { check, steps } = await checking();
    expect([(await check(BUILT)).state, steps()]).toEqual(["approved", ["list", "first"]]);
  });

  it("lets the second look find a promise met outside the diff, with the tools on the head", async () => {
    const code = [{ path: "src/old.ts", line: 1, quote: "guard(session)", side: "head" }];
    const { check, server } = await checking([{ ...owner, second: { status: "met", code } }], {
      "src/old.ts": "guard(session);\n",
    });
    const answer = server.reply;
    server.reply = (request) =>
      request.tools.length > 0 && request.turn === 1
        ? toolCalls(["search", { pattern: "guard|Csv" }])
        : answer(request);
    expect((await check(PARTLY)).promises).toMatchObject([{ status: "met", citations: [{ path: "src/old.ts" }] }]);
    expect(server.requests.at(-1).results[0]).toContain("src/old.ts:1: guard(session);\nsrc/write.ts:1: toCsv");
  });

  it.each([
    ["an invented line", { path: "src/write.ts", quote: "checkOwner(file)" }],
    ["a line that the change removes", { path: "src/get.ts", quote: "requireOwner(file)" }],
    ["the design itself", { path: PATH, quote: owner.quote }],
  ])("does not take %s for proof", async (_, cited) => {
    const said = { status: "met", code: [{ ...cited, line: 1, side: "head" }] };
    const { check } = await checking([{ quote: owner.quote, first: said, second: said }], BUILT);
    expect(await check({ "src/get.ts": "send(file);\n" })).toMatchObject({
      statuses: ["unclear"],
      state: "awaiting_approval",
    });
  });

  it.each([
    ["Builds phase 1 only.", "later", "awaiting_approval"],
    ["Builds it all. <!-- phase 1 only -->", "missing", "needs_revision"],
  ])("defers a promise only on the description's own words: %s", async (description, status, state) => {
    const said = { status: "later", deferral: "phase 1 only" };
    const { check } = await checking([{ ...owner, first: said, second: said }]);
    expect(await check(PARTLY, { description })).toMatchObject({ statuses: [status], state });
  });

  it("leaves out a promise that the design does not make, and waits for a person if none is left", async () => {
    const { check, server } = await checking();
    server.reply = () => ({
      promises: [{ quote: "Exports are encrypted", line: 1, text: "x", kind: "security", onScreen: false }],
    });
    expect(await check(BUILT)).toMatchObject({ waits: ["no-promises"], notes: [expect.stringContaining("1 promise")] });
  });

  it("lists behaviour that the design does not mention, where its code is real", async () => {
    const { check, server } = await checking();
    const extra = (text, quote) => ({ text, code: [{ path: "src/mail.ts", line: 1, quote, side: "head" }] });
    server.reply = scriptedVerifier(
      [csv],
      [extra("It mails the file.", "mail(file)"), extra("It tweets.", "tweet(file)")],
    );
    expect((await check({ ...BUILT, "src/mail.ts": "mail(file);\n" })).unmentioned).toMatchObject([
      { text: "It mails the file." },
    ]);
  });

  it("shows no secret, credential file or prose in the diff", async () => {
    const { check, server } = await checking();
    await check({ ...BUILT, "src/key.ts": `key = "${TOKEN}";\n`, ".env": "PRIVATE=1\n", "NOTES.md": "All done.\n" });
    const diff = dataIn(server.requests[1], "diff");
    expect(diff).toContain('=== src/key.ts\n…\n+1| key = "[masked GitHub token]";');
    expect(diff).not.toMatch(/PRIVATE|All done/);
  });

  it("checks a promise about the screen against the preview, and keeps its picture", async () => {
    const { check, server } = await checking([{ ...csv, onScreen: true, first: { screen: "/orders" } }]);
    const screens = [{ name: "/orders", description: "Adds the button Export.", url: "https://example.com/1.png" }];
    expect((await check(BUILT, { screens })).promises[0].screen).toEqual({ name: "/orders", url: screens[0].url });
    expect(dataIn(server.requests[1], "screen of the preview")).toBe("Adds the button Export.");
  });

  it("names the limit that a change is over, before it pays for anything", async () => {
    const { check, steps } = await checking();
    const review = await check({ "src/big.ts": "x;\n".repeat(20_001) });
    expect([review.state, review.failure.cause, steps()]).toEqual([
      "incomplete",
      expect.stringContaining("limit is 20,000"),
      [],
    ]);
  });
});

describe("a push", () => {
  it("costs nothing if it touches no open gap and no promise's code", async () => {
    const { check, steps } = await checking();
    await check(BUILT);
    expect([(await check({ ...BUILT, "src/other.ts": "x;\n" })).state, steps()]).toEqual(["approved", []]);
    await check(PARTLY);
    expect([(await check({ ...PARTLY, "README.md": "Words." })).state, steps()]).toEqual(["needs_revision", []]);
  });

  it("is checked only for the open gaps and the promises whose code it changed, and closes gaps by id", async () => {
    const { check, asked, steps } = await checking();
    const first = await check(PARTLY);
    const second = await check(BUILT);
    expect([steps(), asked()]).toEqual([["first"], [owner.quote, kept.quote]]);
    expect(second.fixed.map(({ id }) => id)).toEqual(first.findings.map(({ id }) => id));
    expect((await check({ ...BUILT, "src/get.ts": "send(file);\n" })).statuses).toEqual(["met", "missing", "met"]);
    expect(asked()).toEqual([owner.quote]);
  });

  it("closes a gap when the design changes to agree, and keeps the other ids", async () => {
    const { check, steps } = await checking();
    const first = await check(PARTLY);
    const second = await check(PARTLY, {
      text: DESIGN.replace(`${kept.quote}\n`, "").replace("# Export", "# Export\n\nNew words."),
    });
    expect(steps()).toEqual(["list"]);
    expect(second.findings).toMatchObject([{ id: first.findings[0].id, locations: [{ line: 6 }] }]);
  });

  it("does not pay again for a dismissed gap", async () => {
    const { check, steps } = await checking();
    const dismissed = (await check(PARTLY)).findings.map(({ id }) => id);
    await check({ ...PARTLY, "src/other.ts": "x;\n" }, { dismissed });
    expect(steps()).toEqual([]);
  });

  it("keeps its gaps through a failed check, and the next one goes on from there", async () => {
    const { check, server, steps } = await checking();
    await check(PARTLY);
    const answer = server.reply;
    server.reply = () => fault("refusal");
    expect(await check(BUILT)).toMatchObject({
      state: "incomplete",
      statuses: ["met", "missing", "contradicted"],
      fixed: [],
    });
    server.reply = answer;
    expect([(await check(BUILT)).state, steps()]).toEqual(["approved", ["first"]]);
  });
});
