import { describe, expect, it } from "vitest";
import { implementsLines } from "../../src/pull-request/implementations/named.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { inFolder, SPEC_KIT, specKit, TASKS } from "../support/features.js";
import { fault } from "../support/messages/server.js";
import { scriptedReviewers } from "../support/reviewers.js";
import { DOC, SOUND, useStories, visible } from "../support/story.js";
import { scriptedVerifier, verifierOf } from "../support/verifiers.js";

const stories = useStories({ inProcess: true });

const BUTTON = { path: "src/button.ts", quote: "export const download = () => toCsv(visibleInvoices);" };
const OWNER = { path: "src/server.ts", quote: "if (invoice.account !== user.account) throw forbidden();" };
const PROMISES = [
  { quote: "A button on the invoice list downloads the visible invoices as one CSV file.", metBy: BUTTON },
  { quote: "The server checks that each invoice belongs to the signed-in account.", metBy: OWNER },
];
const filesOf = (...code) => Object.fromEntries(code.map(({ path, quote }) => [path, `${quote}\n`]));
const replyFor = (promises) => scriptedReviewers({}, { otherwise: scriptedVerifier(promises) });

async function open(mode, { promises = PROMISES, config = "", ...options }: any = {}) {
  const story = await stories.open({
    config: `mode: unanimous\n${mode ? `implementation:\n  mode: ${mode}\n` : ""}${config}`,
    baseFiles: { [DOC]: SOUND },
    files: filesOf(BUTTON),
    body: `Implements: ${DOC}`,
    reply: replyFor(promises),
    ...options,
  });
  return {
    ...story,
    steps: () => story.model.requests.flatMap((request) => verifierOf(request) ?? []),
    change: (files) => story.run(story.pull.push(files)),
    describe: (body) => story.run(story.pull.edit({ body })),
  };
}

describe("under block", () => {
  it("holds a gap until the code closes it, and then pays nothing for a push that touches no promise", async () => {
    const { run, change, steps, pull, summary } = await open("block");
    expect(await run()).toBe("needs_revision");
    const review = visible(pull.reviews[0].body);
    expect(review).toMatch(/^\*\*Design Gate\*\* · 1 of 2 promises met, 1 missing · .*\n\n1\. \*\*Missing: The server/);
    expect(review).toContain("<details><summary>All promises (2)");
    expect([review, summary()].map((post) => post.includes("**Looked in:**"))).toEqual([true, false]);
    expect(steps()).toEqual(["list", "first", "second"]);

    expect(await change({ "NOTES.md": "Prose.\n" })).toBe("needs_revision");
    expect(await change(filesOf(OWNER))).toBe("approved");
    expect(summary()).toContain("2 of 2 promises met");
    expect(await change({ "src/other.ts": "export {};\n" })).toBe("approved");
    expect([steps().length, pull.reviews.length]).toEqual([4, 2]);
    expect(await change({ [OWNER.path]: "export {};\n" })).toBe("needs_revision");
  });

  it("pays for nothing again when the design is formatted and moved", async () => {
    const { run, change, steps } = await open("block");
    await run();
    const wrapped = SOUND.replaceAll(" the ", "\nthe ");
    expect(await change({ [DOC]: wrapped })).toBe("needs_revision");
    expect(await change({ [DOC]: null, "docs/plans/export-design.md": wrapped })).toBe("needs_revision");
    expect(steps()).toHaveLength(3);
    expect(await change(filesOf(OWNER))).toBe("approved");
    expect(steps().filter((step) => step === "list")).toHaveLength(1);
  });

  it("holds no code to a design that was only formatted", async () => {
    const files = { ...filesOf(BUTTON), [DOC]: SOUND.replaceAll(" the ", "\nthe ") };
    const { run, model } = await open("block", { files, body: "Run the formatter." });
    expect([await run(), model.requests]).toEqual(["not_applicable", []]);
  });

  it("closes a gap when the design changes to agree, or by /dismiss", async () => {
    const edited = await open("block");
    await edited.run();
    expect(await edited.change({ [DOC]: SOUND.replace(PROMISES[1].quote, "") })).toBe("approved");

    const { run, say, idOf, change, steps, summary } = await open("block");
    await run();
    expect(await say("ada", `/dismiss ${idOf("promise")} the gateway does it`)).toBe("approved");
    expect(await change({ "src/other.ts": "export {};\n" })).toBe("approved");
    expect(summary()).toContain("1 missing (1 dismissed)");
    expect(steps()).toHaveLength(3);
  });

  it("keeps the subject when its line is removed, even before a check, and forgets a mistyped path", async () => {
    const { run, describe, summary, steps } = await open("block", { draft: true, body: "Implements: docs/typo.md" });
    expect(await run()).toBe("incomplete");
    expect(summary()).toContain("Neither this pull request nor its base has such a file");
    expect(await describe(`Implements: ${DOC}`)).toBe("awaiting_approval");
    expect(await describe("Nothing to see.")).toBe("awaiting_approval");
    expect(summary()).not.toContain("typo");
    expect(steps()).toEqual([]);
  });

  it("checks against the base's design when the pull request deletes it", async () => {
    expect(await (await open("block", { files: { ...filesOf(BUTTON), [DOC]: null } })).run()).toBe("needs_revision");
  });

  it.each([
    ["no promises", [], "gave nothing to check"],
    ["an unclear promise", [{ ...PROMISES[1], second: { status: "unclear" } }], "did not settle"],
    [
      "a later promise",
      [{ ...PROMISES[1], first: { status: "later", deferral: "Only the button" } }],
      "left for later",
    ],
  ])("waits for a person on %s", async (_, promises, reason) => {
    const { run, say, summary } = await open("block", { promises, body: `Implements: ${DOC}\n\nOnly the button.` });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain(reason);
    expect(await say("ada", "/approve")).toBe("approved");
  });

  it("checks a fork when a maintainer asks, and lets no unchecked push hide its gap", async () => {
    const { run, say, change, steps } = await open("block", { fork: true });
    expect(await run()).toBe("awaiting_approval");
    expect(await say("ada", "/verify")).toBe("needs_revision");
    expect(await change({ "src/other.ts": "export {};\n" })).toBe("needs_revision");
    expect(steps()).toHaveLength(3);
    expect(await say("ada", "/approve it ships behind a flag")).toBe("overridden");
  });

  it("spends an allowance of its own, which /verify renews", async () => {
    const files = { ...filesOf(BUTTON), "docs/plans/other-design.md": SOUND.replace("CSV", "XML") };
    const { run, change, say, summary } = await open("block", { config: "  budget: 0.000001\n", files });
    expect(await run()).toBe("incomplete");
    expect(await change(filesOf(OWNER))).toBe("incomplete");
    expect(summary()).toContain("have spent their allowance");
    expect(summary()).toMatch(/other-design.md`\]\(\S+\) · approved/);
    await say("ada", "/verify");
    expect(summary()).not.toContain("have spent their allowance");
  });
});

describe("as advice", () => {
  it("reports a gap and passes, and is never pending", async () => {
    const { run, summary, github } = await open("advise");
    const before = github.requests.length;
    expect(await run()).toBe("not_applicable");
    expect(summary()).toContain("1 of 2 promises met, 1 missing");
    const statuses = github.requests.slice(before).filter(({ path }) => path.includes("/statuses/"));
    expect(new Set(statuses.map(({ body }) => body.state))).toEqual(new Set(["success"]));
  });

  it.each([
    ["the model fails", { reply: () => fault("refusal") }, "did not finish|declined|refus"],
    ["the design does not exist", { body: "Implements: docs/gone.md" }, "cannot be checked against docs/gone.md"],
    ["there is no key", { reply: false }, "needs a model key"],
  ])("passes when %s, and says so", async (_, options, words) => {
    const { run, summary } = await open("advise", options);
    expect(await run()).toBe("not_applicable");
    expect(summary()).toMatch(new RegExp(words));
  });
});

it.each([
  ["advise", "success"],
  ["block", "action_required"],
])("under %s, a check whose result GitHub refuses ends as %s, and is not paid for twice", async (mode, conclusion) => {
  const { pull, github, host, steps } = await open(mode, { draft: true });
  await reconcile(host(), pull.number);
  pull.markReady();
  github.fail(/POST .*\/(reviews|comments)$/, { status: 422, times: 100 });
  await reconcile(host(), pull.number);
  await reconcile(host(), pull.number);
  expect([pull.check.conclusion, steps()]).toEqual([conclusion, ["list", "first", "second"]]);
});

describe("what starts a check", () => {
  const held = { baseFiles: {}, files: { ...filesOf(BUTTON), [DOC]: SOUND }, body: "Exports invoices." };

  it.each([
    ["advise", held, true],
    [undefined, held, false],
    [undefined, {}, true],
    ["off", {}, false],
    ["block", { files: { "README.md": "# Only prose\n" } }, false],
  ])("with the mode %s, case %#", async (mode, options, isChecked) => {
    const { run, steps } = await open(mode, options);
    await run();
    expect(steps().length > 0).toBe(isChecked);
  });

  it("is /verify with a path, which is refused if there is no such design", async () => {
    const { run, say, lastReply, summary, steps } = await open(undefined, { body: "" });
    await run();
    await say("ada", "/verify");
    expect(lastReply()).toContain("names no design");
    await say("ada", "/verify docs/typo.md");
    expect(lastReply()).toContain("neither a file nor");
    expect(await say("ada", `/verify \`./${DOC}\``)).toBe("not_applicable");
    expect(summary()).toContain("1 of 2 promises met");
    await say("ada", "/verify");
    expect(steps()).toEqual(["list", "first", "second", "first", "second"]);
  });

  it("is ticking a feature's tasks, and a further tick costs nothing", async () => {
    const ticked = (count) => inFolder(SPEC_KIT, { "tasks.md": TASKS.replace(count ? /\[ \]/g : /\[ \]/, "[x]") });
    const options = { baseFiles: specKit(), files: { ...filesOf(OWNER), ...ticked(0) }, body: "" };
    const { run, change, steps, summary } = await open("block", {
      ...options,
      config: "design:\n  layouts: [spec-kit]",
    });
    expect(await run()).toBe("approved");
    expect(summary()).toContain("1 of 1 promise met");
    expect(await change(ticked(1))).toBe("approved");
    expect(steps()).toEqual(["list", "first"]);
  });

  it("is closing an issue of the design's epic, whose title says which phase is built", async () => {
    const design = `${SOUND}\n## Phase 1: The button\n\nAdd it.\n\n## Phase 2: The server\n\nGuard it.\n`;
    const later = { ...PROMISES[1], first: { status: "later", deferral: "which is: Phase 1: The button" } };
    const options = { config: "design:\n  epic: true\n", baseFiles: {}, files: { [DOC]: design }, body: "A design." };
    const { run, pull, repo } = await open("block", { ...options, promises: [PROMISES[0], later] });
    await run();
    await run(pull.merge());
    const { number } = repo.issues.find(({ title }) => title.startsWith("Phase 1"));
    const next = repo.openPull({ files: filesOf(BUTTON), body: `Closes #${number}.` });
    expect(await run(next.opened)).toBe("awaiting_approval");
    expect(next.reviews[0].body).toContain("1 of 2 promises met, 1 for later");
  });
});

it.each([
  ["Implements: docs/a.md", ["docs/a.md"]],
  ["Text\r\n\r\n- **implements:** `./docs/a b.md`, and /docs/c.md#plan.\r\n", ["docs/a b.md", "docs/c.md"]],
  ["Implements: [the design](https://github.com/acme/shop/blob/main/docs/a%20b.md?plain=1)", ["docs/a b.md"]],
  ["Implements: docs\\plans\\a.md", ["docs/plans/a.md"]],
  ["Implements: specs/001-export/plan.md", ["specs/001-export"]],
  ["Implements: #12, acme/shop#3, https://example.com/a.md and retries", []],
  ["Implements: N/A", []],
  ["<!-- Implements: docs/a.md -->\n```\nImplements: docs/b.md\n```\nIt implements: docs/c.md", []],
])("reads the designs that %j names", (description, paths) => {
  expect(implementsLines(description, "https://github.com/acme/shop")).toEqual(paths);
});
